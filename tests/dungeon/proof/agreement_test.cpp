// The proof against searches that prune nothing.
#include "dungeon/proof/careless_maps.hpp"
#include "dungeon/proof/level_graph.hpp"
#include "dungeon/proof/proof.hpp"
#include "dungeon/proof/search.hpp"
#include "dungeon/text_map.hpp"
#include "support/brute_force.hpp"

#include <gtest/gtest.h>

namespace curio::test {
namespace {

using namespace dungeon;

/// Compares every finding, and counts the maps that had each kind.
void compare(const std::string& map, std::map<std::string, int>& tally) {
    const BruteForce expected(map);
    std::set<std::string> kinds;
    std::map<std::string, BruteForce::Spots> places;
    for (const Finding& finding : prove(read_text_map(map, "map.txt"))) {
        const std::string kind(name_of(finding.kind));
        kinds.insert(kind);
        if (finding.kind == Flaw::strands) {
            std::vector<BruteForce::Spot> order;
            for (Point door : finding.losing_order) {
                order.emplace_back(door.x, door.y);
            }
            EXPECT_TRUE(expected.loses(order)) << map << finding.message;
            EXPECT_EQ(std::ssize(order), expected.shortest_loss()) << map << finding.message;
            EXPECT_EQ(finding.message.find("the way out"), std::string::npos) << map;
        } else if (finding.kind != Flaw::unwinnable) {
            places[kind].emplace(finding.at.x, finding.at.y);
        }
    }
    EXPECT_EQ(kinds, expected.kinds()) << map;
    EXPECT_EQ(places, expected.places()) << map;
    for (const std::string& kind : kinds) {
        ++tally[kind];
    }
}

template <typename MakeMap>
void compare_many(int count, MakeMap make_map) {
    std::map<std::string, int> tally;
    Random random(1);
    for (int made = 0; made < count && !testing::Test::HasFailure(); ++made) {
        compare(make_map(random), tally);
    }
    for (const char* kind : {"unwinnable", "strands", "unreachable", "bypassed", "cupboard"}) {
        EXPECT_GT(tally[kind], count / 100) << "too few maps test " << kind;
        EXPECT_LT(tally[kind], count) << "every map has " << kind;
    }
}

TEST(ProofAndBruteForce, AgreeOnNoise) {
    compare_many(8000, [](Random& random) { return noise_map(random, 10); });
}

TEST(ProofAndBruteForce, AgreeOnLatticesOfRooms) {
    compare_many(4000, [](Random& random) {
        return rooms_map(random, {random.between(2, 5), random.between(1, 3)}, 11);
    });
}

TEST(PrunedSearch, AgreesWithVisitingEveryState) {
    Random random(2);
    int stranding = 0;
    for (int made = 0; made < 400; ++made) {
        const std::string map = rooms_map(random, {3, 2}, 3);
        const Level level = read_text_map(map, "map.txt");
        const proof::Graph graph = proof::graph_of(level, proof::Regions(level)).graph;
        const proof::Verdict pruned = proof::search(graph, INT32_MAX);
        const proof::Verdict whole = proof::search_every_state(graph, INT32_MAX);
        ASSERT_EQ(pruned.winnable, whole.winnable) << map;
        ASSERT_EQ(pruned.strands, whole.strands) << map;
        ASSERT_EQ(pruned.reached, whole.reached) << map;
        ASSERT_EQ(pruned.losing_order.size(), whole.losing_order.size()) << map;
        stranding += pruned.strands == proof::Answer::yes ? 1 : 0;
    }
    EXPECT_GT(stranding, 3);
}

TEST(ProofOnASmallBudget, IsRightOrSaysUndecided) {
    Random random(3);
    int undecided = 0;
    for (int made = 0; made < 2000; ++made) {
        const std::string map = rooms_map(random, {4, 3}, 14);
        const Level level = read_text_map(map, "map.txt");
        const auto flaws = [&](const ProofOptions& options) {
            std::set<std::pair<Flaw, Point>> found;
            for (const Finding& it : prove(level, options)) {
                found.emplace(it.kind, it.kind == Flaw::strands ? Point{} : it.at);
            }
            return found;
        };
        const auto all = flaws({});
        auto some = flaws({.budget = random.below(1500)});
        if (some.erase({Flaw::undecided, level.start}) == 0) {
            ASSERT_EQ(some, all) << map;
        } else {
            ++undecided;
            ASSERT_TRUE(std::includes(all.begin(), all.end(), some.begin(), some.end())) << map;
        }
    }
    EXPECT_GT(undecided, 100);
}

} // namespace
} // namespace curio::test
