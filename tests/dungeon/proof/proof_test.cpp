#include "dungeon/proof/proof.hpp"

#include "dungeon/proof/careless_maps.hpp"
#include "dungeon/text_map.hpp"
#include "support/errors.hpp"

#include <fmt/core.h>

namespace curio::test {
namespace {

using namespace dungeon;

std::vector<Finding> findings_in(const std::string& map) {
    return prove(read_text_map(map, "map.txt"));
}

/// "strands 6,2; cupboard 1,1"
std::string summary(const std::vector<Finding>& findings) {
    std::string text;
    for (const Finding& it : findings) {
        text +=
            fmt::format("{}{} {},{}", text.empty() ? "" : "; ", name_of(it.kind), it.at.x, it.at.y);
    }
    return text;
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

/// A corridor with keys at its head, and each arm leading off it.
std::string hub(int keys, const std::vector<std::pair<std::string, int>>& arms) {
    std::string map = "@" + repeated("k", keys) + "\n";
    for (const auto& [arm, count] : arms) {
        map += repeated(".\n." + arm + "\n", count);
    }
    return map;
}

TEST(Proof, FollowsTheDefinitionsInTheCorners) {
    const std::pair<std::string, std::string> cases[] = {
        {"@..", "unwinnable 0,0"},
        {"@>$", "unreachable 2,0"},       // Nobody walks through an exit,
        {"@k>+$", "unreachable 4,0"},     // or opens a door from one,
        {"$+k@>", ""},                    // but a player may put off leaving.
        {"@k+>", ""},                     // An exit is floor,
        {"@k>.\n#.+.", "bypassed 2,1"},   // so a space runs on through it.
        {">@k+", "cupboard 3,0"},         // All outside the map is wall.
        {"@kk++>", ""},                   // A lock is an open neighbour,
        {"@k.>\n.++.", ""},               // but not floor.
        {"@kk+.+>", ""},                  // An empty space with two locks is a passage.
        {">@k+m0^'", "cupboard 3,0"},     // Only keys and treasure are worth a key.
        {"@>#.+.", "cupboard 4,0"},       // Locks are judged though out of reach,
        {"@>#.+\n###..", "bypassed 4,0"}, // and a bypassed lock is no cupboard.
        {">@k+$+$", "unreachable 6,0"},   // One key opens one door,
        {"$+k@+$\n###>", ""},             // but either one;
        {"@aA.A>", ""},                   // and a gate key is kept.
        {"@bA>", "unwinnable 0,0"},
        {"k.@+>\n.+###", "strands 1,1; bypassed 1,1"}, // Even a pointless door takes a key.
    };
    for (const auto& [map, expected] : cases) {
        EXPECT_EQ(summary(findings_in(map)), expected) << map;
    }
}

TEST(Proof, NamesTheDoorThatLosesAndTheDoorThatIsDenied) {
    EXPECT_TRUE(says(findings_in("$+@k+kk+>").at(0).message,
                     "open the door at 1,0 and no key is left for 4,0."));
    EXPECT_TRUE(says(findings_in("$+$+@kk+a\n####A\n####>").at(0).message,
                     "open the doors at 3,0 then 1,0 and no key is left for 7,0."));
}

TEST(Proof, ALosingOrderEndsWhenTheGameIsLostNotWhenTheKeysRunOut) {
    const Finding finding = findings_in("$+@kk+.+>").at(0);
    EXPECT_EQ(finding.losing_order, (std::vector<Point>{{1, 0}}));
    EXPECT_TRUE(says(finding.message, "no key is left for 7,0."));
}

TEST(Proof, JudgesThingsThatShareACellOrLieInAWall) {
    Level level = read_text_map("@k+.>#", "map.txt");
    for (int x : {5, 4, 2}) {
        level.things.push_back({default_thing(Kind::treasure), {x, 0}});
    }
    EXPECT_EQ(summary(prove(level)), "unreachable 5,0");
    level.cells[{3, 0}].solid = true;
    EXPECT_EQ(summary(prove(level)),
              "unwinnable 0,0; unreachable 4,0; unreachable 5,0; cupboard 2,0");
}

TEST(Proof, DecidesHubsOfThirtyDoorsInFewSteps) {
    const auto quickly = [](const std::string& map) {
        return prove(read_text_map(map, "map.txt"), {.budget = 2'000'000});
    };
    EXPECT_EQ(summary(quickly(hub(30, {{"+$", 29}, {"+>", 1}}))), "");
    EXPECT_EQ(summary(quickly(hub(2, {{"+k", 28}, {"+$", 1}, {"+>", 1}}))), "");
    EXPECT_EQ(summary(quickly(hub(2, {{"+k", 13}, {"+$", 13}, {"+.+.+.+>", 1}}))),
              "unwinnable 0,0");
    const std::vector<Finding> found = quickly(hub(8, {{"+k+$", 12}, {"+$", 5}, {"+>", 1}}));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].losing_order.size(), 5U + 2 * 3);
    EXPECT_FALSE(says(found[0].message, "shorter"));
}

TEST(Proof, DecidesCarelessMapsOfThirtyLocks) {
    Random random(4);
    for (int made = 0; made < 500; ++made) {
        const std::string map =
            made % 2 == 0 ? rooms_map(random, {6, 4}, 30) : noise_map(random, 30);
        ASSERT_FALSE(says(summary(findings_in(map)), "undecided")) << map;
    }
}

TEST(Proof, DecidesAWindingCorridorOfAHundredThousandLocks) {
    const std::string east = "." + repeated("k+", 500) + ".\n" + repeated("#", 1001) + ".\n";
    const std::string west = "." + repeated("+k", 500) + ".\n.\n";
    std::string map = "@a\n" + repeated(east + west, 100) + "A\n>\n";
    EXPECT_EQ(summary(findings_in(map)), "");
    map[map.rfind('k')] = '$';
    EXPECT_EQ(findings_in(map).at(0).kind, Flaw::unwinnable);
}

TEST(Proof, PastItsBudgetNeverCallsALevelSound) {
    const Level level = read_text_map(hub(30, {{"+$", 29}, {"+>", 1}}), "map.txt");
    const std::vector<Finding> findings = prove(level, {.budget = 10});
    EXPECT_EQ(summary(findings), "undecided 0,0");
    EXPECT_TRUE(says(findings.at(0).message, "whether some order of spending keys loses"));
}

} // namespace
} // namespace curio::test
