// The eight ways that a room template can lie.
#pragma once

#include "dungeon/generate/room_template.hpp"

namespace curio::dungeon {

/// In the order of RoomTemplate::poses.
std::array<Pose, 8> all_poses(const Pose& drawn);

} // namespace curio::dungeon
