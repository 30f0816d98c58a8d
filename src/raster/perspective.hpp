// Where the cells in front of the camera fall on the viewport.
//
// A *distance* is measured in cells: the near face of the cell N steps ahead is at distance N, so
// the camera's own cell runs from 0 to 1. The artist gives a wall's rectangle at whole distances;
// they need not be a true projection. Between two of them edges are straight, and a wall's width
// is inversely proportional to a linear function of the distance, as in any real camera.
#pragma once

#include "base/geometry.hpp"

#include <optional>
#include <vector>

namespace curio::raster {

/// A cell as the camera sees it: so many steps ahead, and so many to the right.
struct Offset {
    int ahead = 0;
    int right = 0;

    friend bool operator==(Offset, Offset) = default;
    friend bool operator<(Offset a, Offset b) {
        return a.ahead != b.ahead ? a.ahead < b.ahead : a.right < b.right;
    }
};

/// The rectangle of a wall straight ahead, in fractions of pixels.
struct Plane {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    double bottom() const { return top + height; }
};

struct PerspectiveOptions {
    Size viewport{320, 200};
    /// How many cells ahead can be seen.
    int depth = 4;
    /// The first row of floor. Follows from `walls` if they are given.
    std::optional<int> horizon;
    /// From distance 1 on. Those left out carry on the series.
    std::vector<Rect> walls;
};

class Perspective {
public:
    /// Throws an Error unless each wall lies inside the one before, round the horizon.
    explicit Perspective(const PerspectiveOptions& options = {});

    Size viewport() const { return viewport_; }
    int depth() const { return static_cast<int>(walls_.size()) - 1; }
    int horizon() const { return horizon_; }
    /// For a distance from 1 to depth() + 1.
    Rect wall(int distance) const { return walls_[static_cast<std::size_t>(distance - 1)]; }
    const std::vector<Rect>& walls() const { return walls_; }
    /// Whether the right hand is the mirror image of the left.
    bool symmetric() const;

    Plane plane(double distance) const;
    /// The distance of the floor or ceiling that crosses `y`.
    double distance_at_row(double y) const;
    /// The distance at which a line along the view crosses `x`. The line is `edge` cells to the
    /// right of the left edge of the camera's cell.
    double distance_at_column(int edge, double x) const;
    /// How many cells to one side can be seen, so many steps ahead.
    int reach(int ahead) const;

    friend bool operator==(const Perspective& a, const Perspective& b) {
        return a.viewport_ == b.viewport_ && a.horizon_ == b.horizon_ && a.walls_ == b.walls_;
    }

private:
    template <typename Edge>
    double distance_where(Edge edge, double place) const;
    double narrowing(std::size_t stretch) const;

    Size viewport_;
    int horizon_ = 0;
    std::vector<Rect> walls_;
    /// At distance 0, at each wall, and at the vanishing point.
    std::vector<Plane> planes_;
};

} // namespace curio::raster
