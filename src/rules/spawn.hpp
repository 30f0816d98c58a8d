// Bringing things into a level.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// Any of the game's things but a shot, which fire_shot() makes. On a grid it is put in the middle
/// of its cell. Requires a position on the map.
Entity spawn(Play& play, Floor& floor, const std::string& thing, Point position,
             Facing facing = Facing::south);

/// What a loot table gives, or the thing itself if `name` is a thing's.
std::vector<std::string> roll_loot(Play& play, const std::string& name);

} // namespace curio::rules
