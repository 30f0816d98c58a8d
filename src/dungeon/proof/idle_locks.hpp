// Locks that guard nothing. That is a matter of a level's shape, not of how it is played.
#pragma once

#include "dungeon/proof/proof.hpp"
#include "dungeon/proof/regions.hpp"

namespace curio::dungeon::proof {

/// Every `bypassed` and `cupboard`, in reading order.
std::vector<Finding> idle_locks(const Level& level, const Regions& regions,
                                std::span<const Point> landings = {});

/// The same where no way round leads through a wired door, pit or teleporter. `landings` are the
/// cells that a player can be sent to.
std::vector<Finding> idle_locks_among_furniture(const Level& level,
                                                std::span<const Point> landings);

/// "door at 6,2" or "gate at 6,2"
std::string lock_at(Kind kind, Point at);

} // namespace curio::dungeon::proof
