// The Actors round the camera, kept in step with the World.
#pragma once

#include "game/game.hpp"
#include "rules/event.hpp"
#include "views/overhead/actor.hpp"

namespace curio::overhead {

/// An event, and when it is to be shown.
struct Cue {
    rules::Event event;
    std::int64_t due_ms = 0;
    /// For a shot in a game of turns, which is seen only on its way to landing.
    std::optional<Point> from;
    std::int64_t launch_ms = 0;
};

/// Of one level.
class Cast {
public:
    /// The game and the preferences must outlive it.
    Cast(const game::Game& game, const game::Preferences& preferences)
        : game_(&game), preferences_(&preferences) {}

    /// Moves the player alone, whom the camera then follows.
    const Actor& follow_player(const rules::World& world, const Stage& stage, float seconds);
    /// Moves all others within `region`. While a `waiting` cue concerns one, it holds still, even
    /// if it has left the World.
    void follow_things(const rules::World& world, const Stage& stage, Rect region, float seconds,
                       std::span<const Cue> waiting);
    void react(const Cue& cue);

    void add_to(Scene& scene, const Stage& stage, std::span<const Cue> waiting,
                std::vector<Source>& sources) const;

private:
    Actor make(const rules::ThingState& state, std::string_view name, const Stage& stage) const;
    Actor& follow(const rules::World& world, const rules::ThingState& state, const Stage& stage,
                  float seconds);
    void glide(Actor& actor, float seconds, std::int64_t clock_ms) const;
    std::optional<Actor> shot_in_flight(const Cue& cue, const Stage& stage) const;

    const game::Game* game_;
    const game::Preferences* preferences_;
    std::map<rules::Id, Actor> actors_;
};

} // namespace curio::overhead
