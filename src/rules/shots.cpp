#include "rules/shots.hpp"

#include "rules/barrels.hpp"
#include "rules/fighters.hpp"
#include "rules/hurt.hpp"

namespace curio::rules {
namespace {

/// A shot looks for targets after every move of this length, which is less than their width.
constexpr int longest_move = 64;
constexpr int hit_radius = 112;
constexpr int most_shots = 9;

/// Turned by about ten degrees a notch.
Point fanned(Point aim, int notches) {
    return scaled_to(aim * 17 + Point{-aim.y, aim.x} * (3 * notches), cell_size);
}

Entity target_at(const Play& play, const Shot& shot, Point position) {
    const Floor& floor = play.floor();
    // On a grid, bodies jump from cell to cell, so a shot hits whatever shares its cell.
    const int reach = play.on_grid() ? 0 : hit_radius;
    const Point first = cell_of(position - Point{reach, reach});
    const Point last = cell_of(position + Point{reach, reach});
    return floor.find_body(Rect::between(first.x, first.y, last.x + 1, last.y + 1), no_entity,
                           [&](Entity body, Point at) {
                               if (!play.on_grid() && !within(at - position, hit_radius)) {
                                   return false;
                               }
                               const Id id = play.id_of(body);
                               const bool foe = floor.find<Barrel>(body) != nullptr ||
                                                shot.players != (id == player_id);
                               return foe && id != shot.owner &&
                                      std::find(shot.passed.begin(), shot.passed.end(), id) ==
                                          shot.passed.end() &&
                                      clear_line(floor.to_eyes(), position, at);
                           });
}

void land(Play& play, Entity entity, const Shot& shot) {
    play.raise(Happening::landed, entity);
    if (const int radius = play.definition(entity).blast; radius > 0) {
        blast(play, entity, radius, shot.blow);
    }
    play.hook(game::Hook::death, entity);
    play.floor().remove(entity);
}

void hit_what_is_there(Play& play, Entity entity, Shot& shot) {
    Floor& floor = play.floor();
    const Entity target = target_at(play, shot, floor.position(entity));
    if (target == no_entity) {
        return;
    }
    const bool barrel = floor.find<Barrel>(target) != nullptr;
    if (play.definition(entity).blast > 0) {
        floor.move(entity, floor.position(target));
        land(play, entity, shot);
        return;
    }
    if (barrel) {
        set_off(play, target);
    } else {
        const Entity owner = floor.with_id(shot.owner);
        strike(play, target, shot.blow, owner != no_entity ? owner : entity, Spread::one);
    }
    shot.passed.push_back(play.id_of(target));
    if (barrel || shot.pierce-- <= 0) {
        land(play, entity, shot);
    }
}

/// Returns false if a wall stopped it.
bool advance(Play& play, Entity entity, Shot& shot, int distance) {
    Floor& floor = play.floor();
    Place& place = floor.get<Place>(entity);
    const auto part = [&](int aim) {
        return (aim * distance + (aim < 0 ? -cell_size : cell_size) / 2) / cell_size;
    };
    const Point to = place.position + Point{part(place.aim.x), part(place.aim.y)};
    const Point from_cell = place.cell();
    const Point to_cell = cell_of(to);
    if (to_cell != from_cell) {
        const bool wall_in_x = floor.to_eyes().blocks({to_cell.x, from_cell.y});
        const bool wall_in_y = floor.to_eyes().blocks({from_cell.x, to_cell.y});
        const bool diagonal = to_cell.x != from_cell.x && to_cell.y != from_cell.y;
        if (floor.to_eyes().blocks(to_cell) || (diagonal && wall_in_x && wall_in_y)) {
            const bool corner = diagonal && wall_in_x == wall_in_y;
            place.aim.x *= to_cell.x != from_cell.x && (wall_in_x || corner) ? -1 : 1;
            place.aim.y *= to_cell.y != from_cell.y && (wall_in_y || corner) ? -1 : 1;
            shot.passed.clear();
            return shot.bounce-- > 0;
        }
        play.hook(game::Hook::fly, entity, floor.with_id(shot.owner));
    }
    floor.move(entity, to);
    return true;
}

void fly(Play& play, Entity entity, int distance) {
    Floor& floor = play.floor();
    // On a grid, a body may have stepped onto it since the last tick.
    if (play.on_grid() && !play.in_turns()) {
        hit_what_is_there(play, entity, floor.get<Shot>(entity));
    }
    while (distance > 0 && !floor.gone(entity)) {
        Shot& shot = floor.get<Shot>(entity);
        const int move = std::min({distance, longest_move, shot.range_left});
        distance -= move;
        shot.range_left -= move;
        const bool flies_on = advance(play, entity, shot, move);
        hit_what_is_there(play, entity, shot);
        if (!floor.gone(entity) && (!flies_on || shot.range_left <= 0)) {
            land(play, entity, shot);
        }
        play.run_scripts();
    }
}

} // namespace

Entity fire_shot(Play& play, Entity shooter, const std::string& shot, Point aim,
                 const Fighter* fighter) {
    Floor& floor = play.floor();
    const Name name = play.name_for(shot);
    const game::ThingDefinition& definition = play.definition(name);
    const auto stat = [&](const std::string& key) {
        return std::clamp(definition.stat(key) +
                              (fighter != nullptr ? stat_of(play, *fighter, key) : 0),
                          0, 1024);
    };
    const Shot* parent = floor.find<Shot>(shooter);
    Shot flight{.blow = blow_of(play, definition.attack.value_or(game::Attack{0, 0}), fighter),
                .owner = parent != nullptr ? parent->owner : play.id_of(shooter),
                .players = parent != nullptr ? parent->players : shooter == play.player(),
                .speed =
                    std::max(ticks_a_turn,
                             percent_of(cell_size, std::min(definition.stat("speed"), 100000))),
                .range_left = std::max(1, stat("range")) * cell_size,
                .pierce = stat("pierce"),
                .bounce = stat("bounce")};
    const Place from = floor.get<Place>(shooter);
    const Entity entity = floor.registry.create();
    floor.registry.emplace<Identity>(entity, play.world.next_id++, name, dungeon::Kind::shot);
    floor.registry.emplace<Place>(entity, from.position,
                                  scaled_to(aim == Point{} ? from.aim : aim, cell_size));
    floor.registry.emplace<Shot>(entity, std::move(flight));
    floor.admit(entity);
    play.raise(Happening::fired, entity, shooter);
    return entity;
}

void fire_volley(Play& play, Entity shooter, Fighter& fighter, const std::string& shot, Point aim) {
    const int count = std::clamp(1 + stat_of(play, fighter, "shots"), 1, most_shots);
    const Point straight = scaled_to(aim, cell_size);
    for (int i = 0; i < count; ++i) {
        // A fan would miss everything in a grid's corridors, so there they all fly straight.
        const int notches = play.on_grid() ? 0 : (i + 1) / 2 * (i % 2 == 0 ? -1 : 1);
        fire_shot(play, shooter, shot, fanned(straight, notches), &fighter);
    }
    rest_after(play, fighter, play.game.things.at(shot).attack.value_or(game::Attack{}));
}

std::string shot_of(const Play& play, const Fighter& fighter) {
    std::string shot = play.definition(fighter.name).shot;
    for (const auto& worn : fighter.equipment) {
        const std::string& given = play.game.things.at(worn.second).shot;
        shot = given.empty() ? shot : given;
    }
    for (const auto& taken : play.world.party.upgrades) {
        const std::string& given = play.rules.upgrades.at(taken.first).shot;
        shot = given.empty() || !fighter.hero || shot.empty() ? shot : given;
    }
    return shot;
}

void fly_shots(Play& play) {
    play.floor().each<Shot>([&](Entity entity, Shot& shot) {
        fly(play, entity,
            play.in_turns() ? shot.range_left : share_of_turn(shot.speed, play.world.now));
    });
}

} // namespace curio::rules
