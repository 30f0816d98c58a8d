// The keys of game.toml that describe generated levels.
#pragma once

#include "game/schema.hpp"

namespace curio::game {

/// [levels.NAME.generate]
Key generate_key();
/// [spawns.NAME]
Key spawns_key();

} // namespace curio::game
