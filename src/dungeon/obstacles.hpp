// Which cells are in the way, of feet or of eyes. The rules keep one of each, and change a cell
// when a door opens. All outside the map is in the way.
#pragma once

#include "dungeon/level.hpp"

namespace curio::dungeon {

class Obstacles {
public:
    /// All clear.
    explicit Obstacles(Size size = {});

    Size size() const { return {clear_.width() - 2, clear_.height() - 2}; }
    bool blocks(Point at) const { return !size().contains(at) || data()[index(at)] == 0; }
    /// Requires a cell of the map.
    void set(Point at, bool blocks) {
        assert(size().contains(at));
        clear_.data()[index(at)] = blocks ? 0 : 1;
    }

    /// For inner loops: 1 for a clear cell and 0 for an obstacle, with a border of obstacles all
    /// round, so that a step from any cell of the map needs no bounds check.
    const std::uint8_t* data() const { return clear_.data(); }
    std::size_t data_size() const { return clear_.size().area(); }
    int stride() const { return clear_.width(); }
    std::size_t index(Point at) const { return clear_.index(at + Point{1, 1}); }

private:
    Grid<std::uint8_t> clear_;
};

/// The solid cells. Doors are things, and are left to the caller.
Obstacles obstacles_to_walking(const Level& level);
/// The cells with a wall: a pond or a tree can be seen past.
Obstacles obstacles_to_sight(const Level& level);

} // namespace curio::dungeon
