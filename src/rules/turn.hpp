// The order of things: a command, then shots, monsters and traps.
#pragma once

#include "rules/command.hpp"
#include "rules/play.hpp"

namespace curio::rules {

/// Makes the party, and puts it on its first level.
void begin_game(Play& play, const dungeon::Spot& start, std::optional<Facing> facing);

/// Returns whether it used up the player's turn.
bool obey(Play& play, const Command& command);

} // namespace curio::rules
