// Pieces: pictures that are already in perspective, each with its place on the viewport.
#pragma once

#include "art/image.hpp"
#include "raster/perspective.hpp"

#include <map>
#include <string>
#include <string_view>
#include <tuple>

namespace curio::raster {

enum class Shape : std::uint8_t { front, side, object, floor, ceiling };

struct PieceId {
    Shape shape = Shape::front;
    /// A front for the cell straight ahead slides sideways to serve the whole row.
    Offset cell;
    bool alt = false;

    PieceId as_main() const { return {shape, cell, false}; }
    PieceId as_alt() const { return {shape, cell, true}; }
    PieceId other_hand() const { return {shape, {cell.ahead, -cell.right}, alt}; }
    friend bool operator==(const PieceId&, const PieceId&) = default;
    friend bool operator<(const PieceId& a, const PieceId& b) {
        return std::tie(a.shape, a.cell, a.alt) < std::tie(b.shape, b.cell, b.alt);
    }
};

/// "front-2", "side-1-2" (on the left), "side-1-2-right-alt", "floor".
std::string name_of(PieceId id);
std::optional<PieceId> piece_named(std::string_view name);

struct Piece {
    Point at;
    art::Image image;

    Rect rect() const { return Rect::of(at, image.size()); }
    /// Transparent outside the piece. `p` is on the viewport.
    art::Color color_at(Point p) const { return image.value_or(p - at, {}); }
    friend bool operator==(const Piece&, const Piece&) = default;
};

using Pieces = std::map<PieceId, Piece>;

/// The part of a wall's face that a texture covers, in fractions of the face from its top left.
/// Less for a decal; more for a hedge that overhangs.
struct Area {
    double x = 0;
    double y = 0;
    double width = 1;
    double height = 1;

    friend bool operator==(Area, Area) = default;
};

/// The piece for one cell's front or side, slid into place. An alt falls back to the main piece.
std::optional<Piece> placed(const Pieces& pieces, PieceId id, const Perspective& perspective);

} // namespace curio::raster
