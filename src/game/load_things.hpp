// [things], without their looks, and the [legend] that names them.
#pragma once

#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

void load_things(const Section& root, Game& game, Problems& problems);

/// An entry of [legend], or one like it. Throws an Error.
dungeon::Meaning load_meaning(const Section& entry, const Game& game);

/// The thing that a key names. Throws an Error, with a suggestion, at `origin`.
const ThingDefinition& thing_named(const Game& game, const std::string& name, const Origin& origin);

} // namespace curio::game
