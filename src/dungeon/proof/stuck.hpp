// Whether a player can run out of keys before any exit is in reach.
#pragma once

#include "dungeon/proof/play.hpp"
#include "dungeon/proof/search.hpp"

namespace curio::dungeon::proof {

/// On `yes`, the play is left in such a state.
Answer get_stuck(Play& play);

} // namespace curio::dungeon::proof
