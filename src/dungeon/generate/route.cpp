// The ways between chambers: first a tree, so that any passage can be locked, and later loops.
#include "dungeon/generate/passes.hpp"

#include <numeric>

namespace curio::dungeon::passes {
namespace {

/// Plots always join up by frontages this wide, and a narrower one makes a cramped corridor.
constexpr int ample_frontage = 5;

bool is_ample(const Passage& passage) {
    return passage.frontage.width * passage.frontage.height >= ample_frontage;
}

/// Kruskal's method, with the passages in a random order.
void join_all(Draft& draft) {
    std::vector<Id> leader(draft.chambers.size());
    std::iota(leader.begin(), leader.end(), Id{0});
    const auto group_of = [&](Id id) {
        while (leader[id] != id) {
            leader[id] = leader[leader[id]];
            id = leader[id];
        }
        return id;
    };
    draft.random.shuffle(draft.passages);
    for (Passage& passage : draft.passages) {
        const Id from = group_of(passage.from);
        const Id to = group_of(passage.to);
        if (from != to && is_ample(passage)) {
            leader[from] = to;
            draft.open(passage);
        }
    }
}

/// A roomy chamber towards one corner of the map.
Id choose_first(Draft& draft) {
    const Size size = draft.recipe.size;
    const int corner = draft.random.below(4);
    const Point aim{(corner & 1) * size.width, (corner >> 1) * size.height};
    std::pair<int, Id> best{size.width + size.height + 100, 0};
    for (Id id = 0; id < draft.chambers.size(); ++id) {
        if (draft.chambers[id].roomy) {
            const int away = blocks_apart(draft.chambers[id].heart, aim);
            best = std::min(best, {away + draft.random.below(1 + away / 2), id});
        }
    }
    return best.second;
}

void order_outward(Draft& draft) {
    // Each chamber's open passages as a linked list. Links 2n and 2n + 1 are passage n's two ends.
    std::vector<Id> newest(draft.chambers.size(), nobody);
    std::vector<Id> older(2 * draft.passages.size(), nobody);
    for (Id link = 0; link < older.size(); ++link) {
        if (const Passage& passage = draft.passages[link / 2]; passage.open) {
            older[link] = std::exchange(newest[link % 2 == 0 ? passage.from : passage.to], link);
        }
    }
    draft.outward.reserve(draft.chambers.size());
    draft.outward.push_back(draft.first);
    for (std::size_t done = 0; done < draft.outward.size(); ++done) {
        const Id id = draft.outward[done];
        for (Id link = newest[id]; link != nobody; link = older[link]) {
            if (link / 2 != draft.chambers[id].way_in) {
                const Id next = draft.passages[link / 2].other(id);
                draft.chambers[next].way_in = link / 2;
                draft.outward.push_back(next);
            }
        }
    }
}

/// Of the roomy chambers on the far side of the map, the one most passages away.
Id choose_last(const Draft& draft) {
    const auto away = [&](Id id) {
        const Chamber& chamber = draft.chambers[id];
        return chamber.roomy ? blocks_apart(chamber.heart, draft.chambers[draft.first].heart) : 0;
    };
    int farthest = 0;
    for (Id id : draft.outward) {
        farthest = std::max(farthest, away(id));
    }
    return *std::find_if(draft.outward.rbegin(), draft.outward.rend(),
                         [&](Id id) { return 4 * away(id) >= 3 * farthest; });
}

} // namespace

void plan_route(Draft& draft) {
    if (draft.style != Style::templates) {
        join_all(draft);
    }
    draft.first = choose_first(draft);
    order_outward(draft);
    draft.last = choose_last(draft);
    draft.chambers[draft.first].needed = true;
    draft.chambers[draft.last].needed = true;
}

bool plan_loops(Draft& draft) {
    // A maze makes its own, by braiding.
    if (draft.recipe.loops == 0 || draft.style == Style::maze) {
        return true;
    }
    bool looped = false;
    for (Passage& passage : draft.passages) {
        const Chamber& from = draft.chambers[passage.from];
        const Chamber& to = draft.chambers[passage.to];
        if (!passage.open && is_ample(passage) && from.region == to.region && !from.vault &&
            !to.vault && (!looped || draft.random.percent(draft.recipe.loops))) {
            draft.open(passage);
            looped = true;
        }
    }
    return looped || draft.can_do_without_loops();
}

} // namespace curio::dungeon::passes
