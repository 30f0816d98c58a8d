// Maps of scattered obstacles, from bare to choked, with no wall round them.
#pragma once

#include "base/random.hpp"
#include "dungeon/obstacles.hpp"

namespace curio::test {

inline dungeon::Obstacles random_obstacles(Random& random, int longest_side) {
    dungeon::Obstacles obstacles(
        {random.between(1, longest_side), random.between(1, longest_side)});
    const int density = random.between(0, 45);
    for (Point at : points(obstacles.size())) {
        obstacles.set(at, random.percent(density));
    }
    return obstacles;
}

inline Point random_cell(Random& random, Size size) {
    return {random.below(size.width), random.below(size.height)};
}

} // namespace curio::test
