#include "game/load_preferences.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

/// A button does one thing: the one that the latest layer gives it.
std::map<Button, std::string> load_controls(const Section& controls, Problems& problems) {
    std::map<Button, std::string> actions;
    std::map<Button, Layer> bound_in;
    for (const Key& action : controls.key().keys) {
        const Section binding = controls[action.name];
        const Layer layer = binding.given() ? binding.source().layer : Layer::built_in;
        for (const std::string& name : binding.texts()) {
            const Button button = button_named(name).value();
            const auto [earlier, first] = bound_in.try_emplace(button, layer);
            if (!first && earlier->second == layer && actions[button] != action.name) {
                problems.error(binding.origin(),
                               fmt::format("\"{}\" is bound to both `{}` and `{}`. Keep one.", name,
                                           actions[button], action.name));
            } else if (layer >= earlier->second) {
                earlier->second = layer;
                actions[button] = action.name;
            }
        }
    }
    return actions;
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
            .controls = load_controls(root["controls"], problems)};
}

} // namespace curio::game
