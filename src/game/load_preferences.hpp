// [window], [feel] and [controls].
#pragma once

#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

Preferences load_preferences(const Section& root, Problems& problems);

} // namespace curio::game
