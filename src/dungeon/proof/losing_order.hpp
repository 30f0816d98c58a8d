// The fewest doors after which no exit can be reached.
#pragma once

#include "dungeon/proof/floor_plan.hpp"
#include "dungeon/proof/search.hpp"

namespace curio::dungeon::proof {

/// Fills in the verdict's losing order, given one that loses on a plan that can be won.
void explain_loss(const FloorPlan& plan, std::vector<Region> order, std::int64_t steps,
                  Verdict& verdict);

} // namespace curio::dungeon::proof
