// A thing as it is shown, which lags a little behind the thing as it is: it glides between cells,
// swings open, flinches, and lingers to die.
#pragma once

#include "rules/observe.hpp"
#include "views/overhead/animator.hpp"
#include "views/overhead/stage.hpp"

namespace curio::overhead {

inline constexpr std::int64_t long_ago = INT32_MIN;

struct Actor {
    rules::ThingState state;
    /// Of its definition, or "player".
    std::string_view name;
    Role role = Role::thing;
    /// Null if it is drawn from pictures.
    const game::Figure* figure = nullptr;
    /// If the figure has clips.
    std::optional<Animator> animator;

    Vec3 at;
    Vec3 velocity;
    /// From south, towards east.
    float heading = 0;
    /// From 0 to 1.
    float opened = 0;
    /// Of its statuses and of scripts.
    Vec3 tint = white;
    std::int64_t moved_ms = long_ago;
    std::int64_t hit_ms = long_ago;
    std::int64_t attacked_ms = long_ago;
    std::optional<std::int64_t> died_ms;
    /// It is still in the World, and near the camera.
    bool present = true;

    /// On a face of the wall in its cell.
    bool hangs(const dungeon::Level& level) const;
    bool walking(std::int64_t clock_ms) const { return clock_ms - moved_ms < 90; }
    /// From 1 while it lives, to 0 when there is nothing left to show.
    float opacity(std::int64_t clock_ms) const;
};

/// Adds its model, or its door, decal or sprite.
void add_actor(const Actor& actor, const Stage& stage, Scene& scene);

} // namespace curio::overhead
