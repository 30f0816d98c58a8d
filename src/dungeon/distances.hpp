// How many steps each cell is from the nearest goal, by moves to the four neighbours, and the
// shortest ways there.
#pragma once

#include "dungeon/obstacles.hpp"

#include <span>

namespace curio::dungeon {

/// Keep one and measure again each turn: it reuses its memory and clears none of it, so its cost
/// depends on the cells within range and not on the map.
class DistanceMap {
public:
    static constexpr int any_range = INT32_MAX;

    /// A goal may be an obstacle, such as a closed door. One off the map is ignored.
    void measure(const Obstacles& obstacles, std::span<const Point> goals, int range = any_range);
    void measure(const Obstacles& obstacles, Point goal, int range = any_range) {
        measure(obstacles, {&goal, 1}, range);
    }

    /// Nothing for an obstacle, or a cell that is cut off or out of range.
    std::optional<int> at(Point cell) const {
        if (!size_.contains(cell)) {
            return std::nullopt;
        }
        const std::uint32_t mark =
            marks_[static_cast<std::size_t>((cell.y + 1) * (size_.width + 2) + cell.x + 1)];
        return mark < stale_ ? std::optional(static_cast<int>(mark - zero_)) : std::nullopt;
    }

    /// The way to the nearest neighbour that is nearer than `from`, which may itself be an
    /// obstacle, such as a monster. Ties go to the first of north, east, south and west.
    std::optional<Facing> step_from(Point from) const;

    /// The cells of a shortest way, from the first step to the goal. Empty on a goal, and where
    /// there is no way.
    std::vector<Point> path_from(Point from) const;

private:
    void begin(const Obstacles& obstacles, std::uint32_t farthest);

    Size size_;
    /// Laid out like Obstacles::data(). Each measure() counts up from a `zero_` below all earlier
    /// marks, so a mark of `stale_` or more is as good as none.
    std::vector<std::uint32_t> marks_;
    std::uint32_t zero_ = 0;
    std::uint32_t stale_ = 0;
    std::vector<std::uint32_t> queue_;
};

} // namespace curio::dungeon
