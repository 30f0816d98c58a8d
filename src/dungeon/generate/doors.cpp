// A door stands in a wall: rock on both flanks, and two cells of clear floor before and behind.
#include "dungeon/generate/passes.hpp"

namespace curio::dungeon::passes {
namespace {

bool flanked(const Draft& draft, Point at, Facing way) {
    const Point side = step(turned(way, 1));
    return !draft.is_floor(at + side) && !draft.is_floor(at - side);
}

/// Also false where it would crowd another door.
bool can_hang(const Draft& draft, Point at, Facing way) {
    for (int along = -2; along <= 2; ++along) {
        if (draft.ground.value_or(at + step(way) * along, tile::rock) != tile::floor) {
            return false;
        }
    }
    return flanked(draft, at, way);
}

void hang(Draft& draft, const ThingType& door, Point at, Facing way) {
    for (int along = -2; along <= 2; ++along) {
        draft.ground[at + step(way) * along] |= tile::kept_clear;
    }
    draft.things.push_back({&door, at});
}

/// A lock looks best in the wall of the room that it guards. It may move there along a straight
/// corridor with no turnings, since every cell of that cuts the level in the same two.
Point place_for_lock(const Draft& draft, const Passage& passage, Id guarded) {
    const Facing way = passage.towards(guarded);
    for (Point at = passage.at; draft.is_floor(at) && flanked(draft, at, way);
         at = at + step(way)) {
        if (draft.chambers[guarded].room.contains(at + step(way))) {
            return can_hang(draft, at, way) ? at : passage.at;
        }
    }
    return passage.at;
}

} // namespace

void hang_doors(Draft& draft) {
    draft.things.reserve(draft.recipe.size.area() / 32 + 3 * draft.regions.size());
    for (Region& region : draft.regions) {
        if (region.parent != nobody) {
            const Passage& passage = draft.passages[draft.chambers[region.head].way_in];
            region.door = place_for_lock(draft, passage, region.head);
            hang(draft, lock_of(draft, region), region.door, passage.facing);
        }
    }
    for (const Doorway& doorway : draft.doorways) {
        const bool wanted = doorway.always || draft.random.percent(draft.recipe.doors);
        if (wanted && can_hang(draft, doorway.at, doorway.facing)) {
            hang(draft, draft.recipe.fixtures.door, doorway.at, doorway.facing);
        }
    }
}

} // namespace curio::dungeon::passes
