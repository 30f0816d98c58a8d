#include "dungeon/proof/losing_order.hpp"

#include "dungeon/proof/reach.hpp"
#include "dungeon/proof/waste.hpp"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace curio::dungeon::proof {
namespace {

/// Numbers the branches so that two that play alike get the same number.
std::vector<std::uint32_t> shapes_of(const FloorPlan& plan) {
    std::vector<std::uint32_t> shapes(plan.size(), none);
    std::map<std::vector<std::uint32_t>, std::uint32_t> known;
    for (Region region : plan.branches) {
        const FloorPlan::Place& place = plan[region];
        std::vector<std::uint32_t> shape;
        for (Region side : plan.neighbours[region]) {
            if (side != place.stem) {
                shape.push_back(shapes[side]);
            }
        }
        std::sort(shape.begin(), shape.end());
        shape.push_back(none);
        shape.insert(shape.end(), plan.raises[region].begin(), plan.raises[region].end());
        shape.insert(shape.end(), {place.gate, static_cast<std::uint32_t>(place.keys),
                                   (place.door ? 1U : 0U) + (place.exit ? 2U : 0U)});
        shapes[region] = known.emplace(std::move(shape), known.size()).first->second;
    }
    return shapes;
}

/// Looks for a losing order of a given length, where none is shorter.
class OrderSearch {
public:
    explicit OrderSearch(Play& play) : play_(play), shapes_(shapes_of(play.plan())) {}

    /// If so, the play is left at its end.
    bool loses_in(int doors, int depth = 0) {
        int& safe_for = safe_for_.try_emplace(play_.signature(), -1).first->second;
        if (safe_for >= doors) {
            return false;
        }
        const bool first_visit = std::exchange(safe_for, doors) < 0;
        // A door costs at most a key, so whoever can win without that many keys is safe.
        play_.add_keys(-doors);
        const Answer safe = can_win(play_);
        play_.add_keys(doors);
        if (safe != Answer::no) {
            return false;
        }
        std::vector<Region> choices = play_.doors();
        const auto idle = std::stable_partition(choices.begin(), choices.end(),
                                                [&](Region door) { return leads_on(door); });
        // Doors to nowhere new might as well come last.
        if (choices.end() - idle >= doors) {
            std::for_each(idle, idle + doors, [&](Region door) { play_.open(door); });
            return true;
        }
        choices.erase(idle, choices.end());
        if (first_visit && waste_ceiling(play_) < play_.keys()) {
            safe_for = INT32_MAX;
            return false;
        }
        return try_each(choices, doors, depth);
    }

private:
    bool leads_on(Region door) const {
        const auto sides = play_.plan().neighbours[door];
        return !play_.plan()[door].plain_door ||
               std::any_of(sides.begin(), sides.end(),
                           [&](Region it) { return !play_.entered(it); });
    }

    bool try_each(const std::vector<Region>& choices, int doors, int depth) {
        std::unordered_set<std::uint32_t> tried;
        const std::size_t mark = play_.mark();
        for (Region door : choices) {
            const bool twin = shapes_[door] != none && !tried.insert(shapes_[door]).second;
            if (twin || !play_.budget().allows(depth)) {
                continue;
            }
            play_.open(door);
            if (loses_in(doors - 1, depth + 1)) {
                return true;
            }
            play_.go_back(mark);
        }
        return false;
    }

    Play& play_;
    std::vector<std::uint32_t> shapes_;
    /// By signature: how many more doors are known not to lose the game.
    std::unordered_map<std::string, int> safe_for_;
};

void replay(Play& play, std::span<const Region> order) {
    for (Region door : order) {
        play.open(door);
    }
}

/// Drops the doors that were opened after the game was already lost.
void trim(const FloorPlan& plan, std::vector<Region>& order, Budget budget) {
    for (std::size_t hopeful = 0; hopeful + 1 < order.size() && !budget.spent();) {
        const std::size_t middle = (hopeful + order.size()) / 2;
        Play play(plan, budget);
        replay(play, std::span(order).first(middle));
        if (can_win(play) == Answer::no) {
            order.resize(middle);
        } else {
            hopeful = middle;
        }
    }
}

/// The doors between the player and an exit, with those on the way to the flags that it takes.
std::vector<Region> way_out(Play& play) {
    const FloorPlan& plan = play.plan();
    const std::size_t mark = play.mark();
    for (std::size_t since = 0; since < play.mark() && !play.won();) {
        replay(play, play.doors(std::exchange(since, play.mark())));
    }
    const std::vector<Region>& trail = play.trail();
    std::vector<Region> sources(plan.flags);
    Region exit = plan.start;
    for (auto region = trail.rbegin(); region != trail.rend(); ++region) {
        exit = plan[*region].exit ? *region : exit;
        for (Flag flag : plan.raises[*region]) {
            sources[flag] = *region;
        }
    }
    std::vector<bool> needed(plan.size());
    needed[exit] = true;
    std::vector<Region> doors;
    for (std::size_t when = trail.size(); when-- > mark;) {
        const Region region = trail[when];
        if (!needed[region]) {
            continue;
        }
        needed[play.way_into(region)] = true;
        if (plan[region].door) {
            doors.push_back(region);
        } else if (plan[region].gate != none) {
            needed[sources[plan[region].gate]] = true;
        }
    }
    play.go_back(mark);
    return {doors.rbegin(), doors.rend()};
}

Region first_door_denied(const FloorPlan& plan, const std::vector<Region>& order) {
    Budget unlimited(INT64_MAX);
    Play play(plan, unlimited);
    replay(play, order);
    for (Region door : way_out(play)) {
        if (play.keys() == 0) {
            return door;
        }
        play.open(door);
    }
    return none;
}

} // namespace

void explain_loss(const FloorPlan& plan, std::vector<Region> order, std::int64_t steps,
                  Verdict& verdict) {
    trim(plan, order, Budget(steps / 4));
    Budget budget(steps);
    Play play(plan, budget);
    OrderSearch search(play);
    for (int doors = 1; doors < std::ssize(order) && !budget.spent(); ++doors) {
        if (search.loses_in(doors)) {
            order = play.opened();
        }
    }
    verdict.shortest = !budget.spent();
    verdict.denied = first_door_denied(plan, order);
    verdict.losing_order = std::move(order);
}

} // namespace curio::dungeon::proof
