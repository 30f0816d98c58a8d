// The patchwork: which cell each pixel of floor and ceiling belongs to.
#pragma once

#include "art/image.hpp"
#include "raster/perspective.hpp"

#include <map>
#include <string>

namespace curio::raster {

/// Pixels above the horizon are ceiling, and the rest floor.
using Patchwork = Grid<Offset>;

/// The cell that each colour of a patchwork's picture stands for, by 0xrrggbb.
using PatchworkTable = std::map<std::uint32_t, Offset>;

/// All that lies past the last wall belongs to one more row of cells.
Patchwork make_patchwork(const Perspective& perspective);

struct PatchworkPicture {
    art::Image image;
    PatchworkTable table;
};

/// Gives each cell a colour of its own, unlike its neighbours'.
PatchworkPicture picture_of(const Patchwork& patchwork);

/// An artist's own. Transparent pixels keep the cell that the perspective gives them. Throws an
/// Error, naming `file`, for the wrong size or a colour that the table lacks.
Patchwork read_patchwork(const PatchworkPicture& picture, const Perspective& perspective,
                         const std::string& file);

} // namespace curio::raster
