// What can be done by a player who makes no mistakes: one who takes all that is in range before
// anything else, and never opens a sink.
#pragma once

#include "dungeon/proof/furniture/outlook.hpp"
#include "dungeon/proof/furniture/range.hpp"
#include "dungeon/proof/search.hpp"

#include <unordered_map>

namespace curio::dungeon::proof {

/// Whether a way out is left. It remembers its answers.
class Hope {
public:
    Hope(const Network& net, Budget& budget) : net_(net), budget_(budget) {}

    /// Means nothing once the budget is spent.
    bool remains(State state, int depth = 0);

private:
    const Network& net_;
    Budget& budget_;
    std::unordered_map<std::string, bool> known_;
};

struct Tour {
    /// By place. They need not all be reached in one game.
    std::vector<bool> reached;
    bool wins = false;
    /// False if the budget ran out, so that more may be possible.
    bool complete = true;

    bool reaches(const std::vector<Region>& places) const {
        return std::ranges::any_of(places, [&](Region place) { return reached[place]; });
    }
};

/// Goes everywhere, or until it has won and reached every prize.
Tour tour_from(const Network& net, const State& state, Budget budget);

/// For each place, the sinks to open on the way to it from the range; `none` if it takes more.
std::vector<std::uint32_t> sinks_before(const Network& net, const State& state, const Range& range,
                                        const Outlook& outlook);

} // namespace curio::dungeon::proof
