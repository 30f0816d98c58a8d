// [levels], with each one's map and the NAME.toml beside it.
#pragma once

#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// The command line has the last word; otherwise a level's own setting wins over the game's.
Section most_specific(const Section& level, const Section& game);

/// Requires the game's legend and tilesets.
void load_levels(const Section& root, Game& game, Problems& problems);

/// Gives the plan its drawn level, from a text map and the NAME.toml beside it. Throws an Error.
void load_text_map(const std::shared_ptr<const Files>& files, const std::string& path,
                   const Game& game, LevelPlan& plan, Problems& problems);

} // namespace curio::game
