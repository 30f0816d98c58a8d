// What can be seen from a cell, by symmetric shadowcasting: one clear cell sees another exactly
// when that one sees it, so a look from the player also tells which monsters see the player.
#pragma once

#include "dungeon/obstacles.hpp"

namespace curio::dungeon {

/// Keep one and look again each turn: it reuses its memory, and its cost depends on the radius
/// and not on the map.
class Sight {
public:
    /// Sees the cells whose middles are within `radius` of the eye's: a clear one if the line
    /// between the middles is clear, an obstacle if any of it shows. From off the map, nothing.
    void look(const Obstacles& obstacles, Point eye, int radius);

    bool sees(Point at) const {
        return bounds_.contains(at) &&
               seen_[static_cast<std::size_t>((at.y - bounds_.y) * bounds_.width + at.x -
                                              bounds_.x)] != 0;
    }
    /// A part of the map that holds all that is seen.
    Rect bounds() const { return bounds_; }

private:
    Rect bounds_;
    std::vector<std::uint8_t> seen_;
    /// For each distance ahead, how far to the side the circle of `radius_` reaches.
    std::vector<int> half_widths_;
    int radius_ = -1;
};

} // namespace curio::dungeon
