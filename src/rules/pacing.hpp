// A turn's events all happen at once. This spreads them over a moment, so that a shot flies before
// it lands and barrels go off one after another, and so that picture and sound agree on when.
#pragma once

#include "rules/event.hpp"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace curio::rules {

struct Launch {
    Point position;
    Id shooter = nobody;
    int delay_ms = 0;
};

struct Paced {
    int delay_ms = 0;
    /// For a shot that lands in a game of turns, where and when it set off.
    std::optional<Launch> launch;
};

class Pacing {
public:
    /// In real time, shots take their own time to fly.
    explicit Pacing(bool in_turns) : in_turns_(in_turns) {}

    /// One for each event. It must be given every batch, as a shot may land a turn after it is
    /// fired.
    std::vector<Paced> pace(std::span<const Event> events);

private:
    bool in_turns_;
    std::map<Id, Launch> flying_;
};

/// The events of the level that the player is now on.
std::span<const Event> since_arriving(std::span<const Event> events);

} // namespace curio::rules
