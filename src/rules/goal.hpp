// Winning and losing.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// Why the player can't take an exit yet, or nothing.
std::optional<std::string> exit_barred(const Play& play, Entity exit);

/// Ends the game if a goal that needs no exit is met, or if time is up.
void check_goal(Play& play);

/// Winning banks the loot, and losing loses it.
void end_game(Play& play, Outcome outcome);

} // namespace curio::rules
