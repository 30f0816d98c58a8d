#include "player/scores.hpp"

#include "base/disk.hpp"
#include "game/key_groups.hpp"
#include "game/settings.hpp"
#include "game/splice.hpp"
#include "rules/units.hpp"

#include <fmt/core.h>

namespace curio::player {
namespace {

const game::Key& score_keys() {
    using namespace game::declare;
    constexpr int most = rules::largest_number;
    static const game::Key keys = table(
        "", "",
        {game::version_key(),
         named("scores", "",
               table("", "",
                     {text("name", ""), integer("points", "", -most, most), boolean("won", ""),
                      integer("turns", "", 0, most), text("seed", "")}))});
    return keys;
}

} // namespace

std::vector<HighScore> read_scores(const std::string& file) {
    const auto disk = std::make_shared<DiskFiles>();
    if (!disk->has_file(file)) {
        return {};
    }
    Problems problems;
    const game::Setting read =
        read_settings(score_keys(), disk, file, game::Layer::preferences, problems);
    problems.throw_if_failed();
    std::vector<HighScore> scores;
    for (const game::Section& entry : game::Section(score_keys(), &read)["scores"].entries()) {
        scores.push_back({entry["name"].text(), entry["points"].integer(), entry["won"].boolean(),
                          entry["turns"].integer(), entry["seed"].text()});
    }
    return scores;
}

std::vector<HighScore> add_score(const std::string& file, const HighScore& score) {
    std::vector<HighScore> scores = read_scores(file);
    if (std::find(scores.begin(), scores.end(), score) == scores.end()) {
        scores.insert(
            std::find_if(scores.begin(), scores.end(),
                         [&](const HighScore& other) { return other.points < score.points; }),
            score);
    }
    scores.resize(std::min(scores.size(), most_scores));
    std::string text = fmt::format("version = {}\n\n[scores]\n", game::file_version);
    int place = 0;
    for (const HighScore& entry : scores) {
        text += fmt::format("{} = {{ name = {}, points = {}, won = {}, turns = {}, seed = {} }}\n",
                            ++place, game::toml_of(entry.name), entry.points, entry.won,
                            entry.turns, game::toml_of(entry.seed));
    }
    write_file(path_from(file), text);
    return scores;
}

} // namespace curio::player
