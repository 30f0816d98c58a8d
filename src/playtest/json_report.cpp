#include "playtest/report.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace curio::playtest {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double number) {
    return std::round(number * 10'000) / 10'000;
}

template <typename Range>
Json array_of(const Range& range);

Json json_of(const Spread& spread) {
    return {{"total", spread.total},        {"least", spread.percentile(0)},
            {"p10", spread.percentile(10)}, {"median", spread.percentile(50)},
            {"p90", spread.percentile(90)}, {"most", spread.percentile(100)}};
}

Json json_of(const Tally& tally) {
    return {{"cause", tally.what}, {"count", tally.count}, {"seed", tally.seed}};
}

Json json_of(const std::pair<const Point, int>& deaths) {
    return {{"at", {deaths.first.x, deaths.first.y}}, {"count", deaths.second}};
}

Json json_of(const LevelSummary& level) {
    return {{"name", level.name},
            {"reached", level.reached},
            {"deaths", level.deaths},
            {"cells", array_of(level.deaths_at)}};
}

Json json_of(const ItemSummary& item) {
    return {{"name", item.name},
            {"upgrade", item.upgrade},
            {"runs", item.runs},
            {"won", item.won},
            {"used", item.used},
            {"lift", item.lift ? Json(rounded(*item.lift)) : Json()},
            {"margin", item.lift ? Json(rounded(item.margin)) : Json()}};
}

Json json_of(const Run& run) {
    return {{"seed", run.seed},       {"ending", name_of(run.ending)},
            {"cause", run.cause},     {"score", run.score},
            {"banked", run.banked},   {"turns", run.turns},
            {"level", run.end.level}, {"at", {run.end.cell.x, run.end.cell.y}}};
}

template <typename Range>
Json array_of(const Range& range) {
    Json array = Json::array();
    for (const auto& element : range) {
        array.push_back(json_of(element));
    }
    return array;
}

Json json_of(const Summary& summary, bool each) {
    Json json{{"runs", summary.runs.size()},
              {"won", summary.won},
              {"lost", summary.lost},
              {"stuck", summary.stuck},
              {"mean_score", rounded(summary.score.mean())},
              {"mean_banked", rounded(summary.banked.mean())},
              {"mean_turns", rounded(summary.turns.mean())},
              {"game", summary.trial.game->title},
              {"bot", name_of(summary.trial.style)},
              {"seeds", {summary.runs.front().seed, summary.runs.back().seed}},
              {"set", summary.trial.overrides},
              {"best_seed", summary.best_seed ? Json(*summary.best_seed) : Json()},
              {"score", json_of(summary.score)},
              {"banked", json_of(summary.banked)},
              {"turns", json_of(summary.turns)},
              {"deaths", array_of(summary.deaths)},
              {"losses", array_of(summary.losses)},
              {"snags", array_of(summary.snags)},
              {"errors", array_of(summary.errors)},
              {"levels", array_of(summary.levels)},
              {"items", array_of(summary.items)}};
    if (each) {
        json["each"] = array_of(summary.runs);
    }
    return json;
}

} // namespace

std::string json_report(Summaries summaries, bool each) {
    Json json = json_of(summaries.back(), each);
    if (summaries.size() > 1) {
        json["baseline"] = json_of(summaries.front(), each);
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace curio::playtest
