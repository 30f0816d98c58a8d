// How each effect looks, from its start to its end.
#pragma once

#include "rules/observe.hpp"
#include "rules/pacing.hpp"

namespace curio::first_person {

class Staging;
struct Effect;

struct Act {
    int length_ms = 0;
    /// `progress` runs from 0 up to 1.
    void (*play)(Staging& staging, const Effect& effect, double progress) = nullptr;
    /// The World is ahead of the picture. Until the act starts, this shows things as they were.
    void (*await)(Staging& staging, const Effect& effect) = nullptr;
};

struct Effect {
    Act act;
    std::int64_t start_ms = 0;
    rules::Event event;
    /// Where a flight begins.
    rules::Launch launch;
};

namespace acts {

// In blows.cpp.
extern const Act slash;
extern const Act flinch;
extern const Act dodge;
extern const Act lunge;
extern const Act death;
extern const Act wound;
extern const Act mend;
/// Has the event's thing stand where it was.
void stand(Staging& staging, const Effect& effect);

// In missiles.cpp.
Act flight(int length_ms);
extern const Act impact;
extern const Act blast;
void shot_in_the_air(Staging& staging, const rules::ThingState& shot);

// In spikes.cpp.
extern const Act spikes_rise;
extern const Act spikes_sink;

} // namespace acts
} // namespace curio::first_person
