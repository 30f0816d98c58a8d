// Where a player who spends keys wisely can still go. Both leave the play as they found it.
#pragma once

#include "dungeon/proof/play.hpp"
#include "dungeon/proof/search.hpp"

namespace curio::dungeon::proof {

Answer can_win(Play& play);

/// An answer for each goal. They need not all be reached in the same game.
std::vector<Answer> can_reach(Play& play, const std::vector<Region>& goals);

} // namespace curio::dungeon::proof
