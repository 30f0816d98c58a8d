// Whether some way of playing leaves no way out, and the shortest that does.
#pragma once

#include "dungeon/proof/furniture/wise_player.hpp"

namespace curio::dungeon::proof {

struct Loss {
    Answer strands = Answer::unknown;
    std::vector<Deed> deeds;
    /// Where they leave the player.
    State state;
    /// False if the budget ran out while looking for fewer deeds.
    bool shortest = false;
};

/// Any loss, or the proof that there is none. Requires a game that can be won.
Loss find_loss(const Network& net, std::int64_t steps);

/// Replaces a loss with one of the fewest deeds, if the budget allows.
void shorten(const Network& net, Loss& loss, std::int64_t steps);

} // namespace curio::dungeon::proof
