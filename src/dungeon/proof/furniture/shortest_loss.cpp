// Every choice in order of the deeds that it takes, until one loses.
#include "dungeon/proof/furniture/careless_player.hpp"

#include <deque>
#include <unordered_set>

namespace curio::dungeon::proof {
namespace {

/// All that can be done from the places that mere walking leads to, short of getting out.
std::vector<Choice> choices_near(const Network& net, const State& state, const Outlook& outlook) {
    std::vector<Choice> choices;
    std::vector<bool> seen(net.size());
    std::vector<Region> places{state.footing.place};
    seen[places[0]] = true;
    for (std::size_t next = 0; next < places.size(); ++next) {
        const Footing from{places[next], state.footing.wires};
        for (std::uint32_t gain : net.gains_in[from.place]) {
            if (!state.all_up(net.gains[gain].raises)) {
                choices.push_back({from, Choice::To::take, gain});
            }
        }
        for (std::uint32_t index : net.moves_from[from.place]) {
            const Move& move = net.moves[index];
            const Place& place = net.places[move.to];
            if (move.way == Way::win || move.way == Way::homecoming) {
                continue;
            }
            if (move.way == Way::walk && !is_open(place, state, from.wires)) {
                if (!state.up(place.lock) && state.keys > 0) {
                    choices.push_back({from, Choice::To::unlock, move.to});
                }
            } else if (move.way != Way::walk || outlook.zone(move.to) != outlook.zone(from.place)) {
                choices.push_back({from, Choice::To::move, index});
            } else if (!seen[move.to]) {
                seen[places.emplace_back(move.to)] = true;
            }
        }
    }
    return choices;
}

} // namespace

void shorten(const Network& net, Loss& loss, std::int64_t steps) {
    Budget budget(steps);
    Hope hope(net, budget);
    std::unordered_set<std::string> seen;
    // By the number of deeds.
    std::vector<std::deque<Loss>> queues(loss.deeds.size() + 1);
    queues[0].push_back({Answer::yes, {}, first_state(net), true});
    for (std::size_t deeds = 0; deeds < loss.deeds.size(); ++deeds) {
        for (auto& queue = queues[deeds]; !queue.empty(); queue.pop_front()) {
            const Loss& game = queue.front();
            const Outlook outlook(net, game.state, Alike::in_deeds, budget);
            if (!seen.insert(outlook.signature({&game.state.footing, 1})).second) {
                continue;
            }
            const bool hopeful = hope.remains(game.state);
            if (budget.spent()) {
                return;
            }
            if (!hopeful) {
                loss = game;
                return;
            }
            for (const Choice& choice : choices_near(net, game.state, outlook)) {
                Loss next = game;
                next.state = after(net, std::move(next.state), choice, &next.deeds);
                budget.spend(net.flags + 24 * next.deeds.size() + 100);
                if (next.deeds.size() < loss.deeds.size()) {
                    queues[next.deeds.size()].push_back(std::move(next));
                }
            }
        }
    }
    loss.shortest = true;
}

} // namespace curio::dungeon::proof
