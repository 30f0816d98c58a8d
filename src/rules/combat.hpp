// The one formula for every blow, shot, trap and blast. It needs only adding, comparing and one
// remainder, so that a 6502 can share it.
#pragma once

#include <algorithm>

namespace curio::rules {

struct Odds {
    /// With the attacker's power added to both ends, and its aim to the accuracy.
    int least = 0;
    int most = 0;
    int accuracy = 100;
    /// The victim's.
    int guard = 0;
    int dodge = 0;
};

/// `hit_roll` is from 0 to 99.
constexpr bool hits(Odds odds, int hit_roll) {
    return hit_roll + odds.dodge < odds.accuracy;
}

/// `damage_roll` is any number from 0. A guard never stops the last point of a harmful blow.
constexpr int damage_of(Odds odds, int damage_roll) {
    const int rolled = odds.least + damage_roll % (odds.most - odds.least + 1);
    return rolled <= 0 ? 0 : std::max(1, rolled - odds.guard);
}

} // namespace curio::rules
