// A vault has guards before a hoard. The more guards stand there, the larger the hoard is, and the
// deeper in the tables both are drawn from.
#include "dungeon/generate/passes.hpp"
#include "dungeon/generate/spots.hpp"

namespace curio::dungeon::passes {
namespace {

constexpr int most_risk = 4;

/// Locks before it, distance from the start and floor space all raise it.
int risk_for(const Draft& draft, const Chamber& vault) {
    const bool locked = !draft.regions[vault.region].on_the_way;
    const bool remote =
        2 * draft.steps[vault.heart] > draft.steps[draft.chambers[draft.last].heart];
    const int space = static_cast<int>(vault.room.size().area()) / 10;
    return std::min(1 + (locked ? 2 : 0) + (remote ? 1 : 0), std::clamp(space, 1, most_risk));
}

/// From one of the tables with the role, chosen by their densities. Null if they have nothing.
const ThingType* draw_role(Draft& draft, VaultRole role, int risk) {
    const ThingType* chosen = nullptr;
    int total = 0;
    for (const Table& table : draft.recipe.tables) {
        const TableEntry* entry =
            table.in_vaults == role ? draw_for_vault(table, draft.recipe.depth, risk, draft.random)
                                    : nullptr;
        if (entry != nullptr) {
            const int share = std::max(table.density, 1);
            total += share;
            chosen = draft.random.below(total) < share ? &entry->thing : chosen;
        }
    }
    return chosen;
}

const ThingType& draw_treasure(Draft& draft, int risk) {
    for (int tries = 0; tries < 16; ++tries) {
        const ThingType* prize = draw_role(draft, VaultRole::prize, risk);
        if (prize != nullptr && prize->kind == Kind::treasure) {
            return *prize;
        }
    }
    return draft.recipe.fixtures.treasure;
}

/// Returns how many found a place.
int post_guards(Draft& draft, const Chamber& vault, Point hoard, int risk) {
    const Point post{(2 * vault.heart.x + hoard.x) / 3, (2 * vault.heart.y + hoard.y) / 3};
    const Rect round_post = inset(Rect::of(post, {1, 1}), -2);
    int posted = 0;
    for (int tries = 0; tries < 3 * risk && posted < risk; ++tries) {
        const ThingType* guard = draw_role(draft, VaultRole::guard, risk);
        if (guard == nullptr) {
            break;
        }
        const Point aim = any_cell(overlap(round_post, vault.room), draft.random);
        if (const auto spot = spot_near(draft, vault.room, aim, 1, guard->kind)) {
            put(draft, *guard, *spot);
            ++posted;
        }
    }
    return posted;
}

bool fill_vault(Draft& draft, const Chamber& vault) {
    const auto hoard = spot_near(draft, vault.room, back_of(draft, vault));
    if (!hoard) {
        return false;
    }
    // The first prize's cell is held, so that no guard takes it.
    draft.ground[*hoard] |= tile::taken;
    const int risk = post_guards(draft, vault, *hoard, risk_for(draft, vault));

    // Only treasure makes a room worth its key to the proof, so the first prize is always that.
    put(draft, draw_treasure(draft, risk), *hoard);
    for (int count = 0; count < risk; ++count) {
        const ThingType* prize = draw_role(draft, VaultRole::prize, risk);
        if (prize == nullptr) {
            break;
        }
        if (const auto spot = spot_near(draft, vault.room, *hoard, 2, prize->kind)) {
            put(draft, *prize, *spot);
        }
    }
    return true;
}

} // namespace

bool fill_vaults(Draft& draft) {
    return std::all_of(draft.chambers.begin(), draft.chambers.end(), [&](const Chamber& chamber) {
        return !chamber.vault || fill_vault(draft, chamber);
    });
}

} // namespace curio::dungeon::passes
