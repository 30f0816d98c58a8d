// Moving about, by whole steps or freely, and what happens on entering a cell.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// A body is a square of this half-width to walls, and a circle of this radius to other bodies.
inline constexpr int body_radius = 80;

/// What stopped a move, if anything.
struct Bump {
    std::optional<Point> cell;
    Entity body = no_entity;

    bool any() const { return cell || body != no_entity; }
};

/// One whole step, if nothing is in the way.
Bump step_body(Play& play, Entity mover, Facing way);

/// Free movement by up to `distance`, however far: it slides along what is in the way, and passes
/// through nothing.
Bump slide_body(Play& play, Entity mover, Point distance);

/// Puts any entity on a position of the map, and sets off what is on its new cell.
void place_at(Play& play, Entity mover, Point position);

/// The player's step or stride. It attacks a monster, or opens a door, that is in the way.
void walk(Play& play, Facing way);
/// In free movement, carries the player along for one tick.
void stride(Play& play);

} // namespace curio::rules
