#include "playtest/tables.hpp"

#include <fmt/format.h>

namespace curio::playtest {
namespace {

/// Lines up the rows that `rows_of` gives for each summary, by their labels.
template <typename RowsOf>
Table table_of(Table table, Summaries summaries, RowsOf rows_of) {
    const std::size_t width = table.columns.size();
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        for (const Row& row : rows_of(summaries[i])) {
            auto same = std::find_if(table.rows.begin(), table.rows.end(),
                                     [&](const Row& other) { return other.label == row.label; });
            if (same == table.rows.end()) {
                same = table.rows.insert(
                    same, {row.label, std::vector(width * summaries.size(), Figure{"-"})});
            }
            std::copy(row.figures.begin(), row.figures.end(),
                      same->figures.begin() + static_cast<std::ptrdiff_t>(i * width));
        }
    }
    return table;
}

Figure number(std::int64_t value) {
    return {std::to_string(value)};
}

Figure share_of(double share) {
    return {percent(share), share};
}

std::vector<Row> endings(const Summary& summary) {
    const auto row = [&](const char* label, int count) {
        return Row{label, {number(count), share_of(summary.share(count))}};
    };
    return {row("won", summary.won), row("lost", summary.lost), row("stuck", summary.stuck)};
}

std::vector<Row> spreads(const Summary& summary) {
    const auto row = [](const char* label, const Spread& spread) {
        return Row{label,
                   {{fmt::format("{:.1f}", spread.mean())},
                    number(spread.percentile(10)),
                    number(spread.percentile(50)),
                    number(spread.percentile(90))}};
    };
    return {row("score", summary.score), row("gold banked", summary.banked),
            row("turns", summary.turns)};
}

auto tallies(std::vector<Tally> Summary::*field) {
    return [field](const Summary& summary) {
        int total = 0;
        for (const Tally& tally : summary.*field) {
            total += tally.count;
        }
        std::vector<Row> rows;
        for (const Tally& tally : summary.*field) {
            rows.push_back({tally.what,
                            {number(tally.count),
                             share_of(tally.count / static_cast<double>(total)),
                             {std::to_string(tally.seed)}}});
        }
        return rows;
    };
}

std::vector<Row> levels(const Summary& summary) {
    std::vector<Row> rows;
    rows.reserve(summary.levels.size());
    for (const LevelSummary& level : summary.levels) {
        rows.push_back(
            {level.name, {share_of(summary.share(level.reached)), number(level.deaths)}});
    }
    return rows;
}

std::vector<Row> items(const Summary& summary) {
    std::vector<Row> rows;
    for (const ItemSummary& item : summary.items) {
        const auto rate = [](int won, int runs) {
            return Figure{runs == 0 ? "-" : percent(won / static_cast<double>(runs))};
        };
        const int others = static_cast<int>(summary.runs.size()) - item.runs;
        Figure lift{"-"};
        if (item.lift) {
            lift = {fmt::format("{:+.0f} ±{:.0f}", *item.lift * 100, item.margin * 100), item.lift};
        }
        rows.push_back({item.upgrade ? item.name + " (upgrade)" : item.name,
                        {{percent(summary.share(item.runs))},
                         rate(item.won, item.runs),
                         rate(summary.won - item.won, others),
                         lift}});
    }
    return rows;
}

/// Where every death ends its run, the two tables would be one.
bool losses_are_deaths(const Summary& summary) {
    return std::equal(
        summary.losses.begin(), summary.losses.end(), summary.deaths.begin(), summary.deaths.end(),
        [](const Tally& a, const Tally& b) { return a.what == b.what && a.count == b.count; });
}

std::string verdict(Summaries summaries) {
    std::vector<std::string> ranges;
    for (const Summary& summary : summaries) {
        const auto [low, high] = summary.win_interval();
        ranges.push_back(fmt::format("{} to {}", percent(low), percent(high)));
    }
    std::string text =
        fmt::format("The true win rate is likely {}.", fmt::join(ranges, ", against "));
    if (const auto seed = summaries.back().best_seed) {
        text += fmt::format(" The best win is seed {}.", *seed);
    }
    return text;
}

} // namespace

std::string percent(double share) {
    return fmt::format("{:.1f}%", share * 100);
}

std::string headline(const Summary& summary) {
    const std::vector<Run>& runs = summary.runs;
    const std::string_view bot = name_of(summary.trial.style);
    return runs.size() == 1 ? fmt::format("1 run by the {} bot, on seed {}", bot, runs.front().seed)
                            : fmt::format("{} runs by the {} bot, on seeds {}..{}", runs.size(),
                                          bot, runs.front().seed, runs.back().seed);
}

std::string balance_of(const Summary& summary) {
    const std::vector<std::string>& overrides = summary.trial.overrides;
    return overrides.empty() ? "as written" : fmt::format("{}", fmt::join(overrides, " "));
}

std::vector<Table> tables_of(Summaries summaries) {
    const std::vector<std::string> counted{"runs", "share", "seed"};
    std::vector<Table> tables{
        table_of({"Endings", {"runs", "share"}, {}, verdict(summaries)}, summaries, endings),
        table_of({"Scores and length", {"mean", "10%", "median", "90%"}}, summaries, spreads),
        table_of({"Errors", counted}, summaries, tallies(&Summary::errors)),
        table_of({"Stuck", counted, {}, "To see one, play it again with --seed N --record F."},
                 summaries, tallies(&Summary::snags)),
        table_of({"Causes of death", {"deaths", "share", "seed"}}, summaries,
                 tallies(&Summary::deaths))};
    if (!std::all_of(summaries.begin(), summaries.end(), losses_are_deaths)) {
        tables.push_back(
            table_of({"Causes of loss", counted}, summaries, tallies(&Summary::losses)));
    }
    tables.push_back(table_of({"Levels", {"reached", "deaths"}}, summaries, levels));
    tables.push_back(
        table_of({"Items",
                  {"had by", "won with", "without", "lift"},
                  {},
                  "Lift is the points of win rate gained, among runs that got equally far."},
                 summaries, items));
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

} // namespace curio::playtest
