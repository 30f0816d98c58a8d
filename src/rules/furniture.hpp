// Doors, switches, and the floors that do something to whoever steps on them.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// The shut door on a cell, or no_entity.
Entity shut_door_on(const Floor& floor, Point cell);
bool can_open(const Play& play, Entity door);
/// Opens it if the player can, using up a key if it takes one.
void push_door(Play& play, Entity door);
/// With no key needed, on any level.
void set_door(Play& play, Floor& floor, Entity door, bool open);

/// Sends a lever's, button's or plate's signal along its wires.
void throw_switch(Play& play, Entity lever);

/// The player picks up what is on the cell, and sets off its plate or spinner. Unless `arriving`
/// by one of them, a pit, teleporter or exit carries the player away.
void enter_cell(Play& play, bool arriving);

} // namespace curio::rules
