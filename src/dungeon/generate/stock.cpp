// Everything that the level can be won without: what the templates were drawn with, then draws
// from the tables.
#include "dungeon/generate/passes.hpp"
#include "dungeon/generate/spots.hpp"

namespace curio::dungeon::passes {
namespace {

constexpr int tries_for_a_spot = 6;

/// Monsters and spikes stand anywhere. The rest looks left behind unless it is against a wall.
Point cell_for(Draft& draft, const Chamber& chamber, Kind kind) {
    Point at = any_cell(chamber.room, draft.random);
    if (kind != Kind::monster && kind != Kind::spikes && draft.is_floor(at)) {
        const Point ahead = step(draft.random.pick(facings));
        while (chamber.room.contains(at + ahead) && draft.is_floor(at + ahead)) {
            at = at + ahead;
        }
    }
    return at;
}

/// Returns how many it placed. Barrels come in pairs when they can, to set each other off.
int place(Draft& draft, const Chamber& chamber, const ThingType& type) {
    for (int tries = 0; tries < tries_for_a_spot; ++tries) {
        const Point at = cell_for(draft, chamber, type.kind);
        if (!try_put(draft, type, at)) {
            continue;
        }
        if (type.kind == Kind::barrel && draft.random.percent(50)) {
            if (const auto beside = spot_near(draft, chamber.room, at, 1, type.kind)) {
                put(draft, type, *beside);
                return 2;
            }
        }
        return 1;
    }
    return 0;
}

/// Each chamber earns its share of things by its size, in thousandths, and what it has no place
/// for is passed on. So the count is steady from seed to seed, and no part of the map is bare.
void stock_from(Draft& draft, const Table& table, int floor_per_cent) {
    const int depth = draft.recipe.depth;
    const int density = std::clamp(table.density + table.density_per_depth * (depth - 1), 0, 1000);
    int owed = 500;
    for (const Chamber& chamber : draft.chambers) {
        if (!chamber.roomy || chamber.vault) {
            continue;
        }
        const int cells = static_cast<int>(chamber.room.size().area()) * floor_per_cent / 100;
        owed = std::min(owed, 3000) + cells * density;
        int due = std::max(0, owed + draft.random.between(-500, 500)) / 1000;
        for (; due > 0 && density > 0; --due) {
            const TableEntry* entry = draw(table, depth, draft.random);
            owed -= entry == nullptr ? 1000 : 1000 * place(draft, chamber, entry->thing);
        }
    }
    // On a small map, much is too near the start for monsters. Settle up as far from it as can be.
    for (auto id = draft.outward.rbegin(); id != draft.outward.rend() && owed >= 1000; ++id) {
        const TableEntry* entry = draw(table, depth, draft.random);
        const Chamber& chamber = draft.chambers[*id];
        const auto spot = entry == nullptr || !chamber.roomy
                              ? std::nullopt
                              : spot_near(draft, chamber.room, chamber.heart, 4, entry->thing.kind);
        if (spot) {
            put(draft, entry->thing, *spot);
            owed -= 1000;
        }
    }
}

/// The level's floor as a share of the area of the chambers that are stocked.
int floor_per_cent(const Draft& draft) {
    std::size_t rooms = 1;
    for (const Chamber& chamber : draft.chambers) {
        rooms += chamber.roomy && !chamber.vault ? chamber.room.size().area() : 0;
    }
    std::uint32_t floor = 0;
    for (Tile tile : draft.ground.values()) {
        floor += tile & tile::floor;
    }
    // A maze's clearings can't hold the share of all its paths.
    return static_cast<int>(std::min<std::size_t>(100 * floor / rooms, 300));
}

} // namespace

void stock_chambers(Draft& draft) {
    for (Id id = 0; id < draft.stamps.size(); ++id) {
        const auto [room, pose] = draft.stamps[id];
        for (Point at : pose->things) {
            const ThingType& type = *room->meanings[pose->cells[at]].thing;
            const Point cell = draft.chambers[id].plot.corner() + at;
            if (pose->floor[at] != 0) {
                try_put(draft, type, cell);
            } else if (draft.chambers[id].room.contains(cell)) {
                // A tree or a statue, which is solid already.
                draft.things.push_back({&type, cell});
            }
        }
    }
    const int per_cent = floor_per_cent(draft);
    for (const Table& table : draft.recipe.tables) {
        stock_from(draft, table, per_cent);
    }
}

} // namespace curio::dungeon::passes
