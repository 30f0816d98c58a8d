#include "player/words.hpp"

#include "base/phrase.hpp"

#include <fmt/core.h>

namespace curio::player {
namespace {

const std::map<std::string, const char*> stat_titles{
    {"hp", phrase("Health")},      {"mana", phrase("Mana")},         {"speed", phrase("Speed")},
    {"haste", phrase("Haste")},    {"shots", phrase("Extra shots")}, {"pierce", phrase("Piercing")},
    {"bounce", phrase("Bounces")}, {"range", phrase("Range")}};

const std::map<std::string, const char*> action_titles{{"forward", phrase("Forward")},
                                                       {"back", phrase("Back")},
                                                       {"left", phrase("Step left")},
                                                       {"right", phrase("Step right")},
                                                       {"turn-left", phrase("Turn left")},
                                                       {"turn-right", phrase("Turn right")},
                                                       {"north", phrase("Up")},
                                                       {"east", phrase("Right")},
                                                       {"south", phrase("Down")},
                                                       {"west", phrase("Left")},
                                                       {"face-north", phrase("Face up")},
                                                       {"face-east", phrase("Face right")},
                                                       {"face-south", phrase("Face down")},
                                                       {"face-west", phrase("Face left")},
                                                       {"point", phrase("Point")},
                                                       {"use", phrase("Use")},
                                                       {"fire", phrase("Fire")},
                                                       {"wait", phrase("Wait")},
                                                       {"pack", phrase("Pack")},
                                                       {"sheet", phrase("Character")},
                                                       {"map", phrase("Map")},
                                                       {"log", phrase("Messages")},
                                                       {"help", phrase("Help")},
                                                       {"menu", phrase("Menu")},
                                                       {"view", phrase("Switch view")},
                                                       {"save", phrase("Quick save")},
                                                       {"load", phrase("Quick load")},
                                                       {"next-slot", phrase("Next slot")},
                                                       {"fullscreen", phrase("Fullscreen")},
                                                       {"transitions", phrase("Transitions")},
                                                       {"quit", phrase("Quit")}};

} // namespace

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string joined_by(std::string_view separator, const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() || part.empty() ? "" : separator).append(part);
    }
    return text;
}

std::string Words::thing(const std::string& name) const {
    const auto found = game_->things.find(name);
    return (*this)(found == game_->things.end() ? name : found->second.title);
}

std::string Words::stat(const std::string& name) const {
    const auto own = game_->rules.stat_titles.find(name);
    return (*this)(own != game_->rules.stat_titles.end() ? own->second
                                                         : std::string(stat_titles.at(name)));
}

std::string Words::place(const std::string& level) const {
    return (*this)(game_->find_level(level)->title);
}

std::string Words::action(const std::string& name) const {
    const Words& tr = *this;
    if (const auto found = action_titles.find(name); found != action_titles.end()) {
        return tr(found->second);
    }
    const std::string verb = name.substr(0, name.find(':'));
    const std::string object = name.substr(name.find(':') + 1);
    return verb == "cast"     ? tr(game_->rules.spells.at(object).title)
           : verb == "apply"  ? capitalised(thing(object))
           : verb == "drop"   ? tr("Drop {}", thing(object))
           : verb == "member" ? tr("Hero {}", object)
           : verb == "rank"   ? tr("Rank of hero {}", object)
                              : tr(capitalised(name));
}

std::string Words::about(const game::Stats& stats) const {
    std::vector<std::string> parts;
    for (const auto& [name, amount] : stats) {
        parts.push_back(amount == 0 ? "" : fmt::format("{:+} {}", amount, stat(name)));
    }
    return joined_by(", ", parts);
}

std::string Words::about(const game::Attack& attack) const {
    const Words& tr = *this;
    return attack.least == attack.most ? tr("{} damage", attack.most)
                                       : tr("{} to {} damage", attack.least, attack.most);
}

std::string Words::about(const game::Effect& effect) const {
    const Words& tr = *this;
    const game::Rules& rules = game_->rules;
    const auto title_in = [&](const auto& definitions, const std::string& name) {
        return tr(definitions.at(name).title);
    };
    const auto* shot = effect.shot.empty() ? nullptr : &game_->things.at(effect.shot);
    return joined_by(
        ", ",
        {about(game::Stats{{"hp", effect.heal}, {"mana", effect.mana}}),
         effect.experience == 0 ? "" : tr("{} experience", effect.experience),
         effect.status.empty() ? "" : tr("makes you {}", title_in(rules.statuses, effect.status)),
         effect.cure.empty() ? "" : tr("ends being {}", title_in(rules.statuses, effect.cure)),
         shot == nullptr ? "" : about(shot->attack.value_or(game::Attack{})),
         shot == nullptr || shot->blast == 0 ? "" : tr("explodes"),
         effect.learn.empty() ? "" : tr("teaches {}", title_in(rules.spells, effect.learn)),
         effect.upgrade.empty() ? "" : title_in(rules.upgrades, effect.upgrade),
         effect.reveal ? tr("shows the map") : ""});
}

std::string Words::about(const game::ThingDefinition& item) const {
    const Words& tr = *this;
    return joined_by(
        ", ", {item.attack && item.type.kind == dungeon::Kind::item ? about(*item.attack) : "",
               about(item.stats), item.shot.empty() ? "" : tr("fires: {}", thing(item.shot)),
               item.effect ? about(*item.effect) : ""});
}

std::string Words::about(const game::Upgrade& upgrade) const {
    const Words& tr = *this;
    return joined_by(", ", {about(upgrade.stats),
                            upgrade.shot.empty() ? "" : tr("fires: {}", thing(upgrade.shot))});
}

} // namespace curio::player
