#include "rules/saving/faults.hpp"

#include "base/limits.hpp"
#include "rules/saving/escape.hpp"

#include <fmt/core.h>

#include <set>

namespace curio::rules::saving {
namespace {

using dungeon::Kind;

constexpr std::size_t most_members = 6;

std::string unless(bool there, std::string_view noun, const std::string& name) {
    return there ? ""
                 : fmt::format("names the {} \"{}\", which the game no longer has", noun,
                               escaped(name));
}

bool is_hero(Name name, const game::Game& game) {
    return static_cast<std::size_t>(name) >= game.things.size();
}

std::string fault_in_kind(const std::string& thing, Kind saved, const game::Game& game) {
    const Kind now = game.things.at(thing).type.kind;
    return now == saved ? ""
                        : fmt::format("has \"{}\" as a {}, which the game has made a {}", thing,
                                      name_of(saved), name_of(now));
}

std::string fault_in_art(const dungeon::Level& level, dungeon::Cell cell,
                         const game::Tileset& tileset) {
    if (std::max({cell.wall, cell.floor, cell.ceiling}) >= level.surfaces.size()) {
        return "has a cell whose surface has no name";
    }
    const std::string& wall = level.surfaces[cell.wall];
    const std::string& floor = level.surfaces[cell.floor];
    const std::string& ceiling = level.surfaces[cell.ceiling];
    const bool open_to_sky = ceiling == game::sky_name && !tileset.sky.empty();
    std::string fault = unless(wall.empty() || tileset.walls.contains(wall), "wall", wall);
    if (fault.empty()) {
        fault = unless(floor.empty() || tileset.floors.contains(floor), "floor", floor);
    }
    if (fault.empty()) {
        fault = unless(ceiling.empty() || open_to_sky || tileset.ceilings.contains(ceiling),
                       "ceiling", ceiling);
    }
    return fault;
}

bool has_the_parts_of(Kind kind, bool player, const Floor& floor, Entity entity) {
    const entt::registry& registry = floor.registry;
    const bool fixture = !player && (dungeon::is_fixture(kind) || dungeon::is_switch(kind));
    return registry.all_of<Player>(entity) == player &&
           registry.all_of<Monster>(entity) == (kind == Kind::monster) &&
           registry.all_of<Shot>(entity) == (kind == Kind::shot) &&
           registry.all_of<Spikes>(entity) == (kind == Kind::spikes) &&
           registry.all_of<Barrel>(entity) == (kind == Kind::barrel) &&
           registry.all_of<Door>(entity) == dungeon::is_door(kind) &&
           registry.all_of<Fixture>(entity) == fixture;
}

} // namespace

std::string fault_in_name(const std::string& name, Refers refers, const game::Game& game) {
    switch (refers) {
    case Refers::thing:
        return unless(game.things.contains(name), "thing", name);
    case Refers::status:
        return unless(game.rules.statuses.contains(name), "status", name);
    case Refers::upgrade:
        return unless(game.rules.upgrades.contains(name), "upgrade", name);
    case Refers::spell:
        return unless(game.rules.spells.contains(name), "spell", name);
    case Refers::level:
        return unless(game.find_level(name) != nullptr, "level", name);
    case Refers::nothing:
        break;
    }
    return "";
}

std::string fault_in(const CellRuns& cells) {
    if (std::min(cells.width, cells.height) < 1 ||
        std::max(cells.width, cells.height) > limits::map_side) {
        return fmt::format("must be from 1 to {} cells each way", limits::map_side);
    }
    std::int64_t total = 0;
    for (std::size_t i = 0; i + 1 < cells.runs.size(); i += 2) {
        if (cells.runs[i] >= std::ssize(cells.kinds)) {
            return "has a run of an unknown kind of cell";
        }
        total += cells.runs[i + 1];
    }
    const bool fills = cells.runs.size() % 2 == 0 && total == cells.width * cells.height;
    return fills ? "" : "has runs that do not fill the level";
}

std::string fault_in(const dungeon::Level& level, const game::LevelPlan& plan,
                     const game::Game& game) {
    const std::vector<std::string>& surfaces = level.surfaces;
    if (surfaces.size() < 2 || surfaces.size() > 256 || !(surfaces[0] + surfaces[1]).empty()) {
        return "must have from 2 to 256 surfaces, the first two unnamed";
    }
    if (level.solid(level.start)) {
        return "starts on no floor cell";
    }
    const game::Tileset& tileset = game.tilesets.at(plan.tileset);
    std::string fault;
    std::optional<dungeon::Cell> before;
    for (const dungeon::Cell cell : level.cells.values()) {
        if (fault.empty() && std::exchange(before, cell) != cell) {
            fault = fault_in_art(level, cell, tileset);
        }
    }
    Point last;
    for (const dungeon::Thing& thing : level.things) {
        if (!level.cells.contains(thing.at) || thing.at < std::exchange(last, thing.at)) {
            return "has a thing outside it, or out of order";
        }
        if (fault.empty()) {
            fault = fault_in_kind(thing.type.name, thing.type.kind, game);
        }
    }
    for (const dungeon::Decal& decal : level.decals) {
        if (!level.cells.contains(decal.at)) {
            return "has a decal outside it";
        }
        if (fault.empty()) {
            fault = unless(tileset.decals.contains(decal.name), "decal", decal.name);
        }
    }
    return fault;
}

std::string fault_in(const Floor& floor, Entity entity, const World& world,
                     const game::Game& game) {
    if (!floor.registry.all_of<Identity, Place>(entity)) {
        return "lacks an identity or a place";
    }
    const Identity& identity = floor.get<Identity>(entity);
    const bool player = identity.id == player_id;
    if (identity.id == nobody || identity.id >= world.next_id) {
        return "has an id that was never given out";
    }
    if (!floor.level.cells.contains(floor.cell(entity))) {
        return "lies outside its level";
    }
    if (player && floor.level.cell(floor.cell(entity)).wall != dungeon::no_wall) {
        return "puts the player inside a wall";
    }
    const auto* monster = floor.find<Monster>(entity);
    if (!has_the_parts_of(identity.kind, player, floor, entity) ||
        is_hero(identity.name, game) != player || (player && identity.kind != Kind::prop) ||
        (monster != nullptr && (monster->fighter.hero || monster->fighter.name != identity.name))) {
        return "has parts that do not go together";
    }
    if (const auto* shot = floor.find<Shot>(entity); shot && shot->blow.most < shot->blow.least) {
        return "does less damage at most than at least";
    }
    return player ? "" : fault_in_kind(world.name_of(identity.name), identity.kind, game);
}

std::string fault_in(const World& world, const game::Game& game) {
    if (world.here == nullptr || world.here->player() == no_entity) {
        return "has no player on the level that is being played";
    }
    std::set<Id> ids;
    for (const auto& floor : world.floors) {
        for (Entity entity : floor.second->all()) {
            if (const Id id = floor.second->get<Identity>(entity).id; !ids.insert(id).second) {
                return fmt::format("has two things with the id {}", id);
            }
        }
    }
    const std::vector<Fighter>& members = world.party.members;
    if (members.size() > most_members || world.party.active >= std::ssize(members)) {
        return "must have a party of one to six, one of them active";
    }
    for (const Fighter& member : members) {
        if (!member.hero || !is_hero(member.name, game)) {
            return "has a member of the party who is no hero";
        }
    }
    if (world.trip.began > world.now) {
        return "has a trip that begins in the future";
    }
    return world.choice && world.choice->options.empty() ? "has a choice with no options" : "";
}

} // namespace curio::rules::saving
