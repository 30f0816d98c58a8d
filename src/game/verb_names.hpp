// The words of Curio's own commands, in the order of rules::Verb. A game's commands take others.
#pragma once

#include <array>
#include <string_view>

namespace curio::game {

inline constexpr std::array<std::string_view, 23> verb_names{
    "north",     "east",       "south",  "west", "forward", "right", "back",  "left",
    "turn-left", "turn-right", "use",    "fire", "wait",    "cast",  "apply", "unequip",
    "drop",      "choose",     "member", "rank", "aim",     "move",  "tick"};

} // namespace curio::game
