// Locks that guard nothing. That is a matter of a level's shape, not of how it is played.
#pragma once

#include "dungeon/proof/proof.hpp"
#include "dungeon/proof/regions.hpp"

namespace curio::dungeon::proof {

/// Every `bypassed` and `cupboard`, in reading order.
std::vector<Finding> idle_locks(const Level& level, const Regions& regions);

/// "door at 6,2" or "gate at 6,2"
std::string lock_at(Kind kind, Point at);

} // namespace curio::dungeon::proof
