#include "dungeon/generate/generate.hpp"
#include "dungeon/proof/proof.hpp"
#include "support/careless_games.hpp"

#include <gmock/gmock.h>

namespace curio::test {
namespace {

using namespace dungeon;
using testing::HasSubstr;

Level drawn(const std::string& text, std::map<Point, Details> details = {}) {
    Level level = read_text_map(text, "map.txt", furniture_legend());
    level.details = std::move(details);
    return level;
}

Details wired_to(Point door, std::optional<Signal> signal = {}) {
    return {.wires = {{"", door}}, .signal = signal};
}

std::string report(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& finding : findings) {
        text += std::string(name_of(finding.kind)) + ": " + finding.message + "\n";
    }
    return text;
}

TEST(Furniture, ALeverOpensItsDoorUnlessItIsShutInBehindIt) {
    EXPECT_EQ(report(prove(drawn("@L.W.>", {{{1, 0}, wired_to({3, 0})}}))), "");
    const auto findings = prove(drawn("@.W.L>", {{{4, 0}, wired_to({2, 0})}}));
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(findings[0].kind, Flaw::unwinnable);
    EXPECT_THAT(
        findings[0].message,
        HasSubstr("The lever at 4,0 is shut in behind its own door, the wired door at 2,0."));
    EXPECT_EQ(findings[1].at, (Point{4, 0}));
}

TEST(Furniture, ADoorWithNoWireIsNamed) {
    EXPECT_THAT(report(prove(drawn("$W@>"))), HasSubstr("No switch opens the wired door at 1,0."));
}

TEST(Furniture, APitIntoAPlaceWithNoWayOutStrandsUntilThereAreStairs) {
    const Level top = drawn("O@>", {{{0, 0}, {.to = Spot{"1", Point{0, 0}}}}});
    EXPECT_THAT(
        report(prove(joined({top, drawn("..#@>")}))),
        HasSubstr("strands: fall down the pit at 0,0 and the exit is out of reach for good."));
    EXPECT_EQ(report(prove(joined({top, drawn(".<#@>")}))), "");
}

TEST(Furniture, APlateThatShutsTheDoorBehindThePlayerStrands) {
    const Level level =
        drawn("$_W@>", {{{1, 0}, wired_to({2, 0}, Signal::close)}, {{2, 0}, {.open = true}}});
    EXPECT_THAT(report(prove(level)), HasSubstr("strands: step on the plate at 1,0 and"));
}

TEST(Furniture, ASideRoomBehindAGateThatThePlayerFellIntoStrands) {
    EXPECT_THAT(report(prove(drawn("$+A.k@>\n###O###", {{{3, 1}, {.to = Spot{"", Point{2, 0}}}}}))),
                HasSubstr("strands: fall down the pit at 3,1, then open the door at 1,0 and"));
}

TEST(Furniture, AKeyForTheNextLevelCanBeLeftBehindUnlessItLiesInTheWay) {
    EXPECT_EQ(report(prove(joined({drawn("@k>"), drawn("@+>")}))), "");
    EXPECT_THAT(report(prove(joined({drawn("k@>"), drawn("@+>")}))),
                HasSubstr("take the exit at 2,0 and the exit is out of reach for good. There is no "
                          "key for the door at 1,0 in \"1\"."));
    EXPECT_EQ(report(prove(joined({drawn("k@>"), drawn("<@+>")}))), "");
}

TEST(Furniture, AChestGivesItsKeyFromBesideIt) {
    EXPECT_EQ(report(prove(drawn("H@+>", {{{0, 0}, {.holds = default_thing(Kind::key)}}}))), "");
    EXPECT_THAT(report(prove(drawn("@+>H", {{{3, 0}, {.holds = default_thing(Kind::key)}}}))),
                HasSubstr("reaches the key in the chest at 3,0"));
}

TEST(Furniture, TheGoalsItemMustBeReachedAndAGoalMayNeedNoExit) {
    Dungeon game = joined({drawn("i#@>")});
    game.goal_items = {"idol"};
    EXPECT_THAT(report(prove(game)), HasSubstr("The goal needs the item \"idol\" at 0,0."));
    game = joined({drawn("i.@")});
    game.needs_exit = false;
    EXPECT_EQ(report(prove(game)), "");
}

TEST(Furniture, ARoomWithSomethingToUseIsNoCupboardAndAPitIsNoWayRound) {
    for (const char* map : {">@k+i", ">@k+.H", ">@k+.L", ">@k+.T", "@k+>\n#.O."}) {
        EXPECT_EQ(report(prove(drawn(map))), "") << map;
    }
    EXPECT_THAT(report(prove(drawn("@k+>\n#.S."))), HasSubstr("bypassed"));
}

/// Ten generated floors, and after every third a drawn one with a lever on the way, a lever to a
/// treasure, and a pit to the floor below.
std::vector<Level> deep_game(std::uint64_t seed, bool stairs, Signal way_on = Signal::open) {
    std::vector<Level> levels;
    for (int depth = 1; depth <= 10; ++depth) {
        levels.push_back(generate({.locks = 6, .gates = 1, .depth = depth}, seed));
        if (depth % 3 == 0) {
            levels.push_back(
                drawn("$W.L.@.L.W.>\n#####O######",
                      {{{3, 0}, wired_to({9, 0}, way_on)}, {{7, 0}, wired_to({1, 0})}}));
        }
    }
    for (std::size_t index = 1; stairs && index < levels.size(); ++index) {
        std::vector<Thing>& things = levels[index].things;
        const Point start = levels[index].start;
        things.insert(std::ranges::find_if(things, [&](const Thing& it) { return start < it.at; }),
                      {default_thing(Kind::stairs), start});
    }
    return levels;
}

TEST(Furniture, TenGeneratedFloorsWithPitsLeversAndStairsAreDecided) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        EXPECT_EQ(report(prove(joined(deep_game(seed, true)))), "") << seed;
        EXPECT_EQ(report(prove(joined(deep_game(seed, false)))), "") << seed;
    }
}

TEST(Furniture, AKeyCarriedUpstairsIsLostIfTheWayBackIsShutBeforeAFall) {
    EXPECT_THAT(report(prove(joined(deep_game(1, true, Signal::toggle)))),
                HasSubstr("pull the lever at 3,0, then fall down the pit at 5,1 and the exit is"));
}

TEST(Furniture, ATrapBelowTenGeneratedFloorsIsFound) {
    std::vector<Level> levels = deep_game(1, true);
    levels.push_back(drawn(".#T@>", {{{2, 0}, {.to = Spot{"", Point{0, 0}}}}}));
    const auto findings = prove(joined(levels));
    ASSERT_EQ(findings.size(), 1U) << report(findings);
    EXPECT_EQ(findings[0].kind, Flaw::strands);
    EXPECT_EQ(findings[0].deeds.back(), (Deed{Kind::teleporter, {13, {2, 0}}}));
}

} // namespace
} // namespace curio::test
