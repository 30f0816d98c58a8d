// What laying templates and digging loops between them have in common.
#pragma once

#include "dungeon/generate/draft.hpp"

namespace curio::dungeon::passes {

void open_doorway(Draft& draft, const Opening& opening);

/// Carves it, and keeps all later building away from its walls.
void dig_corridor(Draft& draft, Rect corridor);

} // namespace curio::dungeon::passes
