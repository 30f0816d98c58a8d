#include "raster/bake.hpp"

#include "raster/face.hpp"

#include <cmath>

namespace curio::raster {
namespace {

int pixel_at(double place) {
    return static_cast<int>(std::floor(std::clamp(place, -1e8, 1e8)));
}

Piece bake_face(Texture& texture, const Face& face, Area area, Flip flip) {
    const Rect rect = face.rect(area);
    Piece piece{rect.corner(), art::Image(rect.size())};
    for (int x = rect.x; x < rect.right(); ++x) {
        const Face::Column column = face.column(x + 0.5);
        const double covered = face.column(x + 1).across - face.column(x).across;
        const Footprint across{(column.across - area.x) / area.width, covered / area.width};
        const Texture::Taps columns = texture.columns(across.flipped_if(flip.x), false);
        const double top = column.top + area.y * column.height;
        const double step = 1 / (area.height * column.height);
        const int end = std::min(column.end_row(area), rect.bottom());
        for (int y = std::max(column.first_row(area), rect.y); y < end; ++y) {
            const Footprint down{(y + 0.5 - top) * step, step};
            piece.image[Point{x, y} - piece.at] =
                texture.sample(columns, texture.rows(down.flipped_if(flip.y), false));
        }
    }
    return piece;
}

std::pair<int, int> rows_of(const Perspective& perspective, Shape ground) {
    if (ground == Shape::floor) {
        return {perspective.horizon(), perspective.viewport().height};
    }
    return {0, perspective.horizon()};
}

/// Grounds are level, so each row of pixels shows one distance.
Piece bake_ground(Texture& texture, const Perspective& perspective, Shape ground, Flip flip) {
    Piece piece{{}, art::Image(perspective.viewport())};
    const auto [first, end] = rows_of(perspective, ground);
    for (int y = first; y < end; ++y) {
        const double distance = perspective.distance_at_row(y + 0.5);
        const Plane plane = perspective.plane(distance);
        const Footprint along{distance, std::abs(perspective.distance_at_row(y + 1e-3) -
                                                 perspective.distance_at_row(y + 1 - 1e-3))};
        // The texture's top is the far edge of a floor, and the near edge of a ceiling.
        const bool reversed = (ground == Shape::floor) != flip.y;
        const Texture::Taps rows = texture.rows(along.flipped_if(reversed), true);
        for (int x = 0; x < piece.image.width(); ++x) {
            const Footprint across{(x + 0.5 - plane.left) / plane.width, 1 / plane.width};
            piece.image[{x, y}] =
                texture.sample(texture.columns(across.flipped_if(flip.x), true), rows);
        }
    }
    return piece;
}

/// Each cell's near and far edges change places, where the picture shows both.
Piece turned_end_to_end(const Piece& piece, const Perspective& perspective, Shape ground) {
    Piece result = piece;
    const auto [first, end] = rows_of(perspective, ground);
    for (int y = first; y < end; ++y) {
        const double distance = perspective.distance_at_row(y + 0.5);
        const Plane to = perspective.plane(distance);
        const Plane from = perspective.plane(2 * std::floor(distance) + 1 - distance);
        const int source_y = pixel_at(ground == Shape::floor ? from.bottom() : from.top);
        for (int x = 0; x < perspective.viewport().width; ++x) {
            const int source_x = pixel_at(from.left + (x + 0.5 - to.left) * from.width / to.width);
            const art::Color color = piece.color_at({source_x, source_y});
            if (color.visible() && piece.rect().contains(Point{x, y})) {
                result.image[Point{x, y} - piece.at] = color;
            }
        }
    }
    return result;
}

/// The row of `piece`, in its column `from`, that belongs at row `y` of the column `to`.
int matching_row(const Piece& piece, const Face::Column& from, const Face::Column& to, int y,
                 Area area, bool flip, int viewport_height) {
    const double down = (y + 0.5 - to.top) / to.height;
    int row = pixel_at(from.top + (flip ? 2 * area.y + area.height - down : down) * from.height);
    const int top = from.first_row(area);
    const int bottom = from.end_row(area);
    // Rounding must neither nick the slanted edges nor fray them.
    if (y < to.first_row(area) || y >= to.end_row(area)) {
        return (y < to.first_row(area)) != flip ? std::min(row, top - 1) : std::max(row, bottom);
    }
    const int first = std::max(top, piece.at.y);
    const int last = std::min(bottom, piece.rect().bottom()) - 1;
    if (first <= last && row >= first - 1 && row <= last + 1) {
        row = std::clamp(row, first, last);
    }
    // What lay off the viewport was never drawn; the nearest drawn part is folded over it.
    return row < 0 ? -row : std::min(row, 2 * viewport_height - 1 - row);
}

/// Redraws a side's piece on the face `to`, over `rect`. Only part of a side may be in view, so
/// the two ends of what is in view are matched, or swapped for flip.x.
Piece redrawn(const Piece& piece, const Face& from, const Face& to, Rect rect, Flip flip,
              Area area) {
    const auto ends = [](const Face& face, Rect over) {
        return std::pair{face.column(over.x).across, face.column(over.right()).across};
    };
    const auto [from_left, from_right] = ends(from, piece.rect());
    const auto [to_left, to_right] = ends(to, rect);
    Piece result{rect.corner(), art::Image(rect.size())};
    for (int x = rect.x; x < rect.right() && to_right > to_left; ++x) {
        const Face::Column target = to.column(x + 0.5);
        const double along = (target.across - to_left) / (to_right - to_left);
        const double across = std::lerp(from_left, from_right, flip.x ? 1 - along : along);
        const int source_x =
            std::clamp(pixel_at(from.x_at(across)), piece.at.x, piece.rect().right() - 1);
        const Face::Column source = from.column(source_x + 0.5);
        for (int y = rect.y; y < rect.bottom(); ++y) {
            const int source_y =
                matching_row(piece, source, target, y, area, flip.y, to.viewport().height);
            result.image[Point{x, y} - result.at] = piece.color_at({source_x, source_y});
        }
    }
    return result;
}

} // namespace

Piece bake(Texture& texture, const Perspective& perspective, PieceId id, Area area, Flip flip) {
    if (id.shape == Shape::floor || id.shape == Shape::ceiling) {
        return bake_ground(texture, perspective, id.shape, flip);
    }
    return bake_face(texture, Face(perspective, id), area, flip);
}

Piece flipped(const Piece& piece, const Perspective& perspective, PieceId id, Flip flip,
              Area area) {
    if (id.shape == Shape::side && !piece.image.empty() && flip != Flip{}) {
        const Face face(perspective, id);
        return redrawn(piece, face, face, piece.rect(), flip, area);
    }
    const bool ground = id.shape == Shape::floor || id.shape == Shape::ceiling;
    const Piece result{piece.at, curio::flipped(piece.image, flip.x, flip.y && !ground)};
    return ground && flip.y ? turned_end_to_end(result, perspective, id.shape) : result;
}

Piece mirrored(const Piece& piece, const Perspective& perspective, PieceId id, Area area) {
    if (id.shape != Shape::side || perspective.symmetric() || piece.image.empty()) {
        const Rect wall = perspective.wall(std::max(id.cell.ahead, 1));
        return {{wall.x + wall.right() - piece.rect().right(), piece.at.y},
                curio::flipped(piece.image, true, false)};
    }
    const Face from(perspective, id);
    const Face to(perspective, id.other_hand());
    const double left = from.column(piece.at.x).across;
    const double right = from.column(piece.rect().right()).across;
    // A whole side stays whole, though more or less of it is in view on the other hand.
    const bool whole = piece.rect().width >= from.rect({}).width;
    Rect rect = to.rect({whole ? 0 : 1 - right, area.y, whole ? 1 : right - left, area.height});
    rect = enclosing(rect, {rect.x, piece.at.y, rect.width, piece.rect().height});
    return redrawn(piece, from, to, rect, {.x = true}, area);
}

} // namespace curio::raster
