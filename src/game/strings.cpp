#include "game/strings.hpp"

#include "base/text.hpp"
#include "game/embedded.hpp"
#include "game/game.hpp"
#include "game/interface.hpp"
#include "game/key_groups.hpp"
#include "game/settings.hpp"
#include "game/splice.hpp"

#include <fmt/core.h>

#include <set>

namespace curio::game {
namespace {

constexpr std::string_view blank = "{}";
/// A sentence, a phrase in it, and a title in that.
constexpr int deepest = 3;

/// Nothing if it asks for a part that there is not.
std::optional<std::string> fill(std::string_view pattern, const std::vector<std::string>& parts) {
    std::string text;
    std::size_t next = 0;
    while (!pattern.empty()) {
        const bool numbered = pattern.size() > 2 && pattern[0] == '{' && pattern[2] == '}' &&
                              pattern[1] >= '1' && pattern[1] <= '9';
        if (!numbered && !pattern.starts_with(blank)) {
            text += pattern.front();
            pattern.remove_prefix(1);
            continue;
        }
        const std::size_t part = numbered ? static_cast<std::size_t>(pattern[1] - '1') : next++;
        if (part >= parts.size()) {
            return std::nullopt;
        }
        text += parts[part];
        pattern.remove_prefix(numbered ? 3 : 2);
    }
    return text;
}

/// What stands for each blank, if the text fits. Each is as short as it can be, but not empty.
std::optional<std::vector<std::string>> match(std::string_view pattern, std::string_view text) {
    std::size_t gap = pattern.find(blank);
    if (!text.starts_with(pattern.substr(0, gap))) {
        return std::nullopt;
    }
    text.remove_prefix(gap);
    std::vector<std::string> parts;
    while (gap != pattern.npos) {
        pattern.remove_prefix(gap + blank.size());
        gap = pattern.find(blank);
        const std::string_view words = pattern.substr(0, gap);
        const std::size_t end = gap != pattern.npos     ? text.find(words, 1)
                                : text.ends_with(words) ? text.size() - words.size()
                                                        : text.npos;
        if (end == text.npos || end == 0) {
            return std::nullopt;
        }
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + words.size());
    }
    return parts;
}

std::size_t blanks_in(std::string_view pattern) {
    std::size_t count = 0;
    for (std::size_t at = pattern.find(blank); at != pattern.npos;
         at = pattern.find(blank, at + 1)) {
        ++count;
    }
    return count;
}

std::vector<std::string> texts_of(const Game& game) {
    std::vector<std::string> texts{game.title, game.interface->subtitle, game.interface->help,
                                   game.interface->won, game.interface->lost};
    const auto add_titles = [&](const auto& definitions) {
        for (const auto& named : definitions) {
            texts.push_back(named.second.title);
        }
    };
    for (const LevelPlan& level : game.levels) {
        texts.push_back(level.title);
        for (const auto& details : level.drawn.details) {
            texts.push_back(details.second.text);
        }
    }
    for (const Section& level : Section(game_keys(), game.settings.get())["levels"].entries()) {
        texts.push_back(level["warning"].text());
    }
    for (const auto& [name, thing] : game.things) {
        texts.insert(texts.end(), {thing.title, thing.prompt, thing.text, thing.slot});
    }
    for (const ThingDefinition& hero : game.rules.heroes) {
        texts.push_back(hero.title);
    }
    for (const auto& stat : game.rules.stat_titles) {
        texts.push_back(stat.second);
    }
    add_titles(game.rules.spells);
    add_titles(game.rules.statuses);
    add_titles(game.rules.upgrades);
    for (const Hud* hud : {&game.interface->scene_hud, &game.interface->text_hud}) {
        for (const Panel& panel : *hud) {
            texts.insert(texts.end(), panel.text.begin(), panel.text.end());
        }
    }
    return texts;
}

} // namespace

void Strings::add(const std::string& original, const std::string& translation,
                  const Origin& origin) {
    const std::size_t blanks = blanks_in(original);
    if (!fill(translation, std::vector<std::string>(blanks))) {
        throw Error(origin, fmt::format("this asks for more than the {} blanks of \"{}\". Write "
                                        "{{}} for the next, or {{1}} for the first.",
                                        blanks, original));
    }
    if (translation.empty()) {
        return;
    }
    translations_[original] = translation;
    if (blanks > 0 && original.size() > blanks * blank.size()) {
        const auto longer = [](const std::string& a, const std::string& b) {
            return a.size() > b.size();
        };
        patterns_.insert(std::upper_bound(patterns_.begin(), patterns_.end(), original, longer),
                         original);
    }
}

std::string Strings::translation_of(const std::string& original) const {
    const auto found = translations_.find(original);
    return found == translations_.end() ? "" : found->second;
}

std::string Strings::translated(const std::string& text, int depth) const {
    if (const auto whole = translations_.find(text); whole != translations_.end()) {
        return whole->second;
    }
    for (std::size_t i = 0; i < patterns_.size() && depth < deepest; ++i) {
        if (auto parts = match(patterns_[i], text)) {
            for (std::string& part : *parts) {
                part = translated(part, depth + 1);
            }
            return filled(patterns_[i], *parts);
        }
    }
    return text;
}

std::string Strings::filled(const std::string& original,
                            const std::vector<std::string>& parts) const {
    const std::string translation = translation_of(original);
    return fill(translation.empty() ? original : translation, parts).value_or(original);
}

const Key& strings_keys() {
    using namespace declare;
    static const Key keys =
        table("", "",
              {version_key(),
               named("strings", "The translation of this English text. \"\" leaves it as it is.",
                     text("", ""))});
    return keys;
}

std::string strings_file(const Game& game) {
    std::string file = fmt::format("version = {}\n\n[strings]\n", file_version);
    std::set<std::string> listed{""};
    const auto list = [&](const std::string& original) {
        if (listed.insert(original).second) {
            file += fmt::format("{} = {}\n", toml_of(original),
                                toml_of(game.interface->strings.translation_of(original)));
        }
    };
    file += "# The game's own.\n";
    for (const std::string& text : texts_of(game)) {
        list(text);
    }
    file += "\n# The engine's. {} is a blank, and ~ goes round a hot key.\n";
    const std::string phrases = embedded_folder("builtin")->read("phrases.txt");
    for (const std::string_view english : split(phrases, '\n')) {
        list(std::string(english));
    }
    file += "\n# From scripts, and any others.\n";
    for (const std::string& original : game.interface->strings.originals()) {
        list(original);
    }
    return file;
}

} // namespace curio::game
