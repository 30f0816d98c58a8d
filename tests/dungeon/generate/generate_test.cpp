#include "dungeon/generate/generate.hpp"

#include "dungeon/proof/proof.hpp"
#include "dungeon/text_map.hpp"
#include "inspection.hpp"
#include "support/brute_force.hpp"
#include "support/errors.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace curio::test {
namespace {

using namespace dungeon;
using testing::IsEmpty;

class EveryStyle : public testing::TestWithParam<Style> {
protected:
    static Recipe recipe(Size size, int locks = 0, int gates = 0) {
        return {.style = GetParam(), .size = size, .locks = locks, .gates = gates};
    }

    static std::string text_of(const Recipe& recipe, std::uint64_t seed) {
        return write_text_map(generate(recipe, seed));
    }

    /// Returns the level's text.
    static std::string expect_sound(const Recipe& recipe, std::uint64_t seed) {
        SCOPED_TRACE(fmt::format("--size {}x{} --locks {} --gates {} --loops {} --seed {}",
                                 recipe.size.width, recipe.size.height, recipe.locks, recipe.gates,
                                 recipe.loops, seed));
        const Level level = generate(recipe, seed);
        std::string text = write_text_map(level);
        EXPECT_THAT(broken_rules(text, recipe), IsEmpty());
        EXPECT_THAT(prove(level), IsEmpty());
        // The text would hide two things on one cell.
        EXPECT_EQ(read_text_map(text, "level").things, level.things);
        return text;
    }
};

INSTANTIATE_TEST_SUITE_P(Generate, EveryStyle,
                         testing::Values(Style::rooms, Style::maze, Style::caves, Style::templates),
                         [](const auto& style) {
                             return std::string(style_names[static_cast<std::size_t>(style.param)]);
                         });

TEST_P(EveryStyle, PassesTheRulesTheProofAndTheBruteForce) {
    Random random(1);
    for (std::uint64_t seed = 1; seed <= 150 && !HasFailure(); ++seed) {
        const Size size{random.between(20, 48), random.between(20, 36)};
        const int gates = random.between(0, 3);
        Recipe asked = recipe(size, random.between(0, 8 - gates), gates);
        asked.loops = 50 * random.between(0, 2);
        EXPECT_THAT(BruteForce(expect_sound(asked, seed)).kinds(), IsEmpty()) << seed;
    }
}

TEST_P(EveryStyle, MeetsAnyCountOfLocksUpToTheMostThatFit) {
    Random random(2);
    for (std::uint64_t seed = 1; seed <= 300 && !HasFailure(); ++seed) {
        const Size size{random.between(least_generated_side, 60), random.between(13, 40)};
        const int most = most_locks(size);
        const int total = seed % 2 == 0 ? most : random.between(0, most);
        const int gates = random.between(0, total);
        expect_sound(recipe(size, total - gates, gates), seed);
    }
}

TEST_P(EveryStyle, HoldsAtTheLargestAndThinnestSizes) {
    expect_sound(recipe({1024, 1024}, 300, 4), 1);
    expect_sound(recipe({1024, 20}, 40, 4), 1);
    expect_sound(recipe({20, 1024}, most_locks({20, 1024})), 1);
}

TEST_P(EveryStyle, LocksBothTheWayOnAndSideRooms) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        EXPECT_EQ(optional_locks(text_of(recipe({20, 20}, 2), seed)), 1) << seed;
        const int optional = optional_locks(text_of(recipe({80, 50}, 8), seed));
        EXPECT_THAT(optional, testing::AllOf(testing::Ge(2), testing::Le(5))) << seed;
    }
}

TEST_P(EveryStyle, HasLoopsAndEverySortOfThing) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const std::string text = text_of(recipe({80, 50}, 2, 1), seed);
        EXPECT_GT(loops_in(text), 0) << seed;
        for (const char* glyph : {"m", "$", "^", "0"}) {
            EXPECT_GT(count_of(text, glyph), 0) << glyph << seed;
        }
    }
}

TEST_P(EveryStyle, EachSeedAndDepthHasItsOwnLevel) {
    std::set<std::string> levels;
    Recipe asked = recipe({40, 25}, 1);
    for (asked.depth = 1; asked.depth <= 5; ++asked.depth) {
        for (std::uint64_t seed : {0ULL, 1ULL, 2ULL, 1ULL << 32, ~0ULL}) {
            levels.insert(text_of(asked, seed));
        }
    }
    EXPECT_EQ(levels.size(), 25U);
}

// Small crowded maps are the ones whose first drafts are thrown away.
TEST_P(EveryStyle, StepsShowOnlyTheDraftThatWasKept) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const std::vector<Step> steps = generate_steps(recipe({20, 20}, 3, 1), seed);
        std::string names;
        for (const Step& step : steps) {
            names += fmt::format(" {}", step.pass);
        }
        EXPECT_EQ(names, (GetParam() == Style::templates ? " templates" : " plots") +
                             std::string(" route locks loops carve doors ends keys vaults stock"));
        EXPECT_EQ(steps.back().level, generate(recipe({20, 20}, 3, 1), seed));
    }
}

TEST_P(EveryStyle, RefusesOneLockTooManyAndSaysHowManyFit) {
    const std::string error = error_from([] { generate(recipe({20, 20}, 5, 4), 1); });
    EXPECT_TRUE(says(error, "9 locks and gates don't fit in 20x20"));
    EXPECT_TRUE(says(error, "at most 8"));
    EXPECT_TRUE(says(error, "25x25"));
}

TEST(Generate, AMazeWithNoBraidingHasFewerLoopsAndOneFullyBraidedHasMore) {
    const auto loops_at = [](int loops) {
        return loops_in(write_text_map(generate({.style = Style::maze, .loops = loops}, 1)));
    };
    EXPECT_EQ(loops_at(0), 0);
    EXPECT_GT(loops_at(50), 10);
    EXPECT_GT(loops_at(100), loops_at(50));
}

TEST(Generate, TheStartFacesOpenFloor) {
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
        const Level level = generate({.style = Style::maze, .size = {20, 20}}, seed);
        EXPECT_FALSE(level.solid(level.start + step(level.facing)));
    }
}

TEST(Generate, RefusesWhatMakesNoSense) {
    constexpr int huge = std::numeric_limits<int>::max();
    const std::pair<Recipe, std::string> cases[] = {
        {{.size = {12, 50}}, "size"},   {{.size = {80, 1025}}, "size"},
        {{.size = {-5, huge}}, "size"}, {{.locks = -1}, "locks"},
        {{.gates = -1}, "gates"},       {{.locks = huge, .gates = huge}, "locks"},
        {{.depth = 0}, "depth"}};
    for (const auto& [recipe, field] : cases) {
        EXPECT_EQ(refusal(recipe).value_or(Refusal{}).field, field);
    }
}

} // namespace
} // namespace curio::test
