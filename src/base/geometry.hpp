// Points, sizes and rectangles of cells or pixels. x grows east or right, y south or down.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>

namespace curio {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    /// Reading order: by row, then by column.
    friend constexpr std::strong_ordering operator<=>(Point a, Point b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int n) { return {a.x * n, a.y * n}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    constexpr bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
    }
    friend constexpr bool operator==(Size, Size) = default;
};

/// right() and bottom() are just outside it.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }
    static constexpr Rect of(Point at, Size size) { return {at.x, at.y, size.width, size.height}; }
    static constexpr Rect between(int left, int top, int right, int bottom) {
        return {left, top, std::max(0, right - left), std::max(0, bottom - top)};
    }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return size().contains(p - corner()); }
    constexpr bool contains(Rect r) const {
        return r.x >= x && r.y >= y && r.right() <= right() && r.bottom() <= bottom();
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr Rect overlap(Rect a, Rect b) {
    return Rect::between(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                         std::min(a.bottom(), b.bottom()));
}

/// The smallest rectangle round both. An empty one adds nothing.
constexpr Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) {
        return a.empty() ? b : a;
    }
    return Rect::between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                         std::max(a.bottom(), b.bottom()));
}

/// The points of a rectangle in reading order: `for (Point p : points(rect))`.
class Points {
public:
    struct Iterator {
        Point at;
        int left;
        int right;

        constexpr Point operator*() const { return at; }
        constexpr Iterator& operator++() {
            if (++at.x == right) {
                at = {left, at.y + 1};
            }
            return *this;
        }
        constexpr bool operator!=(int bottom) const { return at.y < bottom; }
    };

    explicit constexpr Points(Rect rect) : rect_(rect) {}
    constexpr Iterator begin() const { return {rect_.corner(), rect_.x, rect_.right()}; }
    constexpr int end() const { return rect_.empty() ? rect_.y : rect_.bottom(); }

private:
    Rect rect_;
};

constexpr Points points(Rect rect) {
    return Points(rect);
}

constexpr Points points(Size size) {
    return Points(Rect::of(size));
}

} // namespace curio
