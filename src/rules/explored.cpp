#include "rules/explored.hpp"

#include <numeric>

namespace curio::rules {
namespace {

/// A byte may alias anything, so without `__restrict` each store would reload all of `sight`.
[[gnu::noinline]] void add_row(std::uint8_t* __restrict row, const dungeon::Sight& sight, int y) {
    const Rect bounds = sight.bounds();
    for (int x = 0; x < bounds.width; ++x) {
        row[x] |= static_cast<std::uint8_t>(sight.sees({bounds.x + x, y}));
    }
}

} // namespace

void Explored::look(const dungeon::Obstacles& obstacles, std::uint64_t revision, Point eye,
                    int radius) {
    if (looked_from_ == std::pair(eye, revision)) {
        return;
    }
    looked_from_ = {eye, revision};
    sight_.look(obstacles, eye, radius);
    const Rect bounds = sight_.bounds();
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        add_row(&seen_[{bounds.x, y}], sight_, y);
    }
}

void Explored::reveal(const dungeon::Obstacles& obstacles) {
    const Rect map = Rect::of(seen_.size());
    for (Point cell : points(map)) {
        if (!obstacles.blocks(cell)) {
            for (Point near : points(overlap({cell.x - 1, cell.y - 1, 3, 3}, map))) {
                seen_[near] = 1;
            }
        }
    }
}

std::vector<int> Explored::runs() const {
    std::vector<int> runs{0};
    for (const std::uint8_t seen : seen_.values()) {
        if (seen == runs.size() % 2) {
            runs.push_back(0);
        }
        ++runs.back();
    }
    return runs;
}

bool Explored::set_runs(const std::vector<int>& runs) {
    if (std::accumulate(runs.begin(), runs.end(), std::int64_t{0}) != std::ssize(seen_.values())) {
        return false;
    }
    std::uint8_t* next = seen_.data();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        next = std::fill_n(next, runs[i], i % 2);
    }
    return true;
}

} // namespace curio::rules
