// Push your luck: the longer and deeper a trip, the greater its danger and its reward.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// Percentages of a monster's health and damage, and of a treasure's worth.
int danger_now(const Play& play);
int reward_now(const Play& play);

/// At home, in a game whose adventures can each be had once; otherwise nothing.
std::optional<int> adventures_left(const Play& play);

/// Returns how much it was.
int bank_loot(Play& play);
/// Call before arriving on a level. Home ends the trip, and the gold banked is returned; anywhere
/// else may deepen it.
int begin_visit(Play& play, const std::string& level);
/// At an exit, with the odds of the level that it leads to.
void ask_whether_to_go_on(Play& play, Entity exit, const std::string& next_level);
void answer_whether_to_go_on(Play& play, Entity exit, const Choice::Option& option);
/// The whole party has fallen: the carried loot is lost.
void party_falls(Play& play);
/// Call as a journey begins. A fallen party can only go home, where every fallen member wakes.
void wake_the_fallen(Play& play);

/// Once a turn.
void send_wanderers(Play& play);

} // namespace curio::rules
