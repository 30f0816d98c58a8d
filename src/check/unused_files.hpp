// The files in a game's folder that nothing in the game names.
#pragma once

#include "game/game.hpp"

namespace curio::check {

/// Sorted. Leaves out what is there for people and for other programs: a README, a licence, an
/// editor's project or backups, and the guides that `curio bake` writes.
std::vector<std::string> unused_files(const game::Game& game);

} // namespace curio::check
