#include "dungeon/proof/floor_plan.hpp"

namespace curio::dungeon::proof {
namespace {

/// Marks doors and gates. False unless each region asks one thing of all who enter it.
bool find_entries(const Graph& graph, FloorPlan& plan) {
    std::vector<std::optional<Condition>> entries(graph.regions);
    entries[graph.start] = Condition{};
    for (const Edge& edge : graph.edges) {
        if (edge.effect != Effect{} || edge.needs.lowered != none ||
            entries[edge.to].value_or(edge.needs) != edge.needs) {
            return false;
        }
        entries[edge.to] = edge.needs;
    }
    // A door's flag must be its own: not another door's, a gate's or a pickup's.
    std::vector<bool> used(graph.flags);
    for (const Pickup& pickup : graph.pickups) {
        if (pickup.raise != none) {
            used[pickup.raise] = true;
        }
    }
    for (Region region = 0; region < graph.regions; ++region) {
        const Flag gate = entries[region].value_or(Condition{}).raised;
        plan.places[region].gate = gate;
        if (gate != none) {
            used[gate] = true;
            plan.flags = std::max(plan.flags, gate + 1);
        }
    }
    for (Region region = 0; region < graph.regions; ++region) {
        const Flag unlocked = entries[region].value_or(Condition{}).unlocked;
        if (unlocked == none) {
            continue;
        }
        if (used[unlocked] || plan[region].gate != none) {
            return false;
        }
        used[unlocked] = true;
        plan.places[region].door = true;
    }
    return true;
}

/// False unless every edge has one back, and no way leads on through an exit.
bool find_neighbours(const Graph& graph, FloorPlan& plan) {
    Lists::Entries pairs;
    pairs.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
        if (edge.from != edge.to) {
            pairs.emplace_back(edge.from, edge.to);
        }
    }
    plan.neighbours = Lists(graph.regions, pairs);
    return std::all_of(pairs.begin(), pairs.end(), [&](const auto& pair) {
        const auto back = plan.neighbours[pair.second];
        return std::binary_search(back.begin(), back.end(), pair.first) &&
               (!plan[pair.second].exit || (back.size() == 1 && pair.second != plan.start));
    });
}

/// False if an exit holds something of use, which nobody could carry back.
bool find_pickups(const Graph& graph, FloorPlan& plan) {
    Lists::Entries pairs;
    for (Region region = 0; region < plan.size(); ++region) {
        if (plan[region].gate != none) {
            pairs.emplace_back(plan[region].gate, region);
        }
    }
    plan.gates = Lists(plan.flags, pairs);
    pairs.clear();
    for (const Pickup& pickup : graph.pickups) {
        FloorPlan::Place& place = plan.places[pickup.region];
        if (place.exit && (pickup.keys != 0 || pickup.raise != none)) {
            return false;
        }
        place.keys += pickup.keys;
        place.has_pickup = true;
        if (pickup.raise < plan.flags && !plan.gates[pickup.raise].empty()) {
            pairs.emplace_back(pickup.region, pickup.raise);
        }
    }
    plan.raises = Lists(plan.size(), pairs);
    return true;
}

void find_plain_doors(FloorPlan& plan) {
    for (Region region = 0; region < plan.size(); ++region) {
        FloorPlan::Place& place = plan.places[region];
        const auto sides = plan.neighbours[region];
        place.plain_door = place.door && !place.has_pickup && !place.exit &&
                           std::none_of(sides.begin(), sides.end(), [&](Region side) {
                               return plan[side].door || plan[side].gate != none;
                           });
    }
}

/// Plucks dead ends until only the start, the loops and the ways between them are left.
void find_branches(FloorPlan& plan) {
    std::vector<std::size_t> ways(plan.size());
    for (Region region = 0; region < plan.size(); ++region) {
        ways[region] = plan.neighbours[region].size();
    }
    plan.branches.reserve(plan.size());
    for (Region tip = 0; tip < plan.size(); ++tip) {
        for (Region at = tip; at != plan.start && ways[at] == 1; at = plan[at].stem) {
            const auto sides = plan.neighbours[at];
            const Region stem = *std::find_if(sides.begin(), sides.end(),
                                              [&](Region side) { return ways[side] > 0; });
            plan.places[at].stem = stem;
            plan.branches.push_back(at);
            ways[at] = 0;
            --ways[stem];
        }
    }
}

} // namespace

std::optional<FloorPlan> floor_plan_of(const Graph& graph) {
    FloorPlan plan{.start = graph.start, .places = std::vector<FloorPlan::Place>(graph.regions)};
    for (Region exit : graph.exits) {
        plan.places[exit].exit = true;
    }
    if (!find_entries(graph, plan) || !find_neighbours(graph, plan) || !find_pickups(graph, plan)) {
        return std::nullopt;
    }
    find_plain_doors(plan);
    find_branches(plan);
    return plan;
}

} // namespace curio::dungeon::proof
