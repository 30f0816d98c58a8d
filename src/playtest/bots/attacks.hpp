// Which blow, shot, spell or barrel to use on the monsters in sight.
#pragma once

#include "playtest/bots/mind.hpp"

namespace curio::playtest {

struct Strike {
    /// `wait` stands for a blow, which is struck by walking into the foe.
    rules::Command command;
    const Sighting* foe = nullptr;
    /// From the player to where it aims.
    Point way;

    bool is_blow() const { return command.verb == rules::Verb::wait; }
};

/// The best that can be done from where it stands. It has no foe if there is nothing.
Strike best_strike(const Mind& mind);

/// The damage that the monsters in sight could do in the next turn or so.
int threat_in_sight(const Mind& mind);

} // namespace curio::playtest
