#include "raster/perspective.hpp"

#include "base/problems.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::raster {
namespace {

/// Stands for infinity: the growth of a wall at the eye, and the distance of the horizon.
constexpr double endless = 4096;

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

Plane plane_of(Rect rect) {
    return {double(rect.x), double(rect.y), double(rect.width), double(rect.height)};
}

/// Keeps the parity of `like`, so that the two can share a centre.
int width_near(double width, int like) {
    return like - 2 * rounded((like - width) / 2);
}

/// Four fifths of the viewport's height, and square on a 4:3 display.
Rect default_wall(Size viewport) {
    const double width = std::min(viewport.height * 0.96, viewport.width * 0.75);
    const double height = width / 1.2;
    const int pixels = width_near(width, viewport.width);
    return {(viewport.width - pixels) / 2, rounded(viewport.height * 0.44 - height * 0.45), pixels,
            rounded(height)};
}

int implied_horizon(const std::vector<Rect>& walls) {
    const Rect near = walls.front();
    const Rect far = walls.back();
    if (near.height <= far.height) {
        return rounded(near.y + near.height * 0.45);
    }
    return rounded(near.y + double(far.y - near.y) * near.height / (near.height - far.height));
}

/// Carries on a series of walls, in which 1 / width grows by the same amount at each step.
void extend(std::vector<Rect>& walls, std::size_t count, int horizon) {
    const Rect last = walls.back();
    const double before = walls.size() > 1 ? 1.0 / walls[walls.size() - 2].width : 0;
    const double growth = 1.0 / last.width - before;
    for (int steps = 1; walls.size() < count; ++steps) {
        const double scale = 1 / (1 + steps * growth * last.width);
        const int width =
            std::min(width_near(last.width * scale, last.width), walls.back().width - 2);
        const int above = std::max(1, rounded((horizon - last.y) * scale));
        const int below = std::max(1, rounded((last.bottom() - horizon) * scale));
        if (width < 1) {
            throw Error(fmt::format("walls shrink to nothing after {} cells. Lower the depth, or "
                                    "make the viewport larger.",
                                    walls.size() - 1));
        }
        walls.push_back({last.x + (last.width - width) / 2, horizon - above, width, above + below});
    }
}

void require_nested(const std::vector<Rect>& walls) {
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const Rect wall = walls[i];
        const bool inside = i == 0 || (walls[i - 1].contains(wall) && wall.x > walls[i - 1].x &&
                                       wall.right() < walls[i - 1].right());
        if (wall.width < 1 || wall.height < 2 || !inside) {
            throw Error(fmt::format("wall rectangle {} is [{}, {}, {}, {}], which {}. List them "
                                    "from near to far, each as [x, y, width, height].",
                                    i + 1, wall.x, wall.y, wall.width, wall.height,
                                    inside ? "has no size" : "is not inside the one before"));
        }
    }
}

/// The plane through the eye: the first wall, grown at least until it holds the viewport.
Plane nearest_plane(Plane first, Plane second, Size viewport, double horizon) {
    const double x =
        first.left + (second.left - first.left) * first.width / (first.width - second.width);
    const double shrunk = 2 - first.width / second.width;
    const double scale = std::max(
        {shrunk > 1 / endless ? 1 / shrunk : endless, x / (x - first.left),
         (viewport.width - x) / (first.left + first.width - x), horizon / (horizon - first.top),
         (viewport.height - horizon) / (first.bottom() - horizon)});
    return {x + (first.left - x) * scale, horizon + (first.top - horizon) * scale,
            first.width * scale, first.height * scale};
}

} // namespace

Perspective::Perspective(const PerspectiveOptions& options)
    : viewport_(options.viewport), walls_(options.walls) {
    if (walls_.empty()) {
        walls_.push_back(default_wall(viewport_));
    }
    require_nested(walls_);
    const auto count = static_cast<std::size_t>(options.depth) + 1;
    horizon_ = options.horizon.value_or(implied_horizon(walls_));
    walls_.resize(std::min(walls_.size(), count));
    const int highest = std::max(walls_.back().y, 0) + 1;
    const int lowest = std::min(walls_.back().bottom(), viewport_.height) - 1;
    if (horizon_ < highest || horizon_ > lowest) {
        throw Error(fmt::format("the horizon is at row {}, and must cross the viewport and every "
                                "wall. Put it between rows {} and {}, or move the walls.",
                                horizon_, highest, lowest));
    }
    extend(walls_, count, horizon_);

    planes_.push_back(nearest_plane(plane_of(walls_[0]), plane_of(walls_[1]), viewport_, horizon_));
    for (Rect wall : walls_) {
        planes_.push_back(plane_of(wall));
    }
    planes_.push_back({planes_.back().left + planes_.back().width / 2, double(horizon_), 0, 0});
}

bool Perspective::symmetric() const {
    return std::all_of(walls_.begin(), walls_.end(),
                       [&](Rect wall) { return wall.x + wall.right() == viewport_.width; });
}

/// How much 1 / width grows with a step, between two planes. It keeps that rate past the last wall.
double Perspective::narrowing(std::size_t stretch) const {
    const std::size_t near = std::min(stretch, walls_.size() - 1);
    return 1 / planes_[near + 1].width - 1 / planes_[near].width;
}

Plane Perspective::plane(double distance) const {
    distance = std::max(distance, 0.0);
    const std::size_t stretch = std::min(static_cast<std::size_t>(distance), walls_.size());
    const Plane& near = planes_[stretch];
    const Plane& far = planes_[stretch + 1];
    const double steps = distance - static_cast<double>(stretch);
    if (steps == 0) {
        return near;
    }
    const double width = 1 / (1 / near.width + steps * narrowing(stretch));
    const double along = (width - near.width) / (far.width - near.width);
    return {std::lerp(near.left, far.left, along), std::lerp(near.top, far.top, along), width,
            std::lerp(near.height, far.height, along)};
}

/// `edge` is a straight line on the screen between any two planes.
template <typename Edge>
double Perspective::distance_where(Edge edge, double place) const {
    for (std::size_t stretch = 0; stretch + 1 < planes_.size(); ++stretch) {
        const Plane& near = planes_[stretch];
        const Plane& far = planes_[stretch + 1];
        const double length = edge(far) - edge(near);
        const double along = length == 0 ? 1 : (place - edge(near)) / length;
        if (along < 1) {
            const double width = std::lerp(near.width, far.width, std::max(along, 0.0));
            return static_cast<double>(stretch) + (1 / width - 1 / near.width) / narrowing(stretch);
        }
    }
    return endless;
}

double Perspective::distance_at_row(double y) const {
    const bool floor = y > horizon_;
    return distance_where([floor](const Plane& p) { return floor ? p.bottom() : p.top; }, y);
}

double Perspective::distance_at_column(int edge, double x) const {
    return distance_where([edge](const Plane& p) { return p.left + edge * p.width; }, x);
}

int Perspective::reach(int ahead) const {
    const Rect far = wall(std::min(ahead, depth()) + 1);
    const int room = std::max({far.x, viewport_.width - far.right(), 0});
    return (room + far.width - 1) / far.width;
}

} // namespace curio::raster
