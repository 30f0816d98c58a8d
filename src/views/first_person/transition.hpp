// The frames between two poses, made from the pictures before and after.
#pragma once

#include "raster/perspective.hpp"
#include "raster/screen.hpp"
#include "rules/observe.hpp"

namespace curio::first_person {

enum class Motion : std::uint8_t { none, forward, back, left, right, turn_left, turn_right, bump };

/// None unless it is one step or one quarter turn.
Motion motion_between(rules::Pose from, rules::Pose to);

struct Transition {
    Motion motion = Motion::none;
    raster::Pixels before;

    /// `progress` runs from 0 to 1. All three screens have one size; only the viewport moves.
    void draw(const raster::Pixels& after, Rect viewport, const raster::Perspective& perspective,
              double progress, raster::Pixels& into) const;
};

} // namespace curio::first_person
