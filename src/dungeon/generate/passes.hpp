// The passes that make a level, in the order that they run. One that returns false has found the
// draft wanting, and the whole draft is thrown away.
#pragma once

#include "dungeon/generate/draft.hpp"

namespace curio::dungeon::passes {

/// Divides the map into plots, at least one more than there are locks.
void survey_plots(Draft& draft);
/// In place of survey_plots(): lays templates doorway to doorway until the map is full.
bool join_templates(Draft& draft);

/// Opens just enough passages to join all chambers, and chooses the first and the last.
void plan_route(Draft& draft);
/// Chooses the passages to lock, which cut the route into regions, and the vaults.
bool plan_locks(Draft& draft);
/// Opens more passages, each within one region.
bool plan_loops(Draft& draft);
/// In place of plan_loops(): digs corridors between spare doorways of one region.
bool dig_loops(Draft& draft);

/// Each leaves two cells of floor in line on both sides of every lock.
void carve_rooms(Draft& draft);
void carve_maze(Draft& draft);
void carve_caves(Draft& draft);

/// Counts the steps to every cell, and fills in any floor that can't be walked to.
void pace_out(Draft& draft);

void hang_doors(Draft& draft);
bool place_ends(Draft& draft);
bool hide_keys(Draft& draft);
bool fill_vaults(Draft& draft);
void stock_chambers(Draft& draft);

/// The locked door or gate that leads into a region.
inline const ThingType& lock_of(const Draft& draft, const Region& region) {
    const Fixtures& fixtures = draft.recipe.fixtures;
    return region.lock == Kind::gate ? fixtures.gates[region.letter] : fixtures.locked_door;
}

} // namespace curio::dungeon::passes
