#include "raster/face.hpp"

#include <cmath>

namespace curio::raster {
namespace {

/// The first pixel whose centre is at or past an edge. Every piece rounds its edges this way, so
/// neighbours meet with no gap and no overlap.
int first_pixel(double edge) {
    return static_cast<int>(std::ceil(std::clamp(edge, -1e8, 1e8) - 0.5 - 1e-6));
}

} // namespace

int Face::Column::first_row(Area area) const {
    return first_pixel(top + area.y * height);
}

int Face::Column::end_row(Area area) const {
    return first_pixel(top + (area.y + area.height) * height);
}

Face::Column Face::column(double x) const {
    const int ahead = id_.cell.ahead;
    if (id_.shape == Shape::front) {
        const Plane plane = perspective_->plane(ahead);
        return {(x - plane.left) / plane.width - id_.cell.right, double(ahead), plane.top,
                plane.height};
    }
    const double distance = perspective_->distance_at_column(edge(), x);
    const Plane plane = perspective_->plane(distance);
    const double across = id_.cell.right < 0 ? distance - ahead : ahead + 1 - distance;
    return {across, distance, plane.top, plane.height};
}

double Face::x_at(double across) const {
    const int ahead = id_.cell.ahead;
    if (id_.shape == Shape::front) {
        const Plane plane = perspective_->plane(ahead);
        return plane.left + (id_.cell.right + across) * plane.width;
    }
    const Plane plane = perspective_->plane(ahead + (id_.cell.right < 0 ? across : 1 - across));
    return plane.left + edge() * plane.width;
}

Rect Face::rect(Area area) const {
    const Rect viewport = Rect::of(perspective_->viewport());
    const bool cut = id_.shape == Shape::side;
    int left = first_pixel(x_at(area.x));
    int right = first_pixel(x_at(area.x + area.width));
    if (cut) {
        left = std::max(left, 0);
        right = std::min(right, viewport.width);
    }
    Rect bounds;
    for (int x = left; x < right; ++x) {
        const Column here = column(x + 0.5);
        bounds =
            enclosing(bounds, Rect::between(x, here.first_row(area), x + 1, here.end_row(area)));
    }
    return cut ? overlap(bounds, viewport) : bounds;
}

Rect piece_rect(const Perspective& perspective, PieceId id, Area area) {
    if (id.shape == Shape::front || id.shape == Shape::side) {
        return Face(perspective, id).rect(area);
    }
    return Rect::of(perspective.viewport());
}

std::vector<PieceId> visible_faces(const Perspective& perspective, Area area) {
    std::vector<PieceId> faces;
    const auto add = [&](PieceId id) {
        if (!piece_rect(perspective, id, area).empty()) {
            faces.push_back(id);
        }
    };
    for (int ahead = 1; ahead <= perspective.depth(); ++ahead) {
        add({Shape::front, {ahead, 0}});
    }
    for (int ahead = 0; ahead <= perspective.depth(); ++ahead) {
        for (int aside = 1; aside <= perspective.reach(ahead) + 1; ++aside) {
            add({Shape::side, {ahead, -aside}});
            add({Shape::side, {ahead, aside}});
        }
    }
    return faces;
}

} // namespace curio::raster
