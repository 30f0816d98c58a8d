// Where a thing may stand. Were every thing as solid as a wall, the floor would still be one piece
// and every thing could still be walked up to.
#pragma once

#include "dungeon/generate/draft.hpp"

namespace curio::dungeon::passes {

/// Floor that is free, is no part of a one-wide passage, and that nobody needs to cross.
bool is_spot(const Draft& draft, Point at);

/// False for what could hurt the player on the first turn, from there.
bool is_safe(const Draft& draft, Kind kind, Point at);

/// Requires is_spot().
void put(Draft& draft, const ThingType& type, Point at);

/// Puts it there only if that is a safe spot.
bool try_put(Draft& draft, const ThingType& type, Point at);

/// The spot of the room that is nearest to `aim`, looking no more than `reach` steps from it.
/// With a `kind`, only one that is safe for that.
std::optional<Point> spot_near(const Draft& draft, Rect room, Point aim, int reach,
                               Kind kind = Kind::prop);

/// The same, from anywhere in the room.
std::optional<Point> spot_near(const Draft& draft, Rect room, Point aim);

/// A cell of the chamber that is far from its way in.
Point back_of(const Draft& draft, const Chamber& chamber);

} // namespace curio::dungeon::passes
