// A flat texture into pieces, and one piece into its flipped or other-handed twin.
#pragma once

#include "raster/piece.hpp"
#include "raster/texture.hpp"

namespace curio::raster {

struct Flip {
    bool x = false;
    bool y = false;

    friend bool operator==(Flip, Flip) = default;
};

/// A front, side, floor or ceiling. Unflipped, a texture reads the right way round on both hands.
Piece bake(Texture& texture, const Perspective& perspective, PieceId id, Area area = {},
           Flip flip = {});

/// Flips the surface that a piece shows, and keeps its perspective.
Piece flipped(const Piece& piece, const Perspective& perspective, PieceId id, Flip flip,
              Area area = {});

/// The piece `id`, as its mirror image for the other hand.
Piece mirrored(const Piece& piece, const Perspective& perspective, PieceId id, Area area = {});

} // namespace curio::raster
