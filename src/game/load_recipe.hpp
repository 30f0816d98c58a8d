// [spawns], and [levels.NAME.generate].
#pragma once

#include "dungeon/generate/recipe.hpp"
#include "game/game.hpp"
#include "game/settings.hpp"

namespace curio::game {

/// In the order they were written.
using Spawns = std::vector<std::pair<std::string, dungeon::Table>>;

/// Requires the game's things.
Spawns load_spawns(const Section& root, const Game& game, Problems& problems);

/// Adds a level to the game for each floor, like `plan` but for its name, title and depth.
/// Throws an Error unless every seed would give a level.
void add_floors(const Section& level, const LevelPlan& plan, const Spawns& spawns, Game& game);

} // namespace curio::game
