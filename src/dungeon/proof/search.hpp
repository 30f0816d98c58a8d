// Every way of playing a Graph: a search over states (region, keys, flags).
#pragma once

#include "dungeon/proof/graph.hpp"

namespace curio::dungeon::proof {

/// `unknown` when the budget ran out.
enum class Answer : std::uint8_t { no, unknown, yes };

struct Verdict {
    Answer winnable = Answer::unknown;
    /// Some way wins, and some other puts every exit out of reach.
    Answer strands = Answer::unknown;
    /// For each pickup, whether some way of playing gets to it.
    std::vector<Answer> reached;

    /// The regions that a stranded player entered by steps that can't simply be walked back.
    std::vector<Region> losing_order;
    /// False if the budget ran out while looking for a shorter order.
    bool shortest = true;
    /// A lock on that player's way out for which no key is left, where one is known.
    Region denied = none;
};

/// Exact, or `unknown`. Where no step but spending a key is ever regretted (see FloorPlan) it
/// skips the states that can't change the verdict; otherwise it visits them all.
Verdict search(const Graph& graph, std::int64_t budget);

/// The same verdict with no pruning, for any graph.
Verdict search_every_state(const Graph& graph, std::int64_t budget);

} // namespace curio::dungeon::proof
