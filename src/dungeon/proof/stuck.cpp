// A door takes only one key, so any set of doors that takes as many keys as it gives leaves the
// player with none at some point, in whatever order it is opened. That turns a search of orders
// into a search of sets. Flags tie distant doors together, so each chain of doors to a new flag is
// played out, and most_wasteful() answers for all that can be done between flags.
#include "dungeon/proof/stuck.hpp"

#include "dungeon/proof/waste.hpp"

#include <unordered_set>

namespace curio::dungeon::proof {
namespace {

/// Opens the doors that `allowed` names, but none that brings an exit within reach.
template <typename Allowed>
bool squander(Play& play, Allowed allowed) {
    const std::size_t beginning = play.mark();
    play.try_every_door(Taste::wasteful, [&](Region door) {
        const std::size_t mark = play.mark();
        if (allowed(door)) {
            play.open(door);
        }
        if (play.won()) {
            play.go_back(mark);
        }
        return play.keys() > 0 && !play.budget().spent();
    });
    if (play.keys() > 0) {
        play.go_back(beginning);
    }
    return play.keys() == 0;
}

bool explore(Play& play, std::unordered_set<std::string>& seen, int depth) {
    if (!play.budget().allows(depth) || !seen.insert(play.signature()).second) {
        return false;
    }
    const Waste waste = most_wasteful(play);
    if (waste.keys >= play.keys() && squander(play, [&](Region it) { return waste.doors[it]; })) {
        return true;
    }
    std::vector<Region> flags;
    for (Region region = 0; region < play.plan().size(); ++region) {
        if (play.raises_flag(region)) {
            flags.push_back(region);
        }
    }
    if (flags.empty() || waste_ceiling(play) < play.keys()) {
        return false;
    }
    const auto any_distance = [] { return INT32_MAX; };
    return play.try_chains(play.doors_to(flags), any_distance, [&, before = play.flags_raised()] {
        if (play.won()) {
            return Then::turn_back;
        }
        if (play.keys() == 0) {
            return Then::stop;
        }
        if (play.flags_raised() == before) {
            return Then::go_deeper;
        }
        return explore(play, seen, depth + 1) ? Then::stop : Then::turn_back;
    });
}

} // namespace

Answer get_stuck(Play& play) {
    if (play.won()) {
        return Answer::no;
    }
    std::unordered_set<std::string> seen;
    // One careless game first: on a great tangle of loops it finds what no exact search could.
    if (play.keys() == 0 || squander(play, [](Region) { return true; }) || explore(play, seen, 0)) {
        return Answer::yes;
    }
    return play.budget().spent() ? Answer::unknown : Answer::no;
}

} // namespace curio::dungeon::proof
