// Maps written in Tiled's JSON.
#pragma once

#include "art/image.hpp"
#include "base/files.hpp"
#include "dungeon/level.hpp"

namespace curio::formats {

struct TiledLevel {
    std::string json;
    /// The picture of its tileset, which only Tiled needs.
    art::Image tiles;
};

/// Walls and grounds as tile layers, and things as objects, all named so that Curio's defaults read
/// the same level back. The tileset also offers each of `palette`. `picture` is its file's name.
TiledLevel write_tiled(const dungeon::Level& level, const std::vector<dungeon::ThingType>& palette,
                       const std::string& picture);

/// Writes `file`, and its picture beside it as NAME.tiles.png.
void save_tiled(const std::string& file, const dungeon::Level& level,
                const std::vector<dungeon::ThingType>& palette);

/// A Tiled map with all that it holds. `way_back` leads from the new file's folder to the old
/// one's.
std::string copy_tiled(const Files& files, const std::string& name, const std::string& way_back);

} // namespace curio::formats
