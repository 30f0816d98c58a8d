// The start and the exit, which are far apart both on the map and on foot.
#include "dungeon/generate/passes.hpp"
#include "dungeon/generate/spots.hpp"

namespace curio::dungeon::passes {
namespace {

void keep_clear_round(Draft& draft, Point at) {
    for (Facing way : facings) {
        if (draft.is_floor(at + step(way))) {
            draft.ground[at + step(way)] |= tile::kept_clear;
        }
    }
}

/// So that a first-person game does not open on a wall.
Facing longest_view(const Draft& draft, Point from) {
    std::pair<int, Facing> best{0, Facing::north};
    for (Facing way : facings) {
        int length = 0;
        while (draft.is_floor(from + step(way) * (length + 1))) {
            ++length;
        }
        best = std::max(best, {length, way});
    }
    return best.second;
}

/// Loops may have made a short cut to the chamber that was planned, so look at its region again.
void reconsider_last(Draft& draft) {
    const int planned = blocks_apart(draft.chambers[draft.last].heart, draft.start);
    for (Id id : draft.regions[draft.chambers[draft.last].region].chambers) {
        const Chamber& chamber = draft.chambers[id];
        if (chamber.roomy && !chamber.vault &&
            draft.steps[chamber.heart] > draft.steps[draft.chambers[draft.last].heart] &&
            8 * blocks_apart(chamber.heart, draft.start) >= 7 * planned) {
            draft.last = id;
        }
    }
}

bool are_far_apart(const Draft& draft, Point exit) {

    const Size size = draft.recipe.size;
    return 5 * draft.steps[exit] >= 3 * draft.longest_walk &&
           5 * blocks_apart(draft.start, exit) >= 2 * (size.width + size.height);
}

} // namespace

bool place_ends(Draft& draft) {
    const Chamber& first = draft.chambers[draft.first];
    const auto start = spot_near(draft, first.room, first.heart);
    if (!start) {
        return false;
    }
    draft.start = *start;
    draft.facing = longest_view(draft, *start);
    draft.ground[*start] |= tile::taken;
    keep_clear_round(draft, *start);

    reconsider_last(draft);
    const Chamber& last = draft.chambers[draft.last];
    const auto exit = spot_near(draft, last.room, back_of(draft, last));
    if (!exit || (draft.strict() && !are_far_apart(draft, *exit))) {
        return false;
    }
    put(draft, draft.recipe.fixtures.exit, *exit);
    keep_clear_round(draft, *exit);
    return true;
}

} // namespace curio::dungeon::passes
