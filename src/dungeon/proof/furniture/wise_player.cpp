#include "dungeon/proof/furniture/wise_player.hpp"

#include <unordered_set>

namespace curio::dungeon::proof {
namespace {

/// Whether a key lies just behind a door, so that opening it costs nothing.
bool repays(const Network& net, const State& state, const Choice& door) {
    const Place& before = net.places[door.from.place];
    const auto has_key = [&](std::uint32_t move) {
        const Region room = net.moves[move].to;
        const auto gains = net.gains_in[room];
        return net.moves[move].way == Way::walk && net.places[room].thing.kind == Kind::prop &&
               net.places[room].stem == door.index &&
               std::any_of(gains.begin(), gains.end(), [&](std::uint32_t gain) {
                   return net.gains[gain].key && !state.all_up(net.gains[gain].raises);
               });
    };
    return before.thing.kind == Kind::prop &&
           std::ranges::any_of(net.moves_from[door.index], has_key);
}

/// Does all that can't be regretted, and returns the range after it.
Range gather(const Network& net, State& state, Home home, Budget& budget) {
    for (;;) {
        Range range = range_of(net, state, home, budget);
        if (budget.spent() || (range.wins && home == Home::is_a_way_out)) {
            return range;
        }
        for (const Choice& gain : range.gains) {
            state = after(net, std::move(state), gain);
        }
        if (!range.gains.empty()) {
            continue;
        }
        const auto door = std::ranges::find_if(
            range.locks, [&](const Choice& lock) { return repays(net, state, lock); });
        if (state.keys <= 0 || door == range.locks.end()) {
            return range;
        }
        state = after(net, std::move(state), *door);
    }
}

std::vector<Choice> wise_choices(const State& state, const Range& range, const Outlook& outlook) {
    std::vector<Choice> choices;
    std::ranges::copy_if(range.locks, std::back_inserter(choices), [&](const Choice& lock) {
        return state.keys > 0 && !outlook.sunk(lock.index);
    });
    choices.insert(choices.end(), range.leaks.begin(), range.leaks.end());
    return choices;
}

} // namespace

bool Hope::remains(State state, int depth) {
    const Range range = gather(net_, state, Home::is_a_way_out, budget_);
    if (range.wins || !budget_.allows(depth)) {
        return range.wins;
    }
    const Outlook outlook(net_, state, Alike::in_ends, budget_);
    std::string signature = outlook.signature(range.footings);
    if (const auto known = known_.find(signature); known != known_.end()) {
        return known->second;
    }
    // No choice can be taken back, so the search never meets a state that it is still judging.
    const bool hopeful =
        std::ranges::any_of(wise_choices(state, range, outlook), [&](const Choice& choice) {
            return !budget_.spent() && remains(after(net_, state, choice), depth + 1);
        });
    known_.emplace(std::move(signature), hopeful);
    return hopeful;
}

std::vector<std::uint32_t> sinks_before(const Network& net, const State& state, const Range& range,
                                        const Outlook& outlook) {
    std::vector<std::uint32_t> sinks(net.size(), none);
    for (const Footing& footing : range.footings) {
        sinks[footing.place] = 0;
    }
    for (auto index = net.branches.rbegin(); index != net.branches.rend(); ++index) {
        const Place& place = net.places[*index];
        if (outlook.sunk(*index) && sinks[place.stem] != none) {
            sinks[*index] = sinks[place.stem] + (state.up(place.lock) ? 0 : 1);
        }
    }
    return sinks;
}

Tour tour_from(const Network& net, const State& state, Budget budget) {
    Tour tour{std::vector<bool>(net.size())};
    const auto done = [&] {
        return tour.wins && std::ranges::all_of(net.prizes, [&](const Prize& prize) {
                   return tour.reaches(prize.places);
               });
    };
    std::unordered_set<std::string> seen;
    for (std::vector<State> stack{state}; !stack.empty() && !done();) {
        State here = std::move(stack.back());
        stack.pop_back();
        const Range range = gather(net, here, Home::is_a_level, budget);
        if (budget.spent()) {
            tour.complete = false;
            break;
        }
        const Outlook outlook(net, here, Alike::in_ends, budget);
        tour.wins = tour.wins || range.wins;
        const std::vector<std::uint32_t> sinks = sinks_before(net, here, range, outlook);
        for (Region place = 0; place < net.size(); ++place) {
            tour.reached[place] =
                tour.reached[place] || std::cmp_less_equal(sinks[place], here.keys);
        }
        if (seen.insert(outlook.signature(range.footings)).second) {
            for (const Choice& choice : wise_choices(here, range, outlook)) {
                stack.push_back(after(net, here, choice));
                budget.spend(net.flags + 50);
            }
        }
    }
    return tour;
}

} // namespace curio::dungeon::proof
