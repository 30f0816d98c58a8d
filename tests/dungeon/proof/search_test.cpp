// Graphs that no text map can spell: one-way edges, and flags that rise and fall.
#include "dungeon/proof/search.hpp"

#include "dungeon/proof/floor_plan.hpp"

#include <gtest/gtest.h>

namespace curio::dungeon::proof {
namespace {

class Search : public testing::Test {
protected:
    Search() { graph.exits = {exit}; }

    void join(Region a, Region b, Condition needs = {}) {
        graph.edges.push_back({a, b, needs});
        graph.edges.push_back({b, a, needs});
    }

    /// A door is a region of its own, as in a level.
    Region door(Region a, Region b, Condition needs) {
        const Region doorway = graph.add_region();
        for (Region side : {a, b}) {
            graph.edges.push_back({side, doorway, needs});
            graph.edges.push_back({doorway, side});
        }
        return doorway;
    }

    Verdict verdict() const { return search(graph, 1'000'000); }

    Graph graph;
    Region hall = graph.add_region();
    Region cellar = graph.add_region();
    Region exit = graph.add_region();
    Flag lever = graph.add_flag();
};

TEST_F(Search, APitIntoAPlaceWithNoWayOutStrands) {
    join(hall, exit);
    graph.edges.push_back({hall, cellar});
    graph.pickups = {{cellar}};
    EXPECT_EQ(verdict().winnable, Answer::yes);
    EXPECT_EQ(verdict().reached, std::vector{Answer::yes});
    EXPECT_EQ(verdict().strands, Answer::yes);
    EXPECT_EQ(verdict().losing_order, std::vector{cellar});
}

TEST_F(Search, ATeleporterBackMakesThePitSafe) {
    const Region tunnel = graph.add_region();
    join(hall, exit);
    join(cellar, tunnel);
    graph.edges.push_back({hall, cellar});
    graph.edges.push_back({tunnel, hall});
    EXPECT_EQ(verdict().strands, Answer::no);
}

TEST_F(Search, APitCannotBeClimbed) {
    join(cellar, exit);
    graph.edges.push_back({cellar, hall});
    EXPECT_EQ(verdict().winnable, Answer::no);
    EXPECT_EQ(verdict().strands, Answer::no);
}

TEST_F(Search, AKeyCanBeCarriedDownAPitOrLeftBehind) {
    graph.edges.push_back({hall, cellar});
    door(cellar, exit, {.unlocked = graph.add_flag()});
    graph.pickups = {{.region = hall, .keys = 1}};
    EXPECT_EQ(verdict().winnable, Answer::yes);
    EXPECT_EQ(verdict().losing_order, std::vector{cellar});
}

TEST_F(Search, ALeverOpensItsDoorUnlessItIsBehindIt) {
    join(hall, cellar, {.raised = lever});
    join(cellar, exit);
    graph.edges.push_back({cellar, cellar, {}, {.raise = lever}});
    EXPECT_EQ(verdict().winnable, Answer::no);
    graph.edges.push_back({hall, hall, {}, {.raise = lever}});
    EXPECT_EQ(verdict().winnable, Answer::yes);
    EXPECT_EQ(verdict().strands, Answer::no);
}

TEST_F(Search, APlateThatShutsTheWayOutStrandsUnlessALeverOpensItAgain) {
    join(hall, exit, {.lowered = lever});
    graph.edges.push_back({hall, cellar, {}, {.raise = lever}});
    graph.edges.push_back({cellar, hall});
    EXPECT_EQ(verdict().losing_order, std::vector{cellar});
    graph.edges.push_back({hall, hall, {.raised = lever}, {.lower = lever}});
    EXPECT_EQ(verdict().strands, Answer::no);
}

TEST_F(Search, NobodyWalksThroughAnExit) {
    join(hall, exit);
    join(exit, cellar);
    graph.pickups = {{cellar}};
    EXPECT_EQ(verdict().reached, std::vector{Answer::no});
}

TEST_F(Search, StairsAndLeversThatStayPulledArePrunedLikeAnyLevel) {
    join(hall, cellar);
    door(hall, exit, {.raised = lever});
    const Region lever_room = graph.add_region();
    const Region needed = door(cellar, lever_room, {.unlocked = graph.add_flag()});
    for (int side_room = 0; side_room < 200; ++side_room) {
        door(cellar, graph.add_region(), {.unlocked = graph.add_flag()});
    }
    graph.pickups = {{.region = hall, .keys = 20}, {.region = lever_room, .raise = lever}};
    EXPECT_TRUE(floor_plan_of(graph));
    EXPECT_EQ(verdict().losing_order.size(), 20U);
    EXPECT_EQ(verdict().denied, needed);
}

TEST_F(Search, TooManyStatesAreUnknown) {
    join(hall, exit);
    graph.edges.push_back({cellar, hall});
    graph.pickups.assign(30, {.region = hall, .keys = 1});
    graph.pickups.push_back({cellar});
    EXPECT_EQ(verdict().strands, Answer::unknown);
    EXPECT_EQ(verdict().reached.back(), Answer::unknown);
}

} // namespace
} // namespace curio::dungeon::proof
