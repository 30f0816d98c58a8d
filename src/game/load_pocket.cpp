#include "base/suggest.hpp"
#include "base/text.hpp"
#include "game/load_parts.hpp"
#include "game/load_things.hpp"
#include "game/pocket.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

std::vector<Feature> load_priority(const Section& pocket) {
    std::vector<std::string> names = pocket["priority"].texts();
    names.insert(names.end(), feature_names.begin(), feature_names.end());
    std::vector<std::string> passed = pocket["leave_out"].texts();
    std::vector<Feature> priority;
    for (const std::string& name : names) {
        if (std::ranges::count(passed, name) == 0) {
            passed.push_back(name);
            priority.push_back(static_cast<Feature>(std::ranges::find(feature_names, name) -
                                                    feature_names.begin()));
        }
    }
    return priority;
}

bool is_plain_c_name(std::string_view name) {
    const auto plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               c == '_' || c == '-';
    };
    return name.size() > 2 && (name.ends_with(".c") || name.ends_with(".h")) &&
           std::all_of(name.begin(), name.end() - 2, plain);
}

std::vector<Pocket::Source> load_hooks(const Section& hooks) {
    std::vector<Pocket::Source> sources;
    for (const std::string& path : hooks.existing_paths("`pocket.hooks`")) {
        const std::string name(split(path, '/').back());
        if (!is_plain_c_name(name)) {
            throw Error(hooks.origin(),
                        fmt::format("\"{}\" must end in .c or .h, with only letters, digits, - and "
                                    "_ before that. Rename it.",
                                    name));
        }
        if (std::ranges::count(sources, name, &Pocket::Source::name) > 0) {
            throw Error(hooks.origin(), fmt::format("two files are called \"{}\". They are built "
                                                    "in one folder, so rename one.",
                                                    name));
        }
        const Files& files = *hooks.source().files;
        sources.push_back({name, files.shown(path), files.read_text(path)});
    }
    return sources;
}

char32_t load_character(const Section& entry, const Game& game) {
    if (entry.name() != "player" && entry.name() != "wall" && entry.name() != "floor") {
        thing_named(game, entry.name(), entry.origin());
    }
    const std::u32string codes = code_points(entry.text());
    if (codes.size() != 1) {
        throw Error(entry.origin(),
                    fmt::format("{} must be one character, such as \"♦\".", entry.path()));
    }
    return codes.front();
}

} // namespace

void load_pocket(const Section& root, Game& game, Problems& problems) {
    const Section section = root["pocket"];
    auto pocket = std::make_shared<Pocket>();
    pocket->priority = load_priority(section);
    if (section["hooks"].given()) {
        problems.attempt([&] { pocket->hooks = load_hooks(section["hooks"]); });
    }
    for (const std::string& name : section["things"].texts()) {
        problems.attempt([&] {
            pocket->things.push_back(thing_named(game, name, section["things"].origin()).type.name);
        });
    }
    for (const Section& entry : section["chars"].entries()) {
        problems.attempt([&] { pocket->characters[entry.name()] = load_character(entry, game); });
    }
    const auto words = [&](const char* own, const char* desktop) {
        return section[own].or_else(root["interface"][desktop]).text();
    };
    pocket->intro = words("intro", "help");
    pocket->won = words("won", "won");
    pocket->lost = words("lost", "lost");
    game.pocket = std::move(pocket);
}

} // namespace curio::game
