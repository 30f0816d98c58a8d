// The frames between two poses, made from the pictures before and after.
#pragma once

#include "art/image.hpp"
#include "raster/perspective.hpp"
#include "rules/observe.hpp"

namespace curio::first_person {

enum class Motion : std::uint8_t { none, forward, back, left, right, turn_left, turn_right, bump };

/// None unless it is one step or one quarter turn.
Motion motion_between(rules::Pose from, rules::Pose to);

struct Transition {
    Motion motion = Motion::none;
    art::Image before;

    /// `progress` runs from 0 to 1. All three pictures have one size; only the viewport moves.
    void draw(const art::Image& after, Rect viewport, const raster::Perspective& perspective,
              double progress, art::Image& into) const;
};

} // namespace curio::first_person
