// The proof of whole games against a search of cells that prunes nothing.
#include "support/brute_dungeon.hpp"
#include "support/careless_games.hpp"

#include <gtest/gtest.h>

namespace curio::test {
namespace {

using namespace dungeon;

void compare(const Dungeon& game, std::map<std::string, int>& tally) {
    constexpr std::size_t most_states = 4000;
    BruteDungeon touring(game, false);
    const auto tours = touring.play(most_states);
    if (!tours.complete()) {
        return;
    }
    BruteDungeon escaping(game, true);
    const auto at_home = game.home ? std::optional(escaping.play(most_states)) : std::nullopt;
    const auto& escapes = at_home ? *at_home : tours;

    bool winnable = true;
    int loss = -1;
    std::set<Where> unreachable;
    for (const Finding& finding : prove(game)) {
        ASSERT_NE(finding.kind, Flaw::undecided) << text_of(game);
        winnable = winnable && finding.kind != Flaw::unwinnable;
        if (finding.kind == Flaw::unreachable) {
            unreachable.insert(where({finding.level, finding.at}));
        } else if (finding.kind == Flaw::strands) {
            loss = static_cast<int>(finding.deeds.size());
            EXPECT_TRUE(escaping.loses(escapes, finding.deeds)) << text_of(game) << finding.message;
        }
    }
    EXPECT_EQ(winnable, tours.winnable()) << text_of(game);
    EXPECT_EQ(loss, tours.winnable() ? escapes.shortest_loss() : -1) << text_of(game);
    EXPECT_EQ(unreachable, touring.unreachable()) << text_of(game);
    ++tally[!winnable ? "unwinnable" : loss < 0 ? "safe" : loss < 3 ? "strands" : "strands late"];
    ++tally[unreachable.empty() ? "all reached" : "unreachable"];
}

template <typename Change>
void compare_many(int count, int spare_keys, Change change) {
    std::map<std::string, int> tally;
    Random random(
        static_cast<std::uint64_t>(count + testing::UnitTest::GetInstance()->random_seed() *
                                               GTEST_FLAG_GET(shuffle) * 100'000));
    for (int made = 0; made < count && !testing::Test::HasFailure(); ++made) {
        Dungeon game = careless_game(random, 3, spare_keys);
        change(game, random);
        compare(game, tally);
    }
    for (const char* sort :
         {"unwinnable", "safe", "strands", "strands late", "all reached", "unreachable"}) {
        EXPECT_GT(tally[sort], count / 500) << "too few games are " << sort;
    }
}

TEST(FurnitureAndBruteForce, AgreeOnCarelessGames) {
    compare_many(4000, 0, [](Dungeon&, Random&) {});
}

TEST(FurnitureAndBruteForce, AgreeOnGamesWithKeysToCarryAndWaste) {
    compare_many(1500, 4, [](Dungeon&, Random&) {});
}

TEST(FurnitureAndBruteForce, AgreeOnGamesWithAHomeOrALeaveToGo) {
    compare_many(2000, 2, [](Dungeon& game, Random& random) {
        game.may_leave_at_exits = random.percent(50);
        if (random.percent(80)) {
            game.home = random.below(static_cast<int>(game.levels.size()));
        }
    });
}

TEST(FurnitureOnASmallBudget, IsRightOrSaysUndecided) {
    Random random(3);
    int undecided = 0;
    for (int made = 0; made < 1500; ++made) {
        const Dungeon game = careless_game(random, 3);
        const auto flaws = [&](std::int64_t budget) {
            std::set<std::pair<Flaw, Where>> found;
            for (const Finding& it : prove(game, {budget})) {
                const bool placed = it.kind != Flaw::strands && it.kind != Flaw::undecided;
                found.emplace(it.kind, placed ? where({it.level, it.at}) : Where{});
            }
            return found;
        };
        const auto all = flaws(INT32_MAX);
        auto some = flaws(random.below(6000));
        const bool gave_up = some.erase({Flaw::undecided, {}}) > 0;
        undecided += gave_up ? 1 : 0;
        ASSERT_TRUE(gave_up ? std::ranges::includes(all, some) : all == some) << text_of(game);
    }
    EXPECT_GT(undecided, 100);
}

} // namespace
} // namespace curio::test
