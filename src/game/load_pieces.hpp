// A key that names pieces, in a folder or in an Aseprite file, into an Artwork.
#pragma once

#include "game/art_files.hpp"

namespace curio::game {

struct PiecesWanted {
    /// The table that the key is in, or the key itself.
    const Section& art;
    const Section& path;
    /// Null unless the path is an Aseprite file.
    const formats::aseprite::Document* document;
    const raster::Perspective& perspective;
    raster::Use use;
    const std::string& purpose;
    /// Whether the table's `parts`, `layer` and `frame` are about this path.
    bool mapped = true;
};

/// Throws an Error. The pieces that an Aseprite file lacks are listed in `remarks`.
void add_pieces(const PiecesWanted& wanted, raster::Artwork& artwork, Problems& problems,
                Problems& remarks);

} // namespace curio::game
