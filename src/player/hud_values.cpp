#include "player/hud.hpp"
#include "rules/score.hpp"

#include <fmt/core.h>

namespace curio::player {
namespace {

int number_for(const std::string& name, const rules::PlayerState& player, const Sitting& sitting) {
    const rules::MemberState& hero = player.active_member();
    const auto count_in = [&](const std::map<std::string, int>& counts) {
        const auto found = counts.find(name.substr(name.find(':') + 1));
        return found == counts.end() ? 0 : found->second;
    };
    if (name.starts_with("stat:") || name.starts_with("item:")) {
        return count_in(name.starts_with("stat:") ? hero.stats : player.items);
    }
    if (name == "depth" || name == "turn") {
        const rules::Score score = rules::score_of(sitting.session);
        return name == "depth" ? score.depth + 1 : score.turns;
    }
    // At 100% neither is news.
    const std::map<std::string, int> numbers{{"hp", hero.hp},
                                             {"most-hp", hero.stats.at("hp")},
                                             {"mana", hero.mana},
                                             {"most-mana", hero.stats.at("mana")},
                                             {"gold", player.gold},
                                             {"banked", player.banked},
                                             {"keys", player.keys},
                                             {"level", player.level},
                                             {"experience", player.experience},
                                             {"danger", player.danger == 100 ? 0 : player.danger},
                                             {"reward", player.reward == 100 ? 0 : player.reward}};
    return numbers.at(name);
}

/// Each in the colour that it has on the map.
std::string gate_keys(const std::string& letters, const game::Game& game) {
    std::string markup;
    for (const char letter : letters) {
        const auto key =
            std::find_if(game.things.begin(), game.things.end(), [&](const auto& thing) {
                return thing.second.type.kind == dungeon::Kind::gate_key &&
                       thing.second.type.letter == letter - 'a';
            });
        if (key != game.things.end()) {
            markup += fmt::format("{{{}}}♦{{/}}",
                                  art::to_hex(game.text_look->things.at(key->first).off.ink));
        }
    }
    return markup;
}

std::string value_for(const std::string& name, const rules::PlayerState& player,
                      const Sitting& sitting) {
    if (name == "statuses") {
        std::vector<std::string> titles;
        for (const std::string& status : player.active_member().statuses) {
            titles.push_back(sitting.tr(sitting.game->rules.statuses.at(status).title));
        }
        return joined_by(" ", titles);
    }
    return name == "name"        ? sitting.name_of(player.active_member())
           : name == "place"     ? sitting.tr.place(rules::level_name(sitting.session.world()))
           : name == "gate-keys" ? gate_keys(player.gate_keys, *sitting.game)
                                 : std::to_string(number_for(name, player, sitting));
}

} // namespace

std::vector<std::string> filled_in(const std::vector<std::string>& pieces, const Sitting& sitting) {
    const rules::PlayerState player = sitting.session.player();
    std::vector<std::string> filled;
    for (const std::string& piece : pieces) {
        std::map<std::string, std::string> values;
        game::with_values(piece, [&](const std::string& name) {
            return values[name] = value_for(name, player, sitting);
        });
        const auto is_nothing = [](const auto& value) {
            return value.second.empty() || value.second == "0";
        };
        if (values.empty() || !std::all_of(values.begin(), values.end(), is_nothing)) {
            filled.push_back(game::with_values(
                sitting.tr(piece), [&](const std::string& name) { return values[name]; }));
        }
    }
    return filled;
}

} // namespace curio::player
