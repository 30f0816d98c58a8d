// Going between levels, which stay as they were left.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// The level of this name, made if the World does not have it yet.
Floor& floor_named(Play& play, const std::string& name);

/// Puts the player on a level, now. Rules and scripts set Play::journey instead.
void arrive(Play& play, const dungeon::Spot& spot);

/// By an exit, pit, teleporter or stairs. The last exit wins.
void set_out(Play& play, Entity way);

} // namespace curio::rules
