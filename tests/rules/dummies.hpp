#pragma once

#include <string>

namespace curio::test {

/// Rules that make `x` a monster that notices nothing and stays put, to be a target.
inline const std::string dummies = R"(
    things.dummy = { kind = "monster", hp = 50, sight = 0, speed = 0 }
    legend.x.thing = "dummy"
)";

} // namespace curio::test
