// A rectangle of values in one array, row by row: the cells of a level, the pixels of an image.
#pragma once

#include "base/geometry.hpp"

#include <cassert>
#include <span>
#include <vector>

namespace curio {

template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {}) : size_(size), values_(size.area(), value) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool empty() const { return values_.empty(); }
    bool contains(Point p) const { return size_.contains(p); }

    /// Requires contains(p), as operator[] does.
    std::size_t index(Point p) const {
        assert(contains(p));
        return static_cast<std::size_t>(p.y * size_.width + p.x);
    }
    T& operator[](Point p) { return values_[index(p)]; }
    const T& operator[](Point p) const { return values_[index(p)]; }
    T value_or(Point p, const T& outside) const { return contains(p) ? (*this)[p] : outside; }

    T* data() { return values_.data(); }
    const T* data() const { return values_.data(); }
    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }
    void fill(const T& value) { std::fill(values_.begin(), values_.end(), value); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

/// A new grid whose value at each point is `value_at(point)`.
template <typename Function>
auto make_grid(Size size, Function value_at) {
    Grid<decltype(value_at(Point{}))> grid(size);
    for (Point p : points(size)) {
        grid[p] = value_at(p);
    }
    return grid;
}

/// Requires that `rect` lies within the grid.
template <typename T>
Grid<T> cropped(const Grid<T>& grid, Rect rect) {
    return make_grid(rect.size(), [&](Point p) { return grid[p + rect.corner()]; });
}

template <typename T>
Grid<T> flipped(const Grid<T>& grid, bool left_right, bool up_down) {
    return make_grid(grid.size(), [&](Point p) {
        return grid[{left_right ? grid.width() - 1 - p.x : p.x,
                     up_down ? grid.height() - 1 - p.y : p.y}];
    });
}

/// Scaled by nearest neighbour, sampling at the centres. Requires a grid that is not empty.
template <typename T>
Grid<T> resized(const Grid<T>& grid, Size size) {
    return make_grid(size, [&](Point p) {
        return grid[{(2 * p.x + 1) * grid.width() / (2 * size.width),
                     (2 * p.y + 1) * grid.height() / (2 * size.height)}];
    });
}

/// Copies `from` with its corner at `at`, dropping what falls outside.
template <typename T>
void paste(Grid<T>& onto, const Grid<T>& from, Point at) {
    for (Point p : points(overlap(Rect::of(at, from.size()), Rect::of(onto.size())))) {
        onto[p] = from[p - at];
    }
}

} // namespace curio
