// A level cut into the stretches of floor that a player can cross freely. Locks and exits lie
// between them, and each is a region of one cell.
#pragma once

#include "dungeon/level.hpp"
#include "dungeon/proof/graph.hpp"

#include <span>

namespace curio::dungeon::proof {

/// A cell that holds a lock or an exit, or that was asked to be cut out.
struct Threshold {
    Point at;
    /// Points into the level.
    const ThingType* lock = nullptr;
    bool exit = false;
    /// The region on each side, by Facing, or `none` for wall.
    std::array<Region, 4> sides{};
};

/// Floor is numbered first, in reading order, and then thresholds. The level must outlive this.
class Regions {
public:
    /// `cuts` are the cells of further things to make thresholds of, in reading order.
    explicit Regions(const Level& level, std::span<const Point> cuts = {});

    Region count() const { return floors_ + static_cast<Region>(thresholds_.size()); }
    Region floors() const { return floors_; }
    /// `none` for a solid cell, and outside the level.
    Region at(Point cell) const;

    std::span<const Threshold> thresholds() const { return thresholds_; }
    /// Null for floor, and for `none`.
    const Threshold* threshold(Region region) const {
        return region >= floors_ && region < count() ? &thresholds_[region - floors_] : nullptr;
    }

private:
    /// Floor from column `begin` of a row to just before `end`.
    struct Run {
        int begin;
        int end;
    };

    void find_thresholds(const Level& level, std::span<const Point> cuts);
    void find_runs(const Level& level);
    void number_runs();

    Size size_;
    std::vector<Threshold> thresholds_;
    std::vector<Run> runs_;
    std::vector<Region> run_regions_;
    /// Where each row begins in runs_ and in thresholds_, and where the last ends.
    std::vector<std::uint32_t> row_runs_;
    std::vector<std::uint32_t> row_thresholds_;
    Region floors_ = 0;
};

} // namespace curio::dungeon::proof
