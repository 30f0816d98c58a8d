#include "check/sweep.hpp"

#include "support/errors.hpp"

#include <latch>

namespace curio::test {
namespace {

using namespace check;

/// A sweep that notes the seed of each finding in `reported`.
Sweep noting(std::vector<std::uint64_t>& reported, SeedRange seeds, unsigned threads) {
    const auto report = [&reported](const std::vector<Finding>& found, std::uint64_t) {
        for (const Finding& finding : found) {
            reported.push_back(finding.seed.value_or(0));
        }
    };
    const auto check = [](std::uint64_t seed) { return std::vector<Finding>{{.seed = seed}}; };
    return {seeds, check, report, threads};
}

TEST(Sweep, ReportsInOrderOfSeedThoughTheFirstFinishesLast) {
    std::vector<std::uint64_t> reported;
    std::latch others(5);
    Sweep sweep = noting(reported, {10, 15}, 3);
    sweep.check = [&, check = sweep.check](std::uint64_t seed) {
        seed == 10 ? others.wait() : others.count_down();
        return check(seed);
    };
    run(sweep);
    EXPECT_EQ(reported, (std::vector<std::uint64_t>{10, 11, 12, 13, 14, 15}));
}

TEST(Sweep, EndsOnTheLastSeedThereIs) {
    std::vector<std::uint64_t> reported;
    run(noting(reported, {UINT64_MAX - 1, UINT64_MAX}, 0));
    EXPECT_EQ(reported, (std::vector<std::uint64_t>{UINT64_MAX - 1, UINT64_MAX}));
}

TEST(Sweep, StopsAtTheFirstFailureHavingReportedAllBeforeIt) {
    std::vector<std::uint64_t> reported;
    Sweep sweep = noting(reported, {1, UINT64_MAX}, 4);
    sweep.check = [check = sweep.check](std::uint64_t seed) {
        return seed < 3 ? check(seed) : throw Error("seed " + std::to_string(seed));
    };
    EXPECT_EQ(error_from([&] { run(sweep); }), "seed 3");
    EXPECT_EQ(reported, (std::vector<std::uint64_t>{1, 2}));
}

TEST(SeedRange, IsTwoSeedsOrOne) {
    EXPECT_EQ(parse_seed_range("3..70", {}).first, 3U);
    EXPECT_EQ(parse_seed_range("3..70", {}).last, 70U);
    EXPECT_EQ(parse_seed_range("7", {}).last, 7U);
    const std::pair<std::string, std::string> faults[] = {
        {"1-5", "Write A..B"},   {"..5", "Write A..B"},  {"1...5", "Write A..B"},
        {"-1..5", "Write A..B"}, {"9..2", "Write 2..9"}, {"0..18446744073709551615", "never end"}};
    for (const auto& fault : faults) {
        EXPECT_TRUE(says(error_from([&] { parse_seed_range(fault.first, {}); }), fault.second));
    }
}

} // namespace
} // namespace curio::test
