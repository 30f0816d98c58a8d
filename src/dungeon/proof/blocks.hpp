// What is left of a game, split into blocks (biconnected components) that can be judged apart.
#pragma once

#include "dungeon/proof/play.hpp"

namespace curio::dungeon::proof {

/// The worth of a place that must not be entered: more than all the doors could make up for.
inline constexpr std::int64_t forbidden = -(std::int64_t{1} << 32);

/// What is left to play, as doors and the rooms between them. A room is all that comes free with
/// one door, and goes by the number of one of its places.
struct Rooms {
    /// All that has been entered.
    Region here = 0;
    std::vector<std::uint8_t> doors;
    Lists neighbours;
    /// The keys lost by entering each door or room, and by the best use of what hangs from it.
    std::vector<std::int64_t> worth;
};

/// With `gates_yield`, a shut gate is a door that takes no key, and flags don't matter.
Rooms rooms_of(const Play& play, bool gates_yield);

using BlockVisit = std::function<void(Region top, std::span<const Region> others)>;

/// Visits each block after all the blocks that hang from its `others`.
void each_block(const Rooms& rooms, const BlockVisit& visit);

} // namespace curio::dungeon::proof
