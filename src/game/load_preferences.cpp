#include "game/load_preferences.hpp"

#include "base/suggest.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

/// A button does one thing: the one that the latest layer gives it.
class Bindings {
public:
    std::map<Button, std::string> actions;

    void bind(const Binding& binding, Problems& problems) {
        const std::string& action = binding.action;
        const Section& buttons = binding.buttons;
        const Layer layer = binding.layer();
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

bool has(const std::vector<std::string>& words, const std::string& word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::map<Button, std::string> load_controls(const Section& root, bool Binding::*applies,
                                            Problems& problems) {
    Bindings bindings;
    for (const Binding& binding : bindings_of(root)) {
        if (binding.*applies) {
            bindings.bind(binding, problems);
        }
    }
    return bindings.actions;
}

/// The player's own settings serve every game, so they may name words that this one lacks.
void check_words(const Section& root, Problems& problems) {
    const std::vector<std::string> words = other_words(root);
    for (const Section& word : root["controls"]["commands"].entries()) {
        if (!has(words, word.name()) && word.source().layer != Layer::preferences) {
            problems.error(word.origin(),
                           fmt::format("no command \"{}\" in this game.{}", word.name(),
                                       suggest_or_list(word.name(), words)));
        }
    }
}

} // namespace

std::vector<Binding> bindings_of(const Section& root) {
    const Section controls = root["controls"];
    std::vector<Binding> bindings;
    for (const Key& key : controls.key().keys) {
        if (key.type == Type::button) {
            const bool relative =
                has({"forward", "back", "left", "right", "turn-left", "turn-right"}, key.name);
            bindings.push_back(
                {key.name, {"controls", key.name}, controls[key.name], true, !relative});
        } else if (key.name == "above") {
            std::vector<Binding> ways;
            for (const Key& way : key.keys) {
                ways.push_back({way.name,
                                {"controls", "above", way.name},
                                controls["above"][way.name],
                                false});
            }
            bindings.insert(bindings.begin(), ways.begin(), ways.end());
        }
    }
    const auto bind_word = [&](const std::string& word, const Section& buttons) {
        bindings.push_back({word, {"controls", "commands", word}, buttons});
    };
    for (const Section& command : root["commands"].entries()) {
        if (!controls["commands"][command.name()].given()) {
            bind_word(command.name(), command["buttons"]);
        }
    }
    const std::vector<std::string> words = other_words(root);
    for (const Section& word : controls["commands"].entries()) {
        if (has(words, word.name())) {
            bind_word(word.name(), word);
        }
    }
    return bindings;
}

Preferences load_preferences(const Section& root, Problems& problems) {
    check_words(root, problems);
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
            .controls = load_controls(root, &Binding::ahead, problems),
            .controls_above = load_controls(root, &Binding::above, problems)};
}

} // namespace curio::game
