// The rules of a game, but for its things.
#pragma once

#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// Requires the game's things and levels.
void load_rules(const Section& root, Game& game, Problems& problems);

} // namespace curio::game
