#include "rules/movement.hpp"

#include "base/phrase.hpp"
#include "rules/fighters.hpp"
#include "rules/furniture.hpp"
#include "rules/goal.hpp"
#include "rules/hurt.hpp"
#include "rules/statuses.hpp"

namespace curio::rules {
namespace {

/// A slide is taken in moves too short to skip a wall or a body.
constexpr int longest_move = body_radius / 2;

Rect cells_under(Point position, int radius) {
    const Point first = cell_of(position - Point{radius, radius});
    const Point last = cell_of(position + Point{radius - 1, radius - 1});
    return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
}

bool stops(const Play& play, Entity mover, Point cell) {
    const Floor& floor = play.floor();
    if (mover != floor.player()) {
        return floor.to_monsters().blocks(cell);
    }
    const auto barred = [&](Entity thing) {
        return floor.kind(thing) == dungeon::Kind::exit && exit_barred(play, thing);
    };
    return floor.to_feet().blocks(cell) || floor.find_on(cell, barred) != no_entity;
}

/// Along one axis. What a body overlaps already never holds it, so it can always get out.
void nudge(Play& play, Entity mover, Point move, Bump& bump) {
    Floor& floor = play.floor();
    const Point from = floor.position(mover);
    Point to = from + move;
    const Rect under = cells_under(from, body_radius);
    const Rect entered = cells_under(to, body_radius);
    for (Point cell : points(entered == under ? Rect{} : entered)) {
        if (!under.contains(cell) && stops(play, mover, cell)) {
            // Of two cells that stop it, the one that it heads for is the one that it pushes.
            const Point off = centre_of(cell) - from;
            const bool head_on = std::abs(move.x != 0 ? off.y : off.x) <= cell_size / 2;
            bump.cell = head_on || !bump.cell ? cell : bump.cell;
            const int gap = std::abs(move.x != 0 ? off.x : off.y) - cell_size / 2 - body_radius;
            to = from + step(facing_of(move)) * gap;
        }
    }
    // A body that a door has shut on may step out of it, but not deeper into a wall.
    if (cell_of(to) != cell_of(from) && stops(play, mover, cell_of(to))) {
        bump.cell = cell_of(to);
        return;
    }
    const Entity body =
        floor.find_body(cells_under(to, 2 * body_radius), mover, [&](Entity, Point at) {
            return within(at - to, 2 * body_radius - 1) &&
                   square_of(at - to) < square_of(at - from);
        });
    if (body != no_entity) {
        bump.body = body;
    } else if (to != from) {
        place_at(play, mover, to);
    }
}

void push_against(Play& play, const Bump& bump, bool quietly) {
    Floor& floor = play.floor();
    const Point cell = bump.cell.value_or(Point{-1, -1});
    const Entity exit =
        floor.find_on(cell, [&](Entity thing) { return floor.kind(thing) == dungeon::Kind::exit; });
    if (bump.body != no_entity && floor.is_any(bump.body, Damageable{})) {
        melee(play, floor.player(), bump.body);
    } else if (const Entity door = shut_door_on(floor, cell);
               door != no_entity && (!quietly || can_open(play, door))) {
        push_door(play, door);
    } else if (quietly) {
        return;
    } else if (exit != no_entity) {
        play.refuse(exit_barred(play, exit).value_or(""));
    } else if (bump.any()) {
        play.raise(Happening::blocked, bump.body, floor.player());
    }
}

bool party_can_move(const Play& play) {
    const std::vector<Fighter>& members = play.world.party.members;
    return std::any_of(members.begin(), members.end(), [&](const Fighter& member) {
        return member.alive() && !stunned(play, member);
    });
}

} // namespace

Bump step_body(Play& play, Entity mover, Facing way) {
    const Point cell = play.floor().cell(mover) + step(way);
    if (const Entity body = play.floor().body_on(cell);
        body != no_entity && !play.floor().to_feet().blocks(cell)) {
        return {.body = body};
    }
    if (stops(play, mover, cell)) {
        return {cell};
    }
    place_at(play, mover, centre_of(cell));
    return {};
}

Bump slide_body(Play& play, Entity mover, Point distance) {
    const int moves =
        (std::max(std::abs(distance.x), std::abs(distance.y)) + longest_move - 1) / longest_move;
    const auto part = [&](int whole, int i) {
        return static_cast<int>(std::int64_t{whole} * (i + 1) / moves -
                                std::int64_t{whole} * i / moves);
    };
    const bool player = mover == play.player();
    Bump bump;
    for (int i = 0; i < moves; ++i) {
        for (Point move : {Point{part(distance.x, i), 0}, Point{0, part(distance.y, i)}}) {
            if (move != Point{} &&
                !(player && (play.journey || play.world.outcome != Outcome::playing))) {
                nudge(play, mover, move, bump);
            }
        }
    }
    return bump;
}

void place_at(Play& play, Entity mover, Point position) {
    Floor& floor = play.floor();
    const Point before = floor.cell(mover);
    floor.move(mover, position);
    if (mover == floor.player() && cell_of(position) != before) {
        play.raise(Happening::stepped, mover);
        enter_cell(play, false);
    }
}

void walk(Play& play, Facing way) {
    if (!party_can_move(play)) {
        play.refuse(phrase("You can't move."));
    } else if (play.on_grid()) {
        push_against(play, step_body(play, play.player(), way), false);
    } else {
        play.floor().get<Player>(play.player()) = {aim_of(way), play.world.now + ticks_a_turn};
    }
}

void stride(Play& play) {
    const Player player = play.floor().get<Player>(play.player());
    if (play.world.now >= player.stride_until || !party_can_move(play)) {
        return;
    }
    const int speed = speed_of(play, active_member(play));
    const auto share = [&](int way) {
        const int length = share_of_turn(percent_of(std::abs(way), speed), play.world.now);
        return way < 0 ? -length : length;
    };
    const Bump bump =
        slide_body(play, play.player(), {share(player.stride.x), share(player.stride.y)});
    // Leaning on something says so once a turn, not at every tick.
    push_against(play, bump, play.world.now % ticks_a_turn != ticks_a_turn - 1);
}

} // namespace curio::rules
