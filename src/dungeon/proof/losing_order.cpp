#include "dungeon/proof/losing_order.hpp"

#include "dungeon/proof/reach.hpp"

#include <map>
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
    bool loses_in(int doors) {
        seen_ = {};
        return explore(doors, 0);
    }

private:
    bool explore(int doors, int depth) {
        // A door costs at most a key, so whoever can win without that many keys is safe.
        play_.add_keys(-doors);
        const Answer safe = can_win(play_);
        play_.add_keys(doors);
        if (safe != Answer::no || doors == 0) {
            return safe == Answer::no;
        }
        std::unordered_set<std::uint32_t> tried;
        const std::size_t mark = play_.mark();
        for (Region door : play_.doors()) {
            if (!play_.budget().allows(depth)) {
                break;
            }
            if (shapes_[door] != none && !tried.insert(shapes_[door]).second) {
                continue;
            }
            play_.open(door);
            if (seen_.insert(play_.signature()).second && explore(doors - 1, depth + 1)) {
                return true;
            }
            play_.go_back(mark);
        }
        return false;
    }

    Play& play_;
    std::vector<std::uint32_t> shapes_;
    std::unordered_set<std::string> seen_;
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
