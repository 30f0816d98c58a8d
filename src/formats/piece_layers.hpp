// What reading and writing a canvas of pieces share: the layers' names, and the cels' notes.
#pragma once

#include "formats/aseprite/render.hpp"
#include "raster/piece.hpp"

namespace curio::formats {

inline constexpr std::string_view guide_name = "patchwork guide";

/// In either case, and with any spaces round it.
std::optional<raster::PieceId> piece_called(std::string_view name);

/// The layers and groups that have a piece's name, within `group` if there is one, and not within
/// one another.
std::multimap<raster::PieceId, std::size_t> piece_layers(const aseprite::Document& document,
                                                         std::optional<std::size_t> group = {});

/// Cut down to its visible pixels.
raster::Piece trimmed(const art::Image& image, Point at);

struct BakeNote {
    std::string fingerprint;
    raster::Area area;

    static BakeNote of(const raster::Piece& piece, raster::Area area);
    /// Nothing unless the view is of one layer, whose cel has a note. Throws an Error for one that
    /// a newer Curio wrote.
    static std::optional<BakeNote> in(const aseprite::Document& document,
                                      const aseprite::View& view);

    bool describes(const raster::Piece& piece) const;
    std::string text() const;
};

} // namespace curio::formats
