// What monsters do on their turn.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

void move_monsters(Play& play);

/// It hunts the player from now on, as when it is hurt.
void rouse(Play& play, Entity monster);

} // namespace curio::rules
