// Where a player can go and come back from, with the switches as they were, while taking and
// unlocking nothing. All the states of one range are as good as each other.
#pragma once

#include "dungeon/proof/budget.hpp"
#include "dungeon/proof/furniture/state.hpp"

namespace curio::dungeon::proof {

/// What arriving home from another level means to a question.
enum class Home : std::uint8_t { is_a_way_out, is_a_level };

struct Range {
    std::vector<Footing> footings;
    /// A way out is open, in the range or beyond it.
    bool wins = false;
    /// The locked doors beside it, whether or not there is a key.
    std::vector<Choice> locks;
    /// What can be taken without leaving it.
    std::vector<Choice> gains;
    /// The moves that leave it.
    std::vector<Choice> leaks;
    /// The flags of the shut gates beside it.
    std::vector<Flag> gates;
};

/// Incomplete if the budget runs out.
Range range_of(const Network& net, const State& state, Home home, Budget& budget);

/// The moves by which the player gets to another footing of the range.
std::vector<Choice> way_to(const Network& net, const State& state, Home home, const Footing& goal);

} // namespace curio::dungeon::proof
