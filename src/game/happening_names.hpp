// The name of each rules::Happening, here so that a game's files can be checked against them.
#pragma once

#include <array>
#include <string_view>

namespace curio::game {

inline constexpr std::array<std::string_view, 41> happening_names{
    "arrived",     "stepped",  "turned",        "blocked",     "opened",    "shut",
    "locked",      "switched", "teleported",    "fell",        "spun",      "picked-up",
    "dropped",     "equipped", "unequipped",    "consumed",    "bought",    "sold",
    "upgraded",    "learnt",   "banked",        "noticed",     "fired",     "landed",
    "cast",        "missed",   "hit",           "healed",      "afflicted", "died",
    "levelled-up", "armed",    "spikes-rose",   "spikes-sank", "exploded",  "tipped-over",
    "said",        "refused",  "script-failed", "won",         "lost"};

} // namespace curio::game
