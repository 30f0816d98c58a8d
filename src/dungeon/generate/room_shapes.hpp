// The shapes of the `rooms` style: halls, rotundas, crosses, bays, colonnades and cloisters.
#pragma once

#include "dungeon/generate/draft.hpp"

namespace curio::dungeon::passes {

/// Carves connected floor in the chamber's room, and leaves its heart on that floor. A corridor
/// meets that floor within two cells if it comes at least `corner` cells from the room's corners.
void carve_shape(Draft& draft, Chamber& chamber, int corner);

} // namespace curio::dungeon::passes
