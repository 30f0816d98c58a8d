// [screen] and [tilesets].
#pragma once

#include "game/game.hpp"
#include "game/load_art.hpp"

namespace curio::game {

/// Requires the game's things.
void load_tilesets(const Section& root, Game& game, ArtLoader& art);

} // namespace curio::game
