// A creature or a tree: one picture that faces the camera from the middle of its cell.
#pragma once

#include "raster/piece.hpp"

namespace curio::raster {

/// In heights of a wall.
struct SpriteSize {
    /// 0 shows the picture pixel for pixel in the cell straight ahead.
    double height = 0;
    /// Above the floor.
    double lift = 0;
};

/// Scaled by nearest neighbour, and cut to the viewport.
Piece sprite_piece(const art::Image& image, SpriteSize size, const Perspective& perspective,
                   Offset cell);

} // namespace curio::raster
