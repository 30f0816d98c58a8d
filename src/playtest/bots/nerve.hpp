// Push your luck: whether to go one level further, or turn back and bank.
#pragma once

#include "playtest/bots/mind.hpp"

namespace curio::playtest {

class Nerve {
public:
    /// Call with each of the news.
    void hear(const News& news);
    /// Call on reaching a level for the first time, and on coming home.
    void arrive(const Mind& mind);

    /// Cautious never does, and greedy always. Measured expects the next level to be like those so
    /// far, scaled by the game's [luck], and goes on if the likely gain outweighs the likely loss.
    bool goes_on(const Mind& mind) const;
    /// Whether it is too hurt to explore, and should make for a way out.
    static bool shaken(const Mind& mind);

    int trips() const { return trips_; }

private:
    /// In hundredths, as they would have been at a danger and a reward of 100%.
    struct Toll {
        std::int64_t damage = 0;
        std::int64_t gold = 0;
    };

    Toll this_level() const;

    int damage_ = 0;
    int gold_ = 0;
    int danger_ = 100;
    int reward_ = 100;
    bool away_ = false;
    Toll earlier_;
    int levels_ = 0;
    int trips_ = 0;
};

} // namespace curio::playtest
