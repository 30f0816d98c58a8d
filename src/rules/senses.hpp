// What monsters know of the player: who can see, and the way there. All of it is worked out from
// the World when first asked for, so a game plays the same whatever was remembered here.
#pragma once

#include "dungeon/distances.hpp"
#include "dungeon/sight.hpp"
#include "rules/floor.hpp"

namespace curio::rules {

class Senses {
public:
    /// Who stands where changes at every tick, so the way round is worked out only near the player.
    static constexpr int longest_way_round = 48;

    Senses(int sight_radius, int chase_range)
        : sight_radius_(sight_radius), chase_range_(chase_range) {}

    /// Call before the monsters act.
    void attend(Floor& floor);
    /// Call when a Floor is destroyed.
    void forget() { floor_ = nullptr; }

    bool sees_player(Point cell);
    /// Steps to the player, through other monsters.
    const dungeon::DistanceMap& scent();
    /// Steps to the player, round the monsters that were standing still when attend() was called.
    const dungeon::DistanceMap& way_round();

private:
    int sight_radius_;
    int chase_range_;
    Floor* floor_ = nullptr;
    Point player_;
    std::uint64_t revision_ = 0;
    bool has_sight_ = false;
    bool has_scent_ = false;
    bool has_crowd_ = false;
    bool has_way_round_ = false;
    dungeon::Sight sight_;
    dungeon::DistanceMap scent_;
    dungeon::DistanceMap way_round_;
    dungeon::Obstacles crowd_;
    std::vector<Point> standing_;
    std::vector<Point> stood_;
};

/// Whether the straight line between two positions meets no obstacle, leaving out the cells of its
/// ends. It does not slip between two obstacles that touch at a corner.
bool clear_line(const dungeon::Obstacles& obstacles, Point from, Point to);

} // namespace curio::rules
