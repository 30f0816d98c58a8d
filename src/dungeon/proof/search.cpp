#include "dungeon/proof/search.hpp"

#include "dungeon/proof/losing_order.hpp"
#include "dungeon/proof/reach.hpp"
#include "dungeon/proof/stuck.hpp"

namespace curio::dungeon::proof {
namespace {

/// What one thrifty game shows, which for a sound level is usually everything: `yes` for where it
/// went, and `no` for where it could not have gone with all the keys in the world.
std::vector<Answer> first_impressions(const FloorPlan& plan) {
    Budget unlimited(INT64_MAX);
    Play play(plan, unlimited);
    std::size_t afforded = SIZE_MAX;
    play.try_every_door(Taste::thrifty, [&](Region door) {
        if (play.keys() == 0) {
            afforded = std::min(afforded, play.mark());
        }
        play.open(door);
        return true;
    });
    std::vector<Answer> answers(plan.size(), Answer::no);
    for (std::size_t when = 0; when < play.mark(); ++when) {
        answers[play.trail()[when]] = when < afforded ? Answer::yes : Answer::unknown;
    }
    return answers;
}

Answer decide_winnable(const Graph& graph, const FloorPlan& plan, const std::vector<Answer>& known,
                       Budget budget) {
    Answer best = Answer::no;
    for (Region exit : graph.exits) {
        best = std::max(best, known[exit]);
    }
    if (best != Answer::unknown) {
        return best;
    }
    Play play(plan, budget);
    return can_win(play);
}

void decide_pickups(const Graph& graph, const FloorPlan& plan, std::vector<Answer> known,
                    Budget budget, Verdict& verdict) {
    std::vector<Region> doubtful;
    for (const Pickup& pickup : graph.pickups) {
        if (known[pickup.region] == Answer::unknown) {
            doubtful.push_back(pickup.region);
        }
    }
    if (!doubtful.empty()) {
        Play play(plan, budget);
        const std::vector<Answer> answers = can_reach(play, doubtful);
        for (std::size_t index = 0; index < doubtful.size(); ++index) {
            known[doubtful[index]] = answers[index];
        }
    }
    verdict.reached.reserve(graph.pickups.size());
    for (const Pickup& pickup : graph.pickups) {
        verdict.reached.push_back(known[pickup.region]);
    }
}

void decide_strands(const FloorPlan& plan, std::int64_t steps, Verdict& verdict) {
    Budget budget(steps);
    Play play(plan, budget);
    verdict.strands = get_stuck(play);
    if (verdict.strands == Answer::yes) {
        explain_loss(plan, play.opened(), steps, verdict);
    }
}

} // namespace

Verdict search(const Graph& graph, std::int64_t budget) {
    const std::optional<FloorPlan> plan = floor_plan_of(graph);
    if (!plan) {
        return search_every_state(graph, budget);
    }
    std::vector<Answer> known = first_impressions(*plan);
    Verdict verdict{.winnable = decide_winnable(graph, *plan, known, Budget(budget))};
    decide_pickups(graph, *plan, std::move(known), Budget(budget), verdict);
    if (verdict.winnable == Answer::yes) {
        decide_strands(*plan, budget, verdict);
    } else {
        verdict.strands = verdict.winnable;
    }
    return verdict;
}

} // namespace curio::dungeon::proof
