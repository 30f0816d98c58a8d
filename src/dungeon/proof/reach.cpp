// Putting off a door until it is needed never hurts. So the best games are made of errands: chains
// of doors that each end at a key or a flag, and a last chain to the goal. Only those are tried.
#include "dungeon/proof/reach.hpp"

#include <unordered_set>

namespace curio::dungeon::proof {
namespace {

class Errands {
public:
    /// Stops when `enough` of the goals have been reached.
    Errands(Play& play, const std::vector<Region>& goals, std::size_t enough)
        : play_(play), plan_(play.plan()), goals_(goals), wanted_(plan_.size()), missing_(enough) {
        for (Region goal : goals) {
            wanted_[goal] = true;
        }
        const std::size_t mark = play.mark();
        explore(0);
        play.go_back(mark);
    }

    bool satisfied() const { return missing_ == 0; }
    bool reached(Region goal) const { return !wanted_[goal]; }

private:
    void explore(int depth) {
        open_doors_that_repay();
        if (!seen_.insert(play_.signature()).second) {
            return;
        }
        tick_off_goals();
        if (satisfied() || play_.keys() <= 0 || !play_.budget().allows(depth)) {
            return;
        }
        std::vector<Region> gains;
        for (Region region = 0; region < plan_.size(); ++region) {
            if (plan_[region].keys > 0 || play_.raises_flag(region)) {
                gains.push_back(region);
            }
        }
        const std::vector<std::uint32_t> distances = play_.doors_to(gains, bad_bargains());
        const auto keys_in_hand = [&] { return play_.keys(); };
        play_.try_chains(distances, keys_in_hand, [&, before = play_.gains()] {
            if (play_.gains() == before) {
                return Then::go_deeper;
            }
            explore(depth + 1);
            return satisfied() ? Then::stop : Then::turn_back;
        });
    }

    /// Whether every way into this place uses up a key that could be saved by being there already.
    bool is_private(Region place) const {
        const auto sides = plan_.neighbours[place];
        play_.budget().spend(sides.size());
        return !plan_[place].door && plan_[place].gate == none &&
               std::all_of(sides.begin(), sides.end(), [&](Region side) {
                   return plan_[side].stem == place || plan_[place].stem == side ||
                          (plan_[side].plain_door && plan_.neighbours[side].size() == 2);
               });
    }

    /// A door with a key just behind it costs nothing, unless that key could be had more cheaply.
    void open_doors_that_repay() {
        for (std::size_t since = 0; since < play_.mark() && play_.keys() > 0;) {
            for (Region door : play_.doors(std::exchange(since, play_.mark()))) {
                const auto sides = plan_.neighbours[door];
                if (std::any_of(sides.begin(), sides.end(), [&](Region side) {
                        return !play_.entered(side) && plan_[side].keys > 0 && is_private(side);
                    })) {
                    play_.open(door);
                }
            }
        }
    }

    /// The keys in hand pay for the last chain, whichever goal it leads to.
    void tick_off_goals() {
        const std::vector<std::uint32_t> distances = play_.doors_to(play_.doors());
        for (Region goal : goals_) {
            if (wanted_[goal] && !satisfied() &&
                (play_.entered(goal) || std::cmp_less_equal(distances[goal], play_.keys()))) {
                wanted_[goal] = false;
                --missing_;
            }
        }
    }

    /// The doors to branches that hold no goal and no flag, and can't give more than they take.
    std::vector<bool> bad_bargains() const {
        std::vector<bool> bad(plan_.size());
        std::vector<bool> needed = wanted_;
        std::vector<int> profit(plan_.size());
        for (Region region : plan_.branches) {
            const FloorPlan::Place& place = plan_[region];
            profit[region] += place.keys - (place.door ? 1 : 0);
            profit[place.stem] += std::max(0, profit[region]);
            if (needed[region] || play_.raises_flag(region)) {
                needed[place.stem] = true;
            } else {
                bad[region] = place.door && profit[region] <= 0;
            }
        }
        play_.budget().spend(3 * plan_.size());
        return bad;
    }

    Play& play_;
    const FloorPlan& plan_;
    const std::vector<Region>& goals_;
    std::vector<bool> wanted_;
    std::size_t missing_;
    std::unordered_set<std::string> seen_;
};

} // namespace

Answer can_win(Play& play) {
    if (play.won() || play.keys() <= 0) {
        return play.won() ? Answer::yes : Answer::no;
    }
    std::vector<Region> exits;
    for (Region region = 0; region < play.plan().size(); ++region) {
        if (play.plan()[region].exit) {
            exits.push_back(region);
        }
    }
    if (Errands(play, exits, 1).satisfied()) {
        return Answer::yes;
    }
    return play.budget().spent() ? Answer::unknown : Answer::no;
}

std::vector<Answer> can_reach(Play& play, const std::vector<Region>& goals) {
    std::vector<Region> distinct = goals;
    std::sort(distinct.begin(), distinct.end());
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    const Errands errands(play, distinct, distinct.size());
    const Answer otherwise = play.budget().spent() ? Answer::unknown : Answer::no;
    std::vector<Answer> answers(goals.size());
    std::transform(goals.begin(), goals.end(), answers.begin(),
                   [&](Region goal) { return errands.reached(goal) ? Answer::yes : otherwise; });
    return answers;
}

} // namespace curio::dungeon::proof
