#include "dungeon/distances.hpp"

namespace curio::dungeon {

void DistanceMap::begin(const Obstacles& obstacles, std::uint32_t farthest) {
    if (obstacles.size() != size_ || zero_ <= farthest) {
        size_ = obstacles.size();
        marks_.assign(obstacles.data_size(), UINT32_MAX);
        queue_.resize(obstacles.data_size());
        zero_ = UINT32_MAX;
    }
    stale_ = zero_;
    zero_ -= farthest + 1;
}

void DistanceMap::measure(const Obstacles& obstacles, std::span<const Point> goals, int range) {
    begin(obstacles, static_cast<std::uint32_t>(
                         std::clamp(range, 0, static_cast<int>(obstacles.size().area()))));
    const std::uint8_t* const clear = obstacles.data();
    const auto stride = static_cast<std::size_t>(obstacles.stride());
    std::uint32_t* const marks = marks_.data();
    std::uint32_t* tail = queue_.data();
    for (Point goal : goals) {
        if (size_.contains(goal) && marks[obstacles.index(goal)] != zero_) {
            marks[obstacles.index(goal)] = zero_;
            *tail++ = static_cast<std::uint32_t>(obstacles.index(goal));
        }
    }
    const std::uint32_t stale = stale_;
    for (const std::uint32_t* head = queue_.data(); head != tail; ++head) {
        const std::size_t cell = *head;
        const std::uint32_t next = marks[cell] + 1;
        if (next == stale) {
            break;
        }
        // No branch on the map's shape, which can't be predicted: each neighbour is written to
        // the queue, and kept there only if it is new. All reads come first, to wait on no write.
        const std::array sides{cell - 1, cell + 1, cell - stride, cell + stride};
        std::array<std::uint32_t, 4> before{};
        std::array<std::uint32_t, 4> fresh{};
        for (std::size_t side = 0; side < 4; ++side) {
            before[side] = marks[sides[side]];
            fresh[side] = clear[sides[side]] & (before[side] > next ? 1U : 0U);
        }
        for (std::size_t side = 0; side < 4; ++side) {
            marks[sides[side]] = fresh[side] != 0 ? next : before[side];
        }
        for (std::size_t side = 0; side < 4; ++side) {
            *tail = static_cast<std::uint32_t>(sides[side]);
            tail += fresh[side];
        }
    }
}

std::optional<Facing> DistanceMap::step_from(Point from) const {
    std::optional<Facing> best;
    int nearest = at(from).value_or(any_range);
    for (Facing facing : facings) {
        if (const int distance = at(from + step(facing)).value_or(any_range); distance < nearest) {
            nearest = distance;
            best = facing;
        }
    }
    return best;
}

std::vector<Point> DistanceMap::path_from(Point from) const {
    std::vector<Point> path;
    while (const auto facing = step_from(from)) {
        from = path.emplace_back(from + step(*facing));
    }
    return path;
}

} // namespace curio::dungeon
