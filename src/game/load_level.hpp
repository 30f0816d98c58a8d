// [levels], with each one's map and the NAME.toml beside it.
#pragma once

#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// The command line has the last word; otherwise a level's own setting wins over the game's.
Section most_specific(const Section& level, const Section& game);

/// Requires the game's legend and tilesets.
void load_levels(const Section& root, Game& game, Problems& problems);

} // namespace curio::game
