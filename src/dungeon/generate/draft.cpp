#include "dungeon/generate/draft.hpp"

#include "dungeon/generate/passes.hpp"
#include "dungeon/text_map.hpp"

#include <bit>
#include <numeric>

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
            if (!meaning.decal.empty() && stamp.pose->floor.value_or(at + step(face), 0) != 0) {
                level.decals.push_back({meaning.decal, corner + at, face});
            }
        }
    }
}

/// A counting sort, which keeps the order of ties.
std::vector<Placed> ordered_by(const std::vector<Placed>& things, int Point::*axis, int length) {
    std::vector<std::uint32_t> ends(static_cast<std::size_t>(length));
    for (const Placed& thing : things) {
        ++ends[static_cast<std::size_t>(thing.at.*axis)];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Placed> ordered(things.size());
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
        ordered[--ends[static_cast<std::size_t>(thing->at.*axis)]] = *thing;
    }
    return ordered;
}

Level level_from(const Draft& draft, const Grid<Tile>& ground, const std::vector<Placed>& things) {
    Level level{.start = draft.start, .facing = draft.facing};
    // As whole words, several cells are chosen at once.
    const auto wall = std::bit_cast<std::uint32_t>(cell_for(draft.recipe.fixtures.wall, level));
    const auto floor = std::bit_cast<std::uint32_t>(cell_for(draft.recipe.fixtures.floor, level));
    level.cells = Grid<Cell>(ground.size());
    std::transform(
        ground.values().begin(), ground.values().end(), level.cells.data(),
        [=](Tile tile) { return std::bit_cast<Cell>(tile != tile::rock ? floor : wall); });
    for (Id id = 0; id < draft.stamps.size(); ++id) {
        if (draft.stamps[id].room->dressed) {
            dress(level, draft.stamps[id], draft.chambers[id].plot.corner());
        }
    }
    const std::vector<ThingType>& obstacles = draft.recipe.fixtures.obstacles;
    level.things.reserve(things.size());
    const auto by_column = ordered_by(things, &Point::x, ground.width());
    for (const Placed& thing : ordered_by(by_column, &Point::y, ground.height())) {
        level.things.push_back({*thing.type, thing.at});
        if (thing.type->solid ||
            std::find(obstacles.begin(), obstacles.end(), *thing.type) != obstacles.end()) {
            level.cells[thing.at].solid = true;
        }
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
