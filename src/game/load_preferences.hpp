// [window], [feel] and [controls].
#pragma once

#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// What a button can stand for, and the key that says which buttons do.
struct Binding {
    std::string action;
    /// Where a player's own settings would put it.
    std::vector<std::string> path;
    Section buttons;
    /// Whether it applies in first person, and in the views from above.
    bool ahead = true;
    bool above = true;

    Layer layer() const { return buttons.given() ? buttons.source().layer : Layer::built_in; }
};

/// Curio's own actions, and then those of the game that have buttons.
std::vector<Binding> bindings_of(const Section& root);

Preferences load_preferences(const Section& root, Problems& problems);

} // namespace curio::game
