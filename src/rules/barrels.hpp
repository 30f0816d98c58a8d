// Blasts, and the barrels that make and pass them on.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// Hurts all within `radius` cells that no wall shields, and sets off the barrels among them.
void blast(Play& play, Entity source, int radius, const Blow& blow);

/// A barrel goes off once, however many things hit it.
void set_off(Play& play, Entity barrel);

} // namespace curio::rules
