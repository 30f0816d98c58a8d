#include "dungeon/obstacles.hpp"

namespace curio::dungeon {
namespace {

template <typename Blocks>
Obstacles obstacles_where(const Level& level, Blocks blocks) {
    Obstacles obstacles(level.cells.size());
    for (Point at : points(level.cells.size())) {
        obstacles.set(at, blocks(level.cells[at]));
    }
    return obstacles;
}

} // namespace

Obstacles::Obstacles(Size size) : clear_({size.width + 2, size.height + 2}) {
    for (int y = 0; y < size.height; ++y) {
        std::fill_n(clear_.data() + index({0, y}), size.width, 1);
    }
}

Obstacles obstacles_to_walking(const Level& level) {
    return obstacles_where(level, [](Cell cell) { return cell.solid; });
}

Obstacles obstacles_to_sight(const Level& level) {
    return obstacles_where(level, [](Cell cell) { return cell.wall != no_wall; });
}

} // namespace curio::dungeon
