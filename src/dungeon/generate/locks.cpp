// Which passages are locked. Most locks bar the way to the exit, at even intervals; about a third
// shut off side rooms, each with a vault.
#include "dungeon/generate/passes.hpp"

namespace curio::dungeon::passes {
namespace {

/// What the route looks like from one chamber.
struct Branch {
    /// It and all the chambers beyond it.
    int size = 1;
    bool on_the_way = false;
    /// On its way in.
    std::optional<Kind> lock;
};

std::vector<Branch> branches_of(const Draft& draft) {
    std::vector<Branch> branches(draft.chambers.size());
    branches[draft.last].on_the_way = true;
    for (std::size_t index = draft.outward.size() - 1; index > 0; --index) {
        const Branch& branch = branches[draft.outward[index]];
        Branch& before = branches[draft.chamber_before(draft.outward[index])];
        before.size += branch.size;
        before.on_the_way = before.on_the_way || branch.on_the_way;
    }
    return branches;
}

/// `count` chambers from those on the way, with about as much of the level between each two.
std::vector<Id> spread_along(const std::vector<Id>& way, const std::vector<Branch>& branches,
                             int count, int chambers) {
    // How much lies from one chamber on, measured half by chambers and half by the way itself.
    const auto level_from = [&](std::size_t index) {
        const auto left = static_cast<std::int64_t>(way.size() - index);
        return left == 0 ? 0 : branches[way[index]].size + chambers * left / (std::ssize(way) + 1);
    };
    std::vector<Id> chosen;
    std::int64_t ahead = 2 * std::int64_t{chambers};
    for (std::size_t index = 0; index < way.size() && count > 0; ++index) {
        const std::int64_t beyond = level_from(index);
        // Lock here if that comes nearer to an even share than locking the next passage would.
        const bool due = (2 * ahead - beyond - level_from(index + 1)) * (count + 1) >= 2 * ahead;
        if (due || std::ssize(way) - static_cast<int>(index) == count) {
            chosen.push_back(way[index]);
            ahead = beyond;
            --count;
        }
    }
    return chosen;
}

/// Dead ends and short wings first, and none within another while there is a choice.
std::vector<Id> choose_side_rooms(Draft& draft, std::vector<Id> aside,
                                  const std::vector<Branch>& branches, int count) {
    draft.random.shuffle(aside);
    std::vector<std::pair<int, Id>> ranked;
    ranked.reserve(aside.size());
    for (Id index = 0; index < aside.size(); ++index) {
        const Id id = aside[index];
        const Id before = draft.chamber_before(id);
        // One in three wings of two chambers is locked whole, and not at its dead end.
        const auto locks_whole = [&](Id wing) {
            return branches[wing].size == 2 && !branches[wing].on_the_way &&
                   draft.chambers[wing].roomy && wing % 3 == 0;
        };
        const bool favoured = branches[id].size == 1 ? !locks_whole(before) : locks_whole(id);
        ranked.emplace_back(favoured ? 0 : branches[id].size, index);
    }
    std::partial_sort(ranked.begin(), ranked.begin() + count, ranked.end());
    std::vector<Id> chosen;
    for (auto rank = ranked.begin(); rank != ranked.begin() + count; ++rank) {
        chosen.push_back(aside[rank->second]);
    }
    return chosen;
}

void deal_locks(Draft& draft, std::vector<Branch>& branches, std::vector<Id> chambers, int gates) {
    draft.random.shuffle(chambers);
    for (Id id : chambers) {
        branches[id].lock = gates-- > 0 ? Kind::gate : Kind::locked_door;
    }
}

bool choose_locks(Draft& draft, std::vector<Branch>& branches) {
    std::vector<Id> way;
    std::vector<Id> aside;
    for (Id id : draft.outward) {
        if (id != draft.first && draft.chambers[id].roomy) {
            (branches[id].on_the_way ? way : aside).push_back(id);
        }
    }
    const int total = draft.lock_count();
    const int way_room = static_cast<int>(way.size());
    const int side_room = static_cast<int>(aside.size());
    if (way.empty() || way_room + side_room < total) {
        return false;
    }
    const int wished = std::max((total + 1) / 3, total - (2 * way_room + 2) / 3);
    const int sides = std::clamp(wished, total - way_room, side_room);
    if (sides == 0 && total >= 2 && draft.strict()) {
        return false;
    }
    // Gates take their share of the side rooms, rounded down: a side room should cost a key.
    const int gates = draft.recipe.gates;
    const int side_gates = std::max(gates * sides / std::max(total, 1), gates - (total - sides));
    const int chambers = static_cast<int>(draft.chambers.size());
    deal_locks(draft, branches, spread_along(way, branches, total - sides, chambers),
               gates - side_gates);
    deal_locks(draft, branches, choose_side_rooms(draft, aside, branches, sides), side_gates);
    return true;
}

void mark_regions(Draft& draft, const std::vector<Branch>& branches) {
    draft.regions.reserve(static_cast<std::size_t>(draft.lock_count()) + 1);
    draft.regions.push_back({.head = draft.first});
    const auto all_gates = static_cast<std::size_t>(draft.recipe.gates);
    std::size_t gates = 0;
    for (Id id : draft.outward) {
        Chamber& chamber = draft.chambers[id];
        chamber.region = id == draft.first ? 0 : draft.chambers[draft.chamber_before(id)].region;
        if (const Branch& branch = branches[id]; branch.lock) {
            Region region{id, chamber.region, *branch.lock, branch.on_the_way};
            if (region.lock == Kind::gate) {
                region.letter = static_cast<std::uint8_t>(gates++ * gate_letters /
                                                          std::max(all_gates, gate_letters));
            }
            chamber.region = static_cast<Id>(draft.regions.size());
            chamber.needed = true;
            draft.regions.push_back(region);
        }
        draft.regions[chamber.region].chambers.push_back(id);
    }
}

void choose_vaults(Draft& draft) {
    const auto make_vault = [](Chamber& chamber) {
        chamber.vault = true;
        chamber.needed = true;
    };
    for (const Region& region : draft.regions) {
        if (!region.on_the_way) {
            make_vault(
                draft.chambers[*std::find_if(region.chambers.rbegin(), region.chambers.rend(),
                                             [&](Id id) { return draft.chambers[id].roomy; })]);
        }
    }
    for (Chamber& chamber : draft.chambers) {
        if (chamber.ways == 1 && chamber.roomy && !chamber.needed &&
            draft.random.percent(draft.recipe.vaults)) {
            make_vault(chamber);
        }
    }
}

} // namespace

bool plan_locks(Draft& draft) {
    std::vector<Branch> branches = branches_of(draft);
    if (!choose_locks(draft, branches)) {
        return false;
    }
    mark_regions(draft, branches);
    choose_vaults(draft);
    return true;
}

} // namespace curio::dungeon::passes
