#include "dungeon/proof/furniture/range.hpp"

namespace curio::dungeon::proof {
namespace {

/// Every footing that can be come to with the flags as they are, breadth first.
class Flood {
public:
    struct Step {
        std::uint32_t from;
        std::uint32_t move;
        /// `none` for a move that is shut, or that picks something up.
        std::uint32_t to;
    };

    Flood(const Network& net, const State& state, Home home, Budget& budget)
        : net_(net), state_(state), home_(home), budget_(budget) {
        number(state.footing);
        for (std::uint32_t next = 0; next < footings.size() && !budget.spent(); ++next) {
            const auto moves = net.moves_from[footings[next].place];
            budget.spend(8 + 4 * moves.size());
            for (std::uint32_t move : moves) {
                try_move(next, move);
            }
        }
    }

    /// Which footings lead back to the first.
    std::vector<bool> returning() const {
        Lists::Entries entries;
        for (const Step& step : steps) {
            if (step.to != none) {
                entries.emplace_back(step.to, step.from);
            }
        }
        const Lists ways_in(footings.size(), entries);
        std::vector<bool> found(footings.size());
        found[0] = true;
        for (std::vector<std::uint32_t> stack{0}; !stack.empty();) {
            const std::uint32_t to = stack.back();
            stack.pop_back();
            for (std::uint32_t from : ways_in[to]) {
                if (!found[from]) {
                    found[stack.emplace_back(from)] = true;
                }
            }
        }
        return found;
    }

    std::vector<Footing> footings;
    std::vector<Step> steps;
    bool wins = false;

private:
    std::uint32_t number(const Footing& footing) {
        std::vector<std::uint32_t>& numbers = numbers_[footing.wires];
        if (numbers.empty()) {
            numbers.assign(net_.size(), none);
            budget_.spend(net_.size() / 2 + 50);
        }
        if (numbers[footing.place] == none) {
            numbers[footing.place] = static_cast<std::uint32_t>(footings.size());
            footings.push_back(footing);
        }
        return numbers[footing.place];
    }

    void try_move(std::uint32_t from, std::uint32_t index) {
        const Move& move = net_.moves[index];
        if (move.way == Way::win || (move.way == Way::homecoming && home_ == Home::is_a_way_out)) {
            wins = wins || !move.barred || state_.all_up(net_.goal);
            return;
        }
        const Wires wires = footings[from].wires;
        const Place& place = net_.places[move.to];
        const bool free = (move.way != Way::walk || is_open(place, state_, wires)) &&
                          !has_pickup(net_, place, state_);
        steps.push_back(
            {from, index, free ? number({move.to, wires_after(net_, move, wires)}) : none});
    }

    const Network& net_;
    const State& state_;
    Home home_;
    Budget& budget_;
    std::map<Wires, std::vector<std::uint32_t>> numbers_;
};

/// Whether one step undoes a move, but for what it picked up.
bool steps_back(const Network& net, const State& state, const Choice& choice) {
    const Move& move = net.moves[choice.index];
    const Place& from = net.places[move.from];
    return move.way == Way::walk && from.plate == none && !carries_away(from.thing.kind) &&
           is_open(from, state, choice.from.wires);
}

} // namespace

Range range_of(const Network& net, const State& state, Home home, Budget& budget) {
    const Flood flood(net, state, home, budget);
    const std::vector<bool> returning = flood.returning();
    Range range{.wins = flood.wins};
    // Within a range it makes no difference where a door is unlocked, or a thing taken, from.
    std::vector<bool> offered(net.size() + net.gains.size());
    const auto is_new = [&](std::size_t index) {
        return !offered[index] && (offered[index] = true);
    };
    for (std::size_t index = 0; index < flood.footings.size(); ++index) {
        if (!returning[index]) {
            continue;
        }
        const Footing& footing = range.footings.emplace_back(flood.footings[index]);
        for (std::uint32_t gain : net.gains_in[footing.place]) {
            if (!state.all_up(net.gains[gain].raises) && is_new(net.size() + gain)) {
                range.gains.push_back({footing, Choice::To::take, gain});
            }
        }
    }
    for (const Flood::Step& step : flood.steps) {
        if (!returning[step.from] || (step.to != none && returning[step.to])) {
            continue;
        }
        const Move& move = net.moves[step.move];
        const Place& place = net.places[move.to];
        const Choice choice{flood.footings[step.from], Choice::To::move, step.move};
        if (move.way != Way::walk || is_open(place, state, choice.from.wires)) {
            if (step.to != none || !steps_back(net, state, choice)) {
                range.leaks.push_back(choice);
            } else if (is_new(move.to)) {
                range.gains.push_back(choice);
            }
        } else if (!state.up(place.lock) && is_new(move.to)) {
            range.locks.push_back({choice.from, Choice::To::unlock, move.to});
        } else if (!state.up(place.gate) && is_new(move.to)) {
            range.gates.push_back(place.gate);
        }
    }
    return range;
}

std::vector<Choice> way_to(const Network& net, const State& state, Home home, const Footing& goal) {
    if (state.footing == goal) {
        return {};
    }
    Budget unlimited(INT64_MAX);
    const Flood flood(net, state, home, unlimited);
    // Steps are in the order of the flood, so the first into a footing is the one that found it.
    std::vector<const Flood::Step*> found_by(flood.footings.size());
    for (auto step = flood.steps.rbegin(); step != flood.steps.rend(); ++step) {
        if (step->to != none) {
            found_by[step->to] = &*step;
        }
    }
    std::vector<Choice> way;
    auto at =
        static_cast<std::size_t>(std::ranges::find(flood.footings, goal) - flood.footings.begin());
    for (; at != 0; at = found_by.at(at)->from) {
        way.push_back(
            {flood.footings[found_by.at(at)->from], Choice::To::move, found_by[at]->move});
    }
    return {way.rbegin(), way.rend()};
}

} // namespace curio::dungeon::proof
