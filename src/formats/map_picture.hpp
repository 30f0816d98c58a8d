// A level as a plan for its designer: each lock's region in its own colour, a marker for each
// thing, and a key below. It uses none of the game's art.
#pragma once

#include "art/image.hpp"
#include "dungeon/proof/proof.hpp"

#include <span>

namespace curio::formats {

/// Rings each finding, and numbers the doors of a losing order. Save it with write_png().
art::Image map_picture(const dungeon::Level& level,
                       std::span<const dungeon::Finding> findings = {});

} // namespace curio::formats
