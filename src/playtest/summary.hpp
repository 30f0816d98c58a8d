// Many runs, added up.
#pragma once

#include "playtest/run.hpp"

namespace curio::playtest {

struct Spread {
    /// In order. Never empty.
    std::vector<int> values;
    std::int64_t total = 0;

    double mean() const { return static_cast<double>(total) / static_cast<double>(values.size()); }
    int percentile(std::size_t percent) const {
        return values[(values.size() - 1) * percent / 100];
    }
};

/// How often something came about, and the first seed that shows it.
struct Tally {
    std::string what;
    int count = 0;
    std::uint64_t seed = 0;
};

struct LevelSummary {
    std::string name;
    /// By how many runs.
    int reached = 0;
    int deaths = 0;
    std::map<Point, int> deaths_at;
};

struct ItemSummary {
    std::string name;
    bool upgrade = false;
    /// The runs that had one, and how many of those won.
    int runs = 0;
    int won = 0;
    std::int64_t used = 0;
    /// How much likelier a win is for having found it, from -1 to 1, and the 95% margin of that.
    /// Whoever lives longer finds more, so this compares only runs that got through the same level
    /// with it and without it. Nothing if there are too few of either.
    std::optional<double> lift;
    double margin = 0;
};

struct Summary {
    Trial trial;
    std::vector<Run> runs;
    int won = 0;
    int lost = 0;
    int stuck = 0;
    Spread score;
    Spread turns;
    Spread banked;
    /// Commonest first.
    std::vector<Tally> losses;
    std::vector<Tally> deaths;
    std::vector<Tally> snags;
    std::vector<Tally> errors;
    /// In the game's order.
    std::vector<LevelSummary> levels;
    /// Those that surely matter most come first.
    std::vector<ItemSummary> items;
    /// The win with the best score.
    std::optional<std::uint64_t> best_seed;

    double share(int count) const { return count / static_cast<double>(runs.size()); }
    /// Wilson's 95% interval for the share of runs that are won.
    std::pair<double, double> win_interval() const;
};

/// Requires at least one run.
Summary summarise(Trial trial, std::vector<Run> runs);

} // namespace curio::playtest
