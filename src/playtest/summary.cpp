#include "playtest/summary.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace curio::playtest {
namespace {

constexpr double z95 = 1.96;
/// Less weight than ten runs against ten says nothing.
constexpr double least_weight = 5;

Spread spread_of(const std::vector<Run>& runs, int Run::*field) {
    Spread spread;
    for (const Run& run : runs) {
        spread.values.push_back(run.*field);
        spread.total += run.*field;
    }
    std::sort(spread.values.begin(), spread.values.end());
    return spread;
}

class Tallies {
public:
    void add(const std::string& what, const Run& run) {
        ++tallies_.try_emplace(what, Tally{what, 0, run.seed}).first->second.count;
    }

    std::vector<Tally> commonest_first() const {
        std::vector<Tally> all;
        all.reserve(tallies_.size());
        for (const auto& entry : tallies_) {
            all.push_back(entry.second);
        }
        std::stable_sort(all.begin(), all.end(),
                         [](const Tally& a, const Tally& b) { return a.count > b.count; });
        return all;
    }

private:
    std::map<std::string, Tally> tallies_;
};

std::vector<LevelSummary> levels_of(const game::Game& game, const std::vector<Run>& runs) {
    std::vector<LevelSummary> levels;
    std::map<std::string, std::size_t> index;
    for (const game::LevelPlan& plan : game.levels) {
        index[plan.name] = levels.size();
        levels.push_back({plan.name});
    }
    for (const Run& run : runs) {
        for (const std::string& name : std::set(run.levels.begin(), run.levels.end())) {
            ++levels[index.at(name)].reached;
        }
        for (const Death& death : run.deaths) {
            LevelSummary& level = levels[index.at(death.where.level)];
            ++level.deaths;
            ++level.deaths_at[death.where.cell];
        }
    }
    return levels;
}

struct Group {
    double runs = 0;
    double won = 0;

    double rate() const { return won / runs; }
    /// With a win and a loss added, so that a small group that all won is not taken as certain.
    double variance() const {
        const double rate = (won + 1) / (runs + 2);
        return rate * (1 - rate) / runs;
    }
};

/// The Mantel-Haenszel difference of win rates, with a stratum for each stage of a run.
void weigh(ItemSummary& item, const std::vector<Run>& runs) {
    std::vector<std::array<Group, 2>> stages;
    for (const Run& run : runs) {
        const auto find = std::find_if(run.finds.begin(), run.finds.end(), [&](const Find& found) {
            return found.name == item.name && found.upgrade == item.upgrade;
        });
        const bool won = run.ending == Ending::won;
        const int found_at = find == run.finds.end() ? INT32_MAX : find->stage;
        if (find != run.finds.end()) {
            ++item.runs;
            item.won += won ? 1 : 0;
            item.used += find->used;
        }
        for (int stage = 0; stage + 1 < std::ssize(run.levels) && stage <= found_at; ++stage) {
            stages.resize(std::max(stages.size(), static_cast<std::size_t>(stage) + 1));
            Group& group = stages[static_cast<std::size_t>(stage)][stage == found_at ? 1 : 0];
            group.runs += 1;
            group.won += won ? 1 : 0;
        }
    }
    double weights = 0;
    double difference = 0;
    double variance = 0;
    for (const auto& [without, with] : stages) {
        if (with.runs > 0 && without.runs > 0) {
            const double weight = with.runs * without.runs / (with.runs + without.runs);
            weights += weight;
            difference += weight * (with.rate() - without.rate());
            variance += weight * weight * (with.variance() + without.variance());
        }
    }
    if (weights >= least_weight) {
        item.lift = difference / weights;
        item.margin = z95 * std::sqrt(variance) / weights;
    }
}

std::vector<ItemSummary> items_of(const std::vector<Run>& runs) {
    std::set<std::pair<std::string, bool>> names;
    for (const Run& run : runs) {
        for (const Find& find : run.finds) {
            names.emplace(find.name, find.upgrade);
        }
    }
    std::vector<ItemSummary> items;
    for (const auto& [name, upgrade] : names) {
        weigh(items.emplace_back(ItemSummary{name, upgrade}), runs);
    }
    const auto surely = [](const ItemSummary& item) {
        return item.lift ? std::abs(*item.lift) - item.margin : -9;
    };
    std::stable_sort(items.begin(), items.end(),
                     [&](const auto& a, const auto& b) { return surely(a) > surely(b); });
    return items;
}

} // namespace

std::pair<double, double> Summary::win_interval() const {
    const auto count = static_cast<double>(runs.size());
    const double middle = (won + z95 * z95 / 2) / (count + z95 * z95);
    const double half =
        z95 * std::sqrt(won * (count - won) / count + z95 * z95 / 4) / (count + z95 * z95);
    return {std::max(0.0, middle - half), std::min(1.0, middle + half)};
}

Summary summarise(Trial trial, std::vector<Run> runs) {
    Summary summary{std::move(trial), std::move(runs)};
    Tallies losses;
    Tallies deaths;
    Tallies snags;
    Tallies errors;
    const Run* best = nullptr;
    for (const Run& run : summary.runs) {
        if (run.ending == Ending::won) {
            ++summary.won;
            best = best == nullptr || run.score > best->score ? &run : best;
        } else if (run.ending == Ending::lost) {
            ++summary.lost;
            losses.add(run.cause, run);
        } else {
            ++summary.stuck;
            snags.add(fmt::format("{}, on level \"{}\"", run.cause, run.end.level), run);
        }
        for (const Death& death : run.deaths) {
            deaths.add(death.cause, run);
        }
        if (!run.error.empty()) {
            errors.add(run.error, run);
        }
    }
    summary.best_seed = best != nullptr ? std::optional(best->seed) : std::nullopt;
    summary.score = spread_of(summary.runs, &Run::score);
    summary.turns = spread_of(summary.runs, &Run::turns);
    summary.banked = spread_of(summary.runs, &Run::banked);
    summary.losses = losses.commonest_first();
    summary.deaths = deaths.commonest_first();
    summary.snags = snags.commonest_first();
    summary.errors = errors.commonest_first();
    summary.levels = levels_of(*summary.trial.game, summary.runs);
    summary.items = items_of(summary.runs);
    return summary;
}

} // namespace curio::playtest
