// What the player sees of a level, and has seen. No rule depends on it, so it is saved but is no
// part of the hash.
#pragma once

#include "dungeon/sight.hpp"

namespace curio::rules {

class Explored {
public:
    explicit Explored(Size size) : seen_(size) {}

    /// Does nothing unless the eye or the obstacles' `revision` has changed.
    void look(const dungeon::Obstacles& obstacles, std::uint64_t revision, Point eye, int radius);
    /// All that could be seen from anywhere: the clear cells, and the obstacles beside them.
    void reveal(const dungeon::Obstacles& obstacles);

    bool sees(Point cell) const { return sight_.sees(cell); }
    bool has_seen(Point cell) const { return seen_.value_or(cell, 0) != 0; }

    /// In reading order, how many cells are unseen, then seen, then unseen, and so on.
    std::vector<int> runs() const;
    /// Returns false unless they add up to the level. Requires that none is negative.
    bool set_runs(const std::vector<int>& runs);

private:
    Grid<std::uint8_t> seen_;
    dungeon::Sight sight_;
    std::optional<std::pair<Point, std::uint64_t>> looked_from_;
};

} // namespace curio::rules
