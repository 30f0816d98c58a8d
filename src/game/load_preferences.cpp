#include "game/load_preferences.hpp"

#include "base/suggest.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

/// A button does one thing: the one that the latest layer gives it.
class Bindings {
public:
    std::map<Button, std::string> actions;

    void bind(const std::string& action, const Section& buttons, Problems& problems) {
        const Layer layer = buttons.given() ? buttons.source().layer : Layer::built_in;
        for (const std::string& name : buttons.texts()) {
            const Button button = button_named(name).value();
            const auto [earlier, first] = bound_in_.try_emplace(button, layer);
            if (!first && earlier->second == layer && actions[button] != action) {
                problems.error(buttons.origin(),
                               fmt::format("\"{}\" is bound to both `{}` and `{}`. Keep one.", name,
                                           actions[button], action));
            } else if (layer >= earlier->second) {
                earlier->second = layer;
                actions[button] = action;
            }
        }
    }

private:
    std::map<Button, Layer> bound_in_;
};

/// The words besides those of [controls] that a button can stand for in this game.
std::vector<std::string> other_words(const Section& root) {
    std::vector<std::string> words{"north", "east", "south", "west"};
    for (const Section& command : root["commands"].entries()) {
        words.push_back(command.name());
    }
    for (const Section& spell : root["spells"].entries()) {
        words.push_back("cast:" + spell.name());
    }
    for (const Section& thing : root["things"].entries()) {
        if (thing["kind"].text() == "item") {
            words.insert(words.end(), {"apply:" + thing.name(), "drop:" + thing.name()});
        }
    }
    for (char number = '1'; number <= '6'; ++number) {
        words.insert(words.end(), {std::string("member:") + number, std::string("rank:") + number});
    }
    return words;
}

std::map<Button, std::string> load_controls(const Section& root, Problems& problems) {
    const Section controls = root["controls"];
    Bindings bindings;
    for (const Key& action : controls.key().keys) {
        if (action.type == Type::button) {
            bindings.bind(action.name, controls[action.name], problems);
        }
    }
    for (const Section& command : root["commands"].entries()) {
        if (!controls["commands"][command.name()].given()) {
            bindings.bind(command.name(), command["buttons"], problems);
        }
    }
    // The player's own settings serve every game, so they may name words that this one lacks.
    const std::vector<std::string> words = other_words(root);
    for (const Section& word : controls["commands"].entries()) {
        if (std::find(words.begin(), words.end(), word.name()) != words.end()) {
            bindings.bind(word.name(), word, problems);
        } else if (word.source().layer != Layer::preferences) {
            problems.error(word.origin(),
                           fmt::format("no command \"{}\" in this game.{}", word.name(),
                                       suggest_or_list(word.name(), words)));
        }
    }
    return bindings.actions;
}

} // namespace

Preferences load_preferences(const Section& root, Problems& problems) {
    const Section window = root["window"];
    const Section feel = root["feel"];
    return {.scale = window["scale"].integer(),
            .fullscreen = window["fullscreen"].boolean(),
            .aspect_4_3 = window["aspect_4_3"].boolean(),
            .transitions = feel["transitions"].boolean(),
            .transition_ms = feel["transition_ms"].integer(),
            .hold_ms = feel["hold_ms"].integer(),
            .repeat_ms = feel["repeat_ms"].integer(),
            .shake = feel["shake"].boolean(),
            .volume = root["volume"]["all"].integer(),
            .effects_volume = root["volume"]["effects"].integer(),
            .music_volume = root["volume"]["music"].integer(),
            .controls = load_controls(root, problems)};
}

} // namespace curio::game
