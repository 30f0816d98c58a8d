// How a bot behaves with a monster or its shots in sight.
#pragma once

#include "playtest/bots/mind.hpp"

namespace curio::playtest {

class Fighting {
public:
    /// Returns whether it has said where to go or stand. In free movement it may only have fired.
    bool fight(Mind& mind) { return mind.witness.on_grid() ? on_grid(mind) : freely(mind); }

private:
    bool on_grid(Mind& mind);
    bool freely(Mind& mind);

    rules::Ticks dodged_at_ = -1000;
    /// In free movement it keeps to one way for a turn, which is about a person's reaction time.
    Point footwork_;
    rules::Ticks footwork_until_ = 0;
    rules::Ticks backs_off_until_ = 0;
    rules::Id foe_ = rules::nobody;
    rules::Ticks aimed_at_ = -1000;
};

} // namespace curio::playtest
