// A whole tileset in one sheet: from AtlasMaker (the stand-alone tool or the Aseprite extension),
// or the atlas.json that `curio bake` writes.
#pragma once

#include "base/files.hpp"
#include "base/problems.hpp"
#include "raster/artwork.hpp"

namespace curio::formats {

struct Atlas {
    raster::PerspectiveOptions perspective;
    /// Any of these may be empty.
    raster::Artwork wall;
    raster::Artwork floor;
    raster::Artwork ceiling;
    raster::Artwork door;
    /// The other layers, by their names: those on a wall's face, and those that stand in a cell.
    std::map<std::string, raster::Artwork> decals;
    std::map<std::string, raster::Artwork> objects;
};

/// `name` is the JSON file. Throws an Error; warnings go to `problems`.
Atlas read_atlas(const Files& files, const std::string& name, Problems& problems);

} // namespace curio::formats
