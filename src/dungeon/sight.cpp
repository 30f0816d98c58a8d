#include "dungeon/sight.hpp"

namespace curio::dungeon {
namespace {

/// Columns to the side for each row ahead, as an exact fraction from -1 to 1.
struct Slope {
    int columns;
    int rows;
};

/// The line that grazes a cell on its lower side. An obstacle blocks the width of its cell, half
/// way through its row.
Slope grazing(int row, int column) {
    return {2 * column - 1, 2 * row};
}

/// The quarter of the view that lies one way from the eye, in rows ahead and columns to the side.
struct Quarter {
    /// Both point at the eye's cell.
    const std::uint8_t* clear;
    std::uint8_t* seen;
    Point clear_steps;
    Point seen_steps;
    int last_row;
    int first_column;
    int last_column;
    const int* half_widths;
};

/// Lights the rows from `row` on, between two slopes. Obstacles split the beam; the last part
/// carries on in this loop, and the others by recursion.
void cast(const Quarter quarter, int row, Slope low, Slope high) {
    for (; row <= quarter.last_row; ++row) {
        // The cells that the beam enters, not those it only grazes. Adding `row` before dividing
        // keeps the numerators positive, so that they round the same way on both sides.
        const int low_cell = (2 * row * (low.columns + low.rows) + low.rows) / (2 * low.rows) - row;
        const int high_cell =
            row - (2 * row * (high.rows - high.columns) + high.rows) / (2 * high.rows);
        const int first = std::max({low_cell, quarter.first_column, -quarter.half_widths[row]});
        const int last = std::min({high_cell, quarter.last_column, quarter.half_widths[row]});
        if (first > last) {
            return;
        }
        const std::uint8_t* clear = quarter.clear + row * quarter.clear_steps.y;
        std::uint8_t* seen = quarter.seen + row * quarter.seen_steps.y;
        // A clear cell is seen only if its middle is in the beam: that is what makes it symmetric.
        const int first_middle = first + (first * low.rows < row * low.columns ? 1 : 0);
        const int last_middle = last - (last * high.rows > row * high.columns ? 1 : 0);
        const auto is_clear = [&](int column) {
            return clear[column * quarter.clear_steps.x] != 0;
        };
        const int last_seen = is_clear(last) ? last_middle : last;
        for (int column = is_clear(first) ? first_middle : first; column <= last_seen; ++column) {
            seen[column * quarter.seen_steps.x] = 1;
        }
        bool was_clear = is_clear(first);
        for (int column = first + 1; column <= last; ++column) {
            if (is_clear(column) == was_clear) {
                continue;
            }
            if (was_clear) {
                cast(quarter, row + 1, low, grazing(row, column));
            } else {
                low = grazing(row, column);
            }
            was_clear = !was_clear;
        }
        if (!was_clear) {
            return;
        }
    }
}

std::vector<int> circle(int radius) {
    std::vector<int> half_widths;
    for (int row = 0, width = radius; row <= radius; ++row) {
        while (row * row + width * width > radius * radius) {
            --width;
        }
        half_widths.push_back(width);
    }
    return half_widths;
}

} // namespace

void Sight::look(const Obstacles& obstacles, Point eye, int radius) {
    const Size size = obstacles.size();
    if (!size.contains(eye) || radius < 0) {
        bounds_ = {};
        return;
    }
    radius = std::min(radius, size.width + size.height);
    if (radius != radius_) {
        half_widths_ = circle(radius);
        radius_ = radius;
    }
    bounds_ =
        overlap(Rect::of(size), {eye.x - radius, eye.y - radius, 2 * radius + 1, 2 * radius + 1});
    seen_.assign(bounds_.size().area(), 0);

    const Point before = eye - bounds_.corner();
    const Point after = Point{bounds_.width - 1, bounds_.height - 1} - before;
    std::uint8_t* const seen = seen_.data() + before.y * bounds_.width + before.x;
    *seen = 1;
    const auto light = [&](Point clear_steps, Point seen_steps, int rows, int lower, int higher) {
        cast({obstacles.data() + obstacles.index(eye), seen, clear_steps, seen_steps, rows, -lower,
              higher, half_widths_.data()},
             1, {-1, 1}, {1, 1});
    };
    const int stride = obstacles.stride();
    light({1, -stride}, {1, -bounds_.width}, before.y, before.x, after.x);
    light({1, stride}, {1, bounds_.width}, after.y, before.x, after.x);
    light({stride, -1}, {bounds_.width, -1}, before.x, before.y, after.y);
    light({stride, 1}, {bounds_.width, 1}, after.x, before.y, after.y);
}

} // namespace curio::dungeon
