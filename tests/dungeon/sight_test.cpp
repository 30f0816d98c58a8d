#include "dungeon/sight.hpp"

#include "dungeon/random_obstacles.hpp"
#include "dungeon/text_map.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace curio::test {
namespace {

using namespace dungeon;

/// Follows one ray, to a point `aside` cells from the middle of `to`, across rows or columns.
bool ray_is_clear(const Obstacles& obstacles, Point from, Point to, bool across_rows,
                  double aside) {
    const Point offset = to - from;
    const int ahead = across_rows ? offset.y : offset.x;
    const double slope = ((across_rows ? offset.x : offset.y) + aside) / std::abs(ahead);
    for (int row = 1; row < std::abs(ahead); ++row) {
        const auto column = static_cast<int>(std::lround(slope * row));
        const int forward = ahead < 0 ? -row : row;
        if (obstacles.blocks(from +
                             (across_rows ? Point{column, forward} : Point{forward, column}))) {
            return false;
        }
    }
    return std::abs(slope) <= 1;
}

/// Sight by rays instead of shadows: to just beside a clear cell's middle, or to any part of an
/// obstacle.
bool rays_see(const Obstacles& obstacles, Point from, Point to) {
    std::vector<double> asides{-1e-6, 1e-6};
    for (int part = 0; part < 400 && obstacles.blocks(to); ++part) {
        asides.push_back((part + 0.5001) / 400 - 0.5);
    }
    return from == to || std::any_of(asides.begin(), asides.end(), [&](double aside) {
               return (to.y != from.y && ray_is_clear(obstacles, from, to, true, aside)) ||
                      (to.x != from.x && ray_is_clear(obstacles, from, to, false, aside));
           });
}

TEST(Sight, APillarThrowsAShadow) {
    const Level level = read_text_map("#########\n"
                                      "#.......#\n"
                                      "#@.#....#\n"
                                      "#.......#\n"
                                      "#########\n",
                                      "map.txt");
    Sight sight;
    sight.look(obstacles_to_sight(level), level.start, 20);
    std::string view;
    for (Point at : points(level.cells.size())) {
        view += !sight.sees(at) ? ' ' : level.solid(at) ? '#' : '.';
        view += at.x == 8 ? "\n" : "";
    }
    EXPECT_EQ(view, "######## \n"
                    "#.....   \n"
                    "#..#     \n"
                    "#.....   \n"
                    "######## \n");
}

TEST(Sight, AgreesWithRays) {
    Random random(1);
    Sight sight;
    for (int made = 0; made < 1000; ++made) {
        const Obstacles obstacles = random_obstacles(random, 14);
        const Point eye = random_cell(random, obstacles.size());
        const int radius = random.between(0, 16);
        sight.look(obstacles, eye, radius);
        for (Point at : points(Rect{-1, -1, 16, 16})) {
            const bool expected = obstacles.size().contains(at) &&
                                  std::hypot(at.x - eye.x, at.y - eye.y) <= radius + 1e-9 &&
                                  rays_see(obstacles, eye, at);
            ASSERT_EQ(sight.sees(at), expected) << "map " << made << ", " << at.x << "," << at.y;
        }
    }
}

TEST(Sight, IsSymmetricBetweenClearCells) {
    Random random(2);
    Sight there;
    Sight back;
    for (int made = 0; made < 300; ++made) {
        Obstacles obstacles = random_obstacles(random, 40);
        const Point eye = random_cell(random, obstacles.size());
        obstacles.set(eye, false);
        there.look(obstacles, eye, 25);
        for (Point at : points(obstacles.size())) {
            back.look(obstacles, at, 25);
            ASSERT_TRUE(obstacles.blocks(at) || there.sees(at) == back.sees(eye)) << "map " << made;
        }
    }
}

TEST(Sight, ReachesAcrossTheLargestMapAndSeesNothingFromOffIt) {
    const Obstacles field({1024, 1024});
    Sight sight;
    sight.look(field, {0, 0}, INT32_MAX);
    EXPECT_TRUE(sight.sees({1023, 1023}));
    sight.look(field, {-1, 0}, 5);
    EXPECT_FALSE(sight.sees({0, 0}));
}

TEST(Obstacles, APondStopsFeetButNotEyes) {
    Level level = read_text_map("@.#", "map.txt");
    level.cells[{1, 0}].solid = true;
    EXPECT_TRUE(obstacles_to_walking(level).blocks({1, 0}));
    EXPECT_FALSE(obstacles_to_sight(level).blocks({1, 0}));
    EXPECT_TRUE(obstacles_to_sight(level).blocks({2, 0}));
}

} // namespace
} // namespace curio::test
