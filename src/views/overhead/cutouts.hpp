// Flat pictures for the overhead view, from art that was made to be seen in first person. No GL.
#pragma once

#include "game/tileset.hpp"

namespace curio::overhead {

/// Its texture; or if it has only drawn pieces, the best that can be made of them. Never null.
raster::SharedImage flat_picture(const raster::Artwork& artwork);

/// The part of its pixels that are visible, from 0 to 1.
double solidity(const art::Image& image);

/// A plate or a pit, drawn in perspective, as it would look from straight above.
art::Image from_above(const art::Image& sprite);

/// One face of a wall, with no overhang and no gaps, for its top and its foundation.
art::Image solid_face(const raster::Artwork& wall);

struct DoorCutouts {
    /// A whole face of wall, with the door's frame round a hole.
    art::Image frame;
    /// What swings, and where it lies on that face. Empty if nothing does.
    art::Image leaf;
    raster::Area leaf_area;
};
DoorCutouts cut_door(const game::Door& door, const raster::Artwork& wall);

} // namespace curio::overhead
