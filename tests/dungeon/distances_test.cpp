#include "dungeon/distances.hpp"

#include "dungeon/random_obstacles.hpp"
#include "dungeon/text_map.hpp"

#include <gtest/gtest.h>

namespace curio::test {
namespace {

using namespace dungeon;

constexpr int far = 1'000'000;

/// Distances with no queue: lower each cell to one more than a neighbour until nothing changes.
Grid<int> relaxed(const Obstacles& obstacles, const std::vector<Point>& goals) {
    Grid<int> distances(obstacles.size(), far);
    for (Point goal : goals) {
        distances[goal] = 0;
    }
    for (Grid<int> before; before != distances;) {
        before = distances;
        for (Point at : points(obstacles.size())) {
            for (Facing facing : facings) {
                const int by_there = distances.value_or(at + step(facing), far) + 1;
                distances[at] = std::min(distances[at], obstacles.blocks(at) ? far : by_there);
            }
        }
    }
    return distances;
}

TEST(DistanceMap, AgreesWithRelaxationHoweverItIsReused) {
    Random random(1);
    DistanceMap map;
    for (int made = 0; made < 400; ++made) {
        Obstacles obstacles = random_obstacles(random, 24);
        for (int turn = 0; turn < 5; ++turn) {
            obstacles.set(random_cell(random, obstacles.size()), random.percent(50));
            std::vector<Point> goals;
            for (int count = random.below(4); count > 0; --count) {
                goals.push_back(random_cell(random, obstacles.size()));
            }
            const int range = random.percent(50) ? random.below(12) : DistanceMap::any_range;
            map.measure(obstacles, goals, range);
            const Grid<int> expected = relaxed(obstacles, goals);
            for (Point at : points(obstacles.size())) {
                ASSERT_EQ(map.at(at).value_or(far), expected[at] <= range ? expected[at] : far);
            }
        }
    }
}

TEST(DistanceMap, APathIsAsLongAsItsDistanceAndNeverCrossesAnObstacle) {
    Random random(2);
    DistanceMap map;
    for (int made = 0; made < 1000; ++made) {
        Obstacles obstacles = random_obstacles(random, 24);
        const Point goal = random_cell(random, obstacles.size());
        Point at = random_cell(random, obstacles.size());
        obstacles.set(goal, false);
        obstacles.set(at, false);
        map.measure(obstacles, goal);
        const std::vector<Point> path = map.path_from(at);
        ASSERT_EQ(std::ssize(path), map.at(at).value_or(0));
        for (Point next : path) {
            ASSERT_EQ(std::abs(next.x - at.x) + std::abs(next.y - at.y), 1);
            ASSERT_FALSE(obstacles.blocks(next));
            at = next;
        }
        ASSERT_TRUE(path.empty() || at == goal);
    }
}

TEST(DistanceMap, LeadsAMonsterRoundACornerFromTheCellThatItBlocks) {
    const Level level = read_text_map("m#@\n"
                                      "...\n",
                                      "map.txt");
    Obstacles obstacles = obstacles_to_walking(level);
    obstacles.set({0, 0}, true);
    DistanceMap map;
    map.measure(obstacles, level.start);
    EXPECT_EQ(map.step_from({0, 0}), Facing::south);
    EXPECT_EQ(map.path_from({0, 0}), (std::vector<Point>{{0, 1}, {1, 1}, {2, 1}, {2, 0}}));
    EXPECT_EQ(map.step_from(level.start), std::nullopt);
}

TEST(DistanceMap, ForgetsOldMarksWhenItsCounterRunsOut) {
    Obstacles obstacles({1024, 1024});
    obstacles.set({2, 0}, true);
    obstacles.set({0, 1}, true);
    obstacles.set({1, 1}, true);
    DistanceMap map;
    map.measure(obstacles, {9, 9});
    // Each takes a million of the counter's four thousand million.
    for (int turn = 0; turn < 9000; ++turn) {
        map.measure(obstacles, {turn % 2, 0});
        ASSERT_EQ(map.at({0, 0}), turn % 2);
        ASSERT_EQ(map.at({9, 9}), std::nullopt);
    }
}

TEST(DistanceMap, KnowsNothingBeforeItMeasuresOrFromAGoalOffTheMap) {
    DistanceMap map;
    EXPECT_EQ(map.at({0, 0}), std::nullopt);
    map.measure(Obstacles({3, 3}), {3, 0});
    EXPECT_EQ(map.at({2, 0}), std::nullopt);
}

} // namespace
} // namespace curio::test
