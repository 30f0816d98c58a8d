#include "rules/furniture.hpp"

#include "rules/inventory.hpp"
#include "rules/travel.hpp"

namespace curio::rules {

using dungeon::Kind;

Entity shut_door_on(const Floor& floor, Point cell) {
    return floor.find_on(cell, [&](Entity thing) {
        const Door* door = floor.find<Door>(thing);
        return door != nullptr && !door->open;
    });
}

bool can_open(const Play& play, Entity door) {
    const dungeon::ThingType& type = play.definition(door).type;
    const Party& party = play.world.party;
    switch (play.floor().kind(door)) {
    case Kind::locked_door:
        return party.keys > 0;
    case Kind::gate:
        return (party.gate_keys >> type.letter & 1) != 0;
    case Kind::wired_door:
        return false;
    default:
        return true;
    }
}

void push_door(Play& play, Entity door) {
    if (!can_open(play, door)) {
        play.raise(Happening::locked, door, play.player());
        return;
    }
    play.world.party.keys -= play.floor().kind(door) == Kind::locked_door ? 1 : 0;
    set_door(play, play.floor(), door, true);
}

void set_door(Play& play, Floor& floor, Entity door, bool open) {
    if (floor.get<Door>(door).open != open) {
        floor.set_open(door, open);
        if (&floor == &play.floor()) {
            play.raise(open ? Happening::opened : Happening::shut, door);
        }
    }
}

void throw_switch(Play& play, Entity lever) {
    const Kind kind = play.floor().kind(lever);
    const dungeon::Details details = play.details(lever);
    bool& down = play.floor().get<Fixture>(lever).on;
    down = kind != Kind::lever || !down;
    play.raise(Happening::switched, lever, play.player());
    for (const dungeon::Spot& wire : details.wires) {
        Floor& floor = wire.level.empty() ? play.floor() : floor_named(play, wire.level);
        for (Entity door :
             floor.standing_on(wire.cell.value_or(Point{-1, -1}), entt::type_list<Door>{})) {
            const dungeon::Signal signal = details.signal_of(kind);
            set_door(play, floor, door,
                     signal == dungeon::Signal::toggle ? !floor.get<Door>(door).open
                                                       : signal == dungeon::Signal::open);
        }
    }
}

void enter_cell(Play& play, bool arriving) {
    Floor& floor = play.floor();
    const Entity player = floor.player();
    for (Entity thing : floor.standing_on(floor.cell(player))) {
        const Kind kind = floor.kind(thing);
        play.hook(game::Hook::enter, thing, player);
        if (can_be_carried(kind)) {
            floor.remove(thing);
            give(play, play.name_of(thing));
        } else if (kind == Kind::plate) {
            throw_switch(play, thing);
        } else if (kind == Kind::spinner) {
            Point& aim = floor.get<Place>(player).aim;
            aim = aim_of(turned(facing_of(aim), play.definition(thing).quarter_turns));
            play.raise(Happening::spun, player, thing);
        } else if (dungeon::carries_away(kind) && !arriving) {
            set_out(play, thing);
        }
    }
}

} // namespace curio::rules
