// Finding things and reading them.
#include "script/api.hpp"

#include "base/limits.hpp"
#include "rules/fighters.hpp"
#include "script/freeze.hpp"
#include "script/values.hpp"

#include <cmath>

namespace curio::script {
namespace {

using namespace rules;

void set(lua_State* lua, const char* field, const ScriptValue& value) {
    push_value(lua, value);
    lua_setfield(lua, -2, field);
}

/// Sets x and y in cells: integers where they are whole, so that they print and index as such.
void set_point(lua_State* lua, Point point) {
    for (const auto& [field, length] : {std::pair{"x", point.x}, std::pair{"y", point.y}}) {
        if (length % cell_size == 0) {
            lua_pushinteger(lua, length / cell_size);
        } else {
            lua_pushnumber(lua, static_cast<double>(length) / cell_size);
        }
        lua_setfield(lua, -2, field);
    }
}

void describe_fighters(const Request& request, std::span<const Fighter> fighters) {
    lua_State* lua = request.lua;
    std::int64_t hp = 0;
    std::int64_t max_hp = 0;
    std::map<std::string, std::int64_t> statuses;
    for (const Fighter& fighter : fighters) {
        hp += fighter.hp;
        max_hp += stat_of(request.play, fighter, "hp");
        for (const Status& status : fighter.statuses) {
            statuses[status.name] =
                std::max<std::int64_t>(statuses[status.name], status.turns_left);
        }
    }
    set(lua, "hp", hp);
    set(lua, "max_hp", max_hp);
    lua_newtable(lua);
    for (const auto& [name, turns] : statuses) {
        set(lua, name.c_str(), turns);
    }
    lua_setfield(lua, -2, "statuses");
}

std::string_view kind_of(const Floor& floor, Entity entity) {
    return entity == floor.player() ? player_name : name_of(floor.kind(entity));
}

int get(const Request& request) {
    const auto& [lua, play, floor] = request;
    const Entity entity = request.thing(1);
    if (entity == no_entity) {
        return request.id(no_entity);
    }
    const Place& place = floor.get<Place>(entity);
    lua_createtable(lua, 0, 16);
    set(lua, "id", play.id_of(entity));
    set(lua, "name", play.name_of(entity));
    set(lua, "title", play.definition(entity).title);
    set(lua, "kind", std::string(kind_of(floor, entity)));
    set(lua, "facing", std::string(name_of(place.facing())));
    set(lua, "gone", floor.gone(entity));
    set_point(lua, place.position - centre_of({}));
    for (const auto& [field, point] :
         {std::pair{"cell", place.cell() * cell_size}, std::pair{"aim", place.aim}}) {
        lua_createtable(lua, 0, 2);
        set_point(lua, point);
        lua_setfield(lua, -2, field);
    }
    if (const auto fighters = fighters_of(play, entity); !fighters.empty()) {
        describe_fighters(request, fighters);
    } else if (const Door* door = floor.find<Door>(entity)) {
        set(lua, "open", door->open);
    } else if (const Fixture* fixture = floor.find<Fixture>(entity)) {
        set(lua, "on", fixture->on);
    } else if (const Shot* shot = floor.find<Shot>(entity)) {
        set(lua, "owner", shot->owner);
    }
    return 1;
}

int stat(const Request& request) {
    const Play& play = request.play;
    const Entity entity = request.thing(1);
    const std::string name = request.text(2, "the stat's name");
    std::vector<std::string> known = keys_of(play.rules.stat_titles);
    known.insert(known.end(), game::built_in_stats.begin(), game::built_in_stats.end());
    if (std::find(known.begin(), known.end(), name) == known.end()) {
        request.refuse_name("stat", name, known);
    }
    if (entity == no_entity) {
        return request.id(no_entity);
    }
    const std::span<Fighter> fighters = fighters_of(play, entity);
    if (fighters.empty()) {
        return request.integer(play.definition(entity).stat(name));
    }
    return request.integer(
        stat_of(play, entity == play.player() ? active_member(play) : fighters.front(), name));
}

struct Filter {
    std::optional<std::string> name;
    std::optional<std::string> kind;
    /// The thing that the search is round, which is never found itself.
    Entity except = no_entity;
    std::optional<Point> centre;
    std::optional<int> radius;
    bool in_sight = false;
};

void read_field(const Request& request, const std::string& field, int value, Filter& filter) {
    const Play& play = request.play;
    if (field == "name") {
        const bool player = request.text(value, "`name`") == player_name;
        filter.name = player ? player_name : request.named(value, "thing", play.game.things).first;
    } else if (field == "kind") {
        filter.kind = request.text(value, "`kind`");
        if (filter.kind != player_name && !dungeon::kind_named(*filter.kind)) {
            request.refuse_name("kind", *filter.kind, strings_of(dungeon::kind_names));
        }
    } else if (field == "near") {
        filter.centre = request.place(value);
        filter.except = lua_istable(request.lua, value) ? no_entity : request.thing(value);
    } else if (field == "radius") {
        filter.radius = static_cast<int>(
            std::lround(request.number(value, "`radius`", 0, 2 * limits::map_side) * cell_size));
    } else if (field == "in_sight") {
        filter.in_sight = lua_toboolean(request.lua, value) != 0;
    } else {
        request.refuse_name("field", field, {"name", "kind", "near", "radius", "in_sight"});
    }
}

Filter filter_of(const Request& request) {
    lua_State* lua = request.lua;
    Filter filter{.centre = request.floor.position(request.floor.player())};
    if (!request.given(1)) {
        return filter;
    }
    if (!lua_istable(lua, 1)) {
        request.refuse("give it a table, such as {kind = \"monster\"}.");
    }
    // The fields are read in order, so that of two mistakes the same one is always reported.
    std::vector<std::string> fields;
    push_contents(lua, 1);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        fields.emplace_back(lua_type(lua, -2) == LUA_TSTRING ? text_at(lua, -2) : "");
    }
    spend(lua, std::ssize(fields));
    std::sort(fields.begin(), fields.end());
    for (const std::string& field : fields) {
        lua_getfield(lua, 1, field.c_str());
        read_field(request, field, lua_gettop(lua), filter);
        lua_pop(lua, 1);
    }
    return filter;
}

bool in_sight(const Request& request, Point from, Point to) {
    spend(request.lua, (std::abs(to.x - from.x) + std::abs(to.y - from.y)) / cell_size);
    return clear_line(request.floor.to_eyes(), from, to);
}

/// In no order.
std::vector<Entity> matches(const Request& request, const Filter& filter) {
    const auto& [lua, play, floor] = request;
    std::vector<Entity> found;
    if (!filter.centre) {
        return found;
    }
    const auto things = floor.registry.view<Place>();
    spend(lua, static_cast<std::int64_t>(things.size()));
    for (Entity entity : things) {
        const Point position = things.get<Place>(entity).position;
        if ((!filter.radius || within(position - *filter.centre, *filter.radius)) &&
            entity != filter.except && !floor.gone(entity) &&
            (!filter.kind || kind_of(floor, entity) == *filter.kind) &&
            (!filter.name || play.name_of(entity) == *filter.name) &&
            (!filter.in_sight || in_sight(request, *filter.centre, position))) {
            found.push_back(entity);
        }
    }
    return found;
}

int find(const Request& request) {
    std::vector<Id> ids;
    for (Entity entity : matches(request, filter_of(request))) {
        ids.push_back(request.play.id_of(entity));
    }
    std::sort(ids.begin(), ids.end());
    lua_createtable(request.lua, static_cast<int>(ids.size()), 0);
    lua_Integer count = 0;
    for (Id id : ids) {
        lua_pushinteger(request.lua, id);
        lua_rawseti(request.lua, -2, ++count);
    }
    return 1;
}

int nearest(const Request& request) {
    const Filter filter = filter_of(request);
    std::vector<Entity> found = matches(request, filter);
    const auto rank = [&](Entity entity) {
        return std::pair{
            square_of(request.floor.position(entity) - filter.centre.value_or(Point{})),
            request.play.id_of(entity)};
    };
    const auto best = std::min_element(found.begin(), found.end(),
                                       [&](Entity a, Entity b) { return rank(a) < rank(b); });
    return request.id(best == found.end() ? no_entity : *best);
}

int sees(const Request& request) {
    const std::optional<Point> from = request.place(1);
    const std::optional<Point> to = request.place(2);
    return request.truth(from && to && in_sight(request, *from, *to));
}

int solid(const Request& request) {
    const std::optional<Point> place = request.place(1);
    return request.truth(!place || request.floor.to_feet().blocks(cell_of(*place)));
}

} // namespace

void add_looking(lua_State* lua) {
    add_functions(lua, {{"get", served<get, 4 * steps_to_look>},
                        {"stat", served<stat, steps_to_look>},
                        {"find", served<find, steps_to_look>},
                        {"nearest", served<nearest, steps_to_look>},
                        {"sees", served<sees, steps_to_look>},
                        {"solid", served<solid, steps_to_look>}});
}

} // namespace curio::script
