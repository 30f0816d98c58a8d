#include "dungeon/generate/draft.hpp"

#include "dungeon/generate/passes.hpp"
#include "dungeon/text_map.hpp"

namespace curio::dungeon::passes {
namespace {

/// Gives the cells of a template the walls, grounds and decals that it was drawn with.
void dress(Level& level, const Stamp& stamp, Point corner) {
    for (Point at : points(stamp.pose->cells.size())) {
        const Meaning& meaning = stamp.room->meanings[stamp.pose->cells[at]];
        const Cell drawn = cell_for(meaning, level);
        Cell& cell = level.cells[corner + at];
        if (drawn.solid != cell.solid || (drawn == wall_cell && meaning.decal.empty())) {
            continue;
        }
        cell = drawn;
        for (Facing face : facings) {
            if (!meaning.decal.empty() && !level.solid(corner + at + step(face))) {
                level.decals.push_back({meaning.decal, corner + at, face});
            }
        }
    }
}

Level level_from(const Draft& draft, const Grid<Tile>& ground, std::vector<Placed> things) {
    Level level{.start = draft.start, .facing = draft.facing};
    const Cell wall = cell_for(draft.recipe.fixtures.wall, level);
    const std::array looks{wall, cell_for(draft.recipe.fixtures.floor, level)};
    level.cells = Grid<Cell>(ground.size());
    std::transform(ground.values().begin(), ground.values().end(), level.cells.data(),
                   [&](Tile tile) { return looks[tile & tile::floor]; });
    for (Id id = 0; id < draft.stamps.size(); ++id) {
        if (draft.stamps[id].room->dressed) {
            dress(level, draft.stamps[id], draft.chambers[id].plot.corner());
        }
    }
    // No two things share a cell, so there are no ties for platforms to break differently.
    std::sort(things.begin(), things.end(), [](Placed a, Placed b) { return a.at < b.at; });
    level.things.reserve(things.size());
    for (const Placed& thing : things) {
        level.things.push_back({*thing.type, thing.at});
    }
    return level;
}

} // namespace

Level level_of(const Draft& draft) {
    return level_from(draft, draft.ground, draft.things);
}

Level sketch_of(const Draft& draft) {
    Grid<Tile> ground = draft.ground;
    if (draft.style != Style::templates) {
        for (const Chamber& chamber : draft.chambers) {
            fill(ground, inset(chamber.plot, 1), tile::floor);
        }
    }
    for (const Passage& passage : draft.passages) {
        ground[passage.at] = passage.open ? tile::floor : tile::rock;
    }
    std::vector<Placed> locks;
    for (const Region& region : draft.regions) {
        if (region.parent != nobody) {
            const Passage& way_in = draft.passages[draft.chambers[region.head].way_in];
            locks.push_back({&lock_of(draft, region), way_in.at});
        }
    }
    return level_from(draft, ground, locks);
}

} // namespace curio::dungeon::passes
