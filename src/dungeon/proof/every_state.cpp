// The search as it is defined: list every state, then see which can still win.
#include "dungeon/proof/search.hpp"

#include "dungeon/proof/budget.hpp"
#include "dungeon/proof/lists.hpp"

#include <deque>
#include <optional>
#include <unordered_map>

namespace curio::dungeon::proof {
namespace {

struct State {
    Region region = 0;
    int keys = 0;
    /// The graph's flags, and then one for each pickup that has been taken.
    std::vector<bool> flags;

    friend bool operator==(const State&, const State&) = default;
};

struct StateHash {
    std::size_t operator()(const State& state) const {
        return std::hash<std::vector<bool>>{}(state.flags) ^ state.region;
    }
};

std::optional<State> after(State state, const Edge& edge) {
    const auto [unlocked, raised, lowered] = edge.needs;
    if ((raised != none && !state.flags[raised]) || (lowered != none && state.flags[lowered])) {
        return std::nullopt;
    }
    if (unlocked != none && !state.flags[unlocked]) {
        if (state.keys-- == 0) {
            return std::nullopt;
        }
        state.flags[unlocked] = true;
    }
    if (edge.effect.lower != none) {
        state.flags[edge.effect.lower] = false;
    }
    if (edge.effect.raise != none) {
        state.flags[edge.effect.raise] = true;
    }
    state.region = edge.to;
    return state;
}

template <typename Items, typename RegionOf>
Lists by_region(const Graph& graph, const Items& items, RegionOf region_of) {
    Lists::Entries entries;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        entries.emplace_back(items[index].*region_of, index);
    }
    return {graph.regions, entries};
}

class EveryState {
public:
    EveryState(const Graph& graph, std::int64_t budget)
        : graph_(graph), budget_(budget), edges_(by_region(graph, graph.edges, &Edge::from)),
          pickups_(by_region(graph, graph.pickups, &Pickup::region)), exits_(graph.regions),
          entered_(graph.regions) {
        for (Region exit : graph.exits) {
            exits_[exit] = true;
        }
    }

    Verdict search() {
        arrive({graph_.start, 0, std::vector<bool>(graph_.flags + graph_.pickups.size())}, none,
               false);
        while (!queue_.empty() && !budget_.spent()) {
            const std::uint32_t visit = queue_.front();
            queue_.pop_front();
            if (!std::exchange(visits_[visit].expanded, true)) {
                expand(visit);
            }
        }
        const Answer otherwise = queue_.empty() ? Answer::no : Answer::unknown;
        Verdict verdict{.winnable = wins_.empty() ? otherwise : Answer::yes, .strands = otherwise};
        for (const Pickup& pickup : graph_.pickups) {
            verdict.reached.push_back(entered_[pickup.region] ? Answer::yes : otherwise);
        }
        if (queue_.empty() && !wins_.empty()) {
            find_loss(verdict);
        }
        return verdict;
    }

private:
    /// A state, and the way to it with the fewest commitments: steps that can't be walked back.
    struct Visit {
        const State* state = nullptr;
        std::uint32_t previous = none;
        int commitments = INT32_MAX;
        bool expanded = false;
    };

    /// Copying and looking up a state, and the memory that it takes, count for many steps.
    void charge(const State& state) { budget_.spend(100 + state.flags.size()); }

    void arrive(State state, std::uint32_t from, bool commits) {
        charge(state);
        const auto [entry, fresh] =
            numbers_.emplace(std::move(state), static_cast<std::uint32_t>(visits_.size()));
        const std::uint32_t visit = entry->second;
        if (fresh) {
            visits_.push_back({&entry->first});
            entered_[entry->first.region] = true;
        }
        const int commitments = from == none ? 0 : visits_[from].commitments + (commits ? 1 : 0);
        if (from != none) {
            ways_in_.emplace_back(visit, from);
        }
        if (commitments < visits_[visit].commitments) {
            visits_[visit].commitments = commitments;
            visits_[visit].previous = from;
            queue_.insert(commits ? queue_.end() : queue_.begin(), visit);
        }
    }

    bool leads_to(const State& from, const State& to) {
        const auto ways = edges_[from.region];
        budget_.spend(ways.size());
        return std::any_of(ways.begin(), ways.end(), [&](std::uint32_t edge) {
            return graph_.edges[edge].to == to.region && after(from, graph_.edges[edge]) == to;
        });
    }

    void expand(std::uint32_t visit) {
        const State& state = *visits_[visit].state;
        if (exits_[state.region]) {
            wins_.push_back(visit);
            return;
        }
        for (std::uint32_t edge : edges_[state.region]) {
            charge(state);
            if (auto next = after(state, graph_.edges[edge])) {
                const bool commits = next->flags != state.flags || !leads_to(*next, state);
                arrive(std::move(*next), visit, commits);
            }
        }
        for (std::uint32_t index : pickups_[state.region]) {
            const Pickup& pickup = graph_.pickups[index];
            if (state.flags[graph_.flags + index] || (pickup.keys == 0 && pickup.raise == none)) {
                continue;
            }
            State next = state;
            next.flags[graph_.flags + index] = true;
            next.keys += pickup.keys;
            if (pickup.raise != none) {
                next.flags[pickup.raise] = true;
            }
            arrive(std::move(next), visit, false);
        }
    }

    std::vector<bool> hopeful_states() const {
        const Lists ways_in(visits_.size(), ways_in_);
        std::vector<bool> hopeful(visits_.size());
        for (std::vector<std::uint32_t> stack = wins_; !stack.empty();) {
            const std::uint32_t visit = stack.back();
            stack.pop_back();
            if (!hopeful[visit]) {
                hopeful[visit] = true;
                stack.insert(stack.end(), ways_in[visit].begin(), ways_in[visit].end());
            }
        }
        return hopeful;
    }

    void find_loss(Verdict& verdict) const {
        const std::vector<bool> hopeful = hopeful_states();
        const Visit* lost = nullptr;
        for (std::size_t index = 0; index < visits_.size(); ++index) {
            const Visit& visit = visits_[index];
            if (!hopeful[index] && (lost == nullptr || visit.commitments < lost->commitments)) {
                lost = &visit;
            }
        }
        verdict.strands = lost == nullptr ? Answer::no : Answer::yes;
        for (; lost != nullptr && lost->previous != none; lost = &visits_[lost->previous]) {
            if (lost->commitments > visits_[lost->previous].commitments) {
                verdict.losing_order.push_back(lost->state->region);
            }
        }
        std::reverse(verdict.losing_order.begin(), verdict.losing_order.end());
    }

    const Graph& graph_;
    Budget budget_;
    Lists edges_;
    Lists pickups_;
    std::vector<bool> exits_;
    std::vector<bool> entered_;
    std::unordered_map<State, std::uint32_t, StateHash> numbers_;
    std::vector<Visit> visits_;
    std::deque<std::uint32_t> queue_;
    Lists::Entries ways_in_;
    std::vector<std::uint32_t> wins_;
};

} // namespace

Verdict search_every_state(const Graph& graph, std::int64_t budget) {
    return EveryState(graph, budget).search();
}

} // namespace curio::dungeon::proof
