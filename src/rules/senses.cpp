#include "rules/senses.hpp"

namespace curio::rules {

void Senses::attend(Floor& floor) {
    const Point player = floor.cell(floor.player());
    const bool changed = &floor != floor_ || floor.revision() != revision_;
    has_crowd_ = has_crowd_ && !changed;
    if (changed || player != player_) {
        has_sight_ = has_scent_ = has_way_round_ = false;
    }
    std::swap(standing_, stood_);
    standing_.clear();
    floor.each<Monster>([&](Entity entity, const Monster& monster) {
        if (monster.standing || monster.mood != Mood::hunting) {
            standing_.push_back(floor.cell(entity));
        }
    });
    has_way_round_ = has_way_round_ && standing_ == stood_;
    floor_ = &floor;
    player_ = player;
    revision_ = floor.revision();
}

bool Senses::sees_player(Point cell) {
    if (!std::exchange(has_sight_, true)) {
        sight_.look(floor_->to_eyes(), player_, sight_radius_);
    }
    return sight_.sees(cell);
}

const dungeon::DistanceMap& Senses::scent() {
    if (!std::exchange(has_scent_, true)) {
        scent_.measure(floor_->to_monsters(), player_, chase_range_);
    }
    return scent_;
}

const dungeon::DistanceMap& Senses::way_round() {
    if (standing_.empty()) {
        return scent();
    }
    if (std::exchange(has_way_round_, true)) {
        return way_round_;
    }
    if (!std::exchange(has_crowd_, true)) {
        crowd_ = floor_->to_monsters();
    }
    for (Point cell : standing_) {
        crowd_.set(cell, true);
    }
    way_round_.measure(crowd_, player_, std::min(chase_range_, longest_way_round));
    for (Point cell : standing_) {
        crowd_.set(cell, floor_->to_monsters().blocks(cell));
    }
    return way_round_;
}

bool clear_line(const dungeon::Obstacles& obstacles, Point from, Point to) {
    const Point way = to - from;
    const Point across{way.x < 0 ? -1 : 1, 0};
    const Point down{0, way.y < 0 ? -1 : 1};
    const Point last = cell_of(to);
    // The distance to the next edge on each axis. Cross-multiplied, they tell which comes first.
    const Point inside = from - cell_of(from) * cell_size;
    std::int64_t to_x = way.x < 0 ? inside.x : cell_size - inside.x;
    std::int64_t to_y = way.y < 0 ? inside.y : cell_size - inside.y;
    for (Point cell = cell_of(from); cell != last;) {
        const std::int64_t order = cell.y == last.y ? -1
                                   : cell.x == last.x
                                       ? 1
                                       : to_x * std::abs(way.y) - to_y * std::abs(way.x);
        if (order == 0 && obstacles.blocks(cell + across) && obstacles.blocks(cell + down)) {
            return false;
        }
        if (order <= 0) {
            cell = cell + across;
            to_x += cell_size;
        }
        if (order >= 0) {
            cell = cell + down;
            to_y += cell_size;
        }
        if (cell != last && obstacles.blocks(cell)) {
            return false;
        }
    }
    return true;
}

} // namespace curio::rules
