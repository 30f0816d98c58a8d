// What happened during a command, for views and sound to show.
#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <string>

namespace curio::rules {

enum class Happening : std::uint8_t {
    arrived,
    stepped,
    turned,
    blocked,
    opened,
    locked,
    picked_up,
    hit,
    died,
    won
};

struct Event {
    Happening what = Happening::stepped;
    Point cell;
    /// The name of the thing that it happened to, if any.
    std::string thing;
    int amount = 0;
};

} // namespace curio::rules
