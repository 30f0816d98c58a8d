#include "rules/travel.hpp"

#include "rules/furniture.hpp"
#include "rules/goal.hpp"
#include "rules/hurt.hpp"
#include "rules/luck.hpp"
#include "rules/spawn.hpp"

namespace curio::rules {
namespace {

using dungeon::Kind;

/// The nearest cell that a body standing on `cell` can be moved to.
std::optional<Point> room_near(const Floor& floor, Point cell) {
    dungeon::DistanceMap steps;
    constexpr int range = 8;
    steps.measure(floor.to_monsters(), cell, range);
    std::optional<Point> best;
    for (Point near : points(Rect{cell.x - range, cell.y - range, 2 * range + 1, 2 * range + 1})) {
        if (near != cell && steps.at(near) && floor.body_on(near) == no_entity &&
            (!best || steps.at(near) < steps.at(*best))) {
            best = near;
        }
    }
    return best;
}

} // namespace

Floor& floor_named(Play& play, const std::string& name) {
    World& world = play.world;
    std::unique_ptr<Floor>& made = world.floors[name];
    if (made) {
        return *made;
    }
    const std::uint64_t seed = world.seed + static_cast<std::uint64_t>(world.trip.number);
    made = std::make_unique<Floor>(name, make_level(*play.game.find_level(name), seed));
    for (const dungeon::Thing& thing : made->level.things) {
        const Entity entity =
            spawn(play, *made, thing.type.name, centre_of(thing.at), thing.facing);
        if (const auto details = made->level.details.find(thing.at);
            details != made->level.details.end()) {
            made->registry.emplace<dungeon::Details>(entity, details->second);
            if (details->second.open && dungeon::is_door(thing.type.kind)) {
                made->set_open(entity, true);
            }
        }
    }
    return *made;
}

void arrive(Play& play, const dungeon::Spot& spot) {
    World& world = play.world;
    const std::string name = spot.level.empty() ? world.here->name : spot.level;
    const bool changes_level = world.here == nullptr || world.here->name != name;
    Place place;
    Player walking;
    std::optional<Tint> tint;
    if (Floor* left = world.here) {
        place = left->get<Place>(left->player());
        walking = left->get<Player>(left->player());
        if (const Tint* worn = left->find<Tint>(left->player())) {
            tint = *worn;
        }
        left->remove(left->player());
        if (changes_level) {
            left->each<Shot>([&](Entity shot, Shot&) { left->remove(shot); });
        }
        left->sweep();
    }
    // The trip is deepened first, so that the new level's monsters are made for its danger.
    const int banked = changes_level ? begin_visit(play, name) : 0;
    Floor& floor = floor_named(play, name);
    world.here = &floor;
    const Point cell = floor.level.arrival(spot);
    for (Entity body = floor.body_on(cell); body != no_entity; body = floor.body_on(cell)) {
        const std::optional<Point> aside = room_near(floor, cell);
        if (!aside) {
            break;
        }
        floor.move(body, centre_of(*aside));
    }
    const bool keeps_facing = !changes_level || spot.cell || spot.at_exit;
    const Entity player = floor.registry.create();
    floor.registry.emplace<Identity>(player, player_id, world.party.members.front().name,
                                     Kind::prop);
    floor.registry.emplace<Place>(
        player, centre_of(cell),
        keeps_facing && place.aim != Point{} ? place.aim : aim_of(floor.level.facing));
    // Walking that was asked for a turn at a time ends here; a held direction carries on.
    floor.registry.emplace<Player>(player, walking.stride_until == until_told_otherwise ? walking
                                                                                        : Player{});
    if (tint) {
        floor.registry.emplace<Tint>(player, *tint);
    }
    floor.admit(player);
    if (changes_level) {
        play.raise(Happening::arrived, player, no_entity, 0, play.game.find_level(name)->title);
    }
    if (banked > 0) {
        play.raise(Happening::banked, player, no_entity, banked);
    }
    enter_cell(play, true);
}

void set_out(Play& play, Entity way) {
    Floor& floor = play.floor();
    const Kind kind = floor.kind(way);
    const auto destination =
        play.game.destination(floor.name, kind, floor.cell(way), play.details(way));
    if (!destination) {
        end_game(play, Outcome::won);
        return;
    }
    play.journey = destination;
    if (kind == Kind::teleporter) {
        play.raise(Happening::teleported, floor.player(), way);
    } else if (kind == Kind::pit) {
        play.raise(Happening::fell, floor.player(), way);
        if (const auto& attack = play.definition(way).attack) {
            strike(play, floor.player(), blow_of(play, *attack), way, Spread::all);
        }
    } else if (kind == Kind::exit && play.rules.luck.ask_at_exits &&
               floor.name != play.rules.luck.home) {
        play.journey.reset();
        ask_whether_to_go_on(play, way, destination->level);
    }
}

} // namespace curio::rules
