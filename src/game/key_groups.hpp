// The keys that each part of the engine adds to game.toml. Each is in the file of its name.
#pragma once

#include "game/key_builders.hpp"

namespace curio::game {

/// One part's keys, by where they go.
struct KeyGroup {
    /// At the top of game.toml.
    declare::Keys game;
    /// In [levels.NAME], [tilesets.NAME] and [things.NAME].
    declare::Keys level;
    declare::Keys tileset;
    declare::Keys thing;
    /// At the top of game.toml, and of the player's own settings.toml.
    declare::Keys preferences;
};

Key version_key();
/// An entry of [legend].
Key meaning_key();

KeyGroup art_keys();
KeyGroup grade_keys();
KeyGroup import_keys();
KeyGroup interface_keys();
KeyGroup model_keys();
KeyGroup overhead_keys();
KeyGroup pocket_keys();
KeyGroup preference_group();
KeyGroup sound_keys();
KeyGroup text_keys();

} // namespace curio::game
