// Reading a World, for views and reports, without the weight of the entity library.
#pragma once

#include "dungeon/level.hpp"

#include <span>

namespace curio::rules {

class World;

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

struct Pose {
    Point cell;
    Facing facing = Facing::north;

    friend bool operator==(Pose, Pose) = default;
};

struct PlayerState {
    Pose pose;
    int hp = 0;
    int keys = 0;
    int gold = 0;
    /// The letters of the gate keys held.
    std::string gate_keys;
};

struct ThingState {
    /// An index into thing_names().
    std::uint16_t name = 0;
    dungeon::Kind kind = dungeon::Kind::prop;
    Pose pose;
    bool open = false;
    std::optional<int> hp;
};

Outcome outcome_of(const World& world);
/// Turns taken, or in real time ticks.
std::int64_t time_of(const World& world);
/// Covers all of the World.
std::string hash_of(const World& world);

/// These describe the level that the player is on.
const std::string& level_name(const World& world);
const dungeon::Level& level_of(const World& world);
Pose player_pose(const World& world);
PlayerState player_of(const World& world);
/// Without the player, oldest first.
std::vector<ThingState> things_of(const World& world);
/// Fills `into` with as many as fit, and returns them.
std::span<ThingState> things_at(const World& world, Point cell, std::span<ThingState> into);
const std::vector<std::string>& thing_names(const World& world);

} // namespace curio::rules
