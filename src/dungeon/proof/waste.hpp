// The most keys that a player can throw away without coming to an exit or a new flag.
#pragma once

#include "dungeon/proof/play.hpp"

namespace curio::dungeon::proof {

struct Waste {
    /// Doors opened, less keys found behind them, if the player could go into debt.
    std::int64_t keys = 0;
    /// By region: the doors to open, if they come within reach.
    std::vector<bool> doors;
};

/// The best found so far, if the budget runs out.
Waste most_wasteful(const Play& play);

/// The most that could be thrown away if the player could open any gate at will. No real game
/// wastes more, whatever flags it raises. Too low, if the budget runs out.
std::int64_t waste_ceiling(const Play& play);

} // namespace curio::dungeon::proof
