#include "game/load_recipe.hpp"

#include "base/suggest.hpp"
#include "dungeon/generate/generate.hpp"
#include "game/level_details.hpp"
#include "game/load_things.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

using namespace dungeon;

TableEntry load_entry(const Section& entry, const Game& game) {
    const ThingType& thing = thing_named(game, entry.name(), entry.origin()).type;
    if (!may_be_stocked(thing.kind)) {
        throw Error(entry.origin(),
                    fmt::format("a table can't hold \"{}\", whose kind is {}: {}", thing.name,
                                name_of(thing.kind), why_not_stocked(thing.kind)));
    }
    const Point depths = entry["depths"].pair();
    if (depths.x > depths.y) {
        throw Error(entry["depths"].origin(),
                    fmt::format("these depths run backwards. Write [{}, {}].", depths.y, depths.x));
    }
    return {thing, (entry.has_value() ? entry : entry["weight"]).integer(), depths.x, depths.y};
}

VaultRole usual_role(const Table& table) {
    const auto holds = [&](Kind kind) {
        return std::any_of(table.entries.begin(), table.entries.end(),
                           [&](const TableEntry& entry) { return entry.thing.kind == kind; });
    };
    return holds(Kind::monster) || holds(Kind::spikes) ? VaultRole::guard
           : holds(Kind::treasure)                     ? VaultRole::prize
                                                       : VaultRole::none;
}

std::vector<Table> tables_for(const Section& names, const Spawns& spawns, const Game& game) {
    if (!names.given() && spawns.empty()) {
        return default_tables(game.legend);
    }
    const std::vector<std::string> known = keys_of(spawns);
    std::vector<Table> tables;
    for (const std::string& name : names.given() ? names.texts() : known) {
        const auto index = std::find(known.begin(), known.end(), name) - known.begin();
        if (index == std::ssize(known)) {
            throw Error(names.origin(), fmt::format("no table \"{0}\".{1} Define it under "
                                                    "[spawns.{0}].",
                                                    name, did_you_mean(name, known)));
        }
        tables.push_back(spawns[static_cast<std::size_t>(index)].second);
    }
    return tables;
}

std::vector<RoomTemplate> load_templates(const Section& files, const Game& game) {
    std::vector<RoomTemplate> rooms;
    for (const std::string& path : files.existing_paths("`templates`")) {
        const Files& folder = *files.source().files;
        const auto read =
            read_room_templates(folder.read_text(path), folder.shown(path), game.legend);
        rooms.insert(rooms.end(), read.begin(), read.end());
    }
    return rooms;
}

/// Which rooms are laid depends on the seed, so the art of all of them must be there.
void check_art(const Recipe& recipe, const LevelPlan& plan, const Tileset& tileset) {
    const auto require = [&](const std::string& noun, const std::string& name,
                             const Tileset::Artworks& artworks) {
        const bool sky = noun == "ceiling" && name == sky_name && !tileset.sky.empty();
        if (!name.empty() && !artworks.contains(name) && !sky) {
            throw Error(plan.origin, missing_art(noun, name, plan.tileset, artworks));
        }
    };
    const auto check = [&](const Meaning& meaning) {
        require("wall", meaning.wall.value_or(""), tileset.walls);
        require("floor", meaning.floor, tileset.floors);
        require("ceiling", meaning.ceiling, tileset.ceilings);
        require("decal", meaning.decal, tileset.decals);
    };
    check(recipe.fixtures.wall);
    check(recipe.fixtures.floor);
    for (const RoomTemplate& room : recipe.templates) {
        std::for_each(room.meanings.begin(), room.meanings.end(), check);
    }
}

int depth_below(const std::vector<LevelPlan>& levels) {
    const auto last = std::find_if(levels.rbegin(), levels.rend(), [](const LevelPlan& plan) {
        return plan.generated.has_value();
    });
    return last == levels.rend() ? 1 : last->generated->depth + 1;
}

Recipe load_recipe(const Section& generate, const Spawns& spawns, const Game& game) {
    const Point size = generate["size"].pair();
    Recipe recipe{.style = generate["style"].choice<Style>(),
                  .size = {size.x, size.y},
                  .locks = generate["locks"].integer(),
                  .gates = generate["gates"].integer(),
                  .depth = generate["depth"].given() ? generate["depth"].integer()
                                                     : depth_below(game.levels),
                  .loops = generate["loops"].integer(),
                  .doors = generate["doors"].integer(),
                  .vaults = generate["vaults"].integer(),
                  .fixtures = fixtures_of(game.legend)};
    recipe.templates = load_templates(generate["templates"], game);
    recipe.tables = tables_for(generate["spawns"], spawns, game);
    if (!generate["style"].given() && !recipe.templates.empty()) {
        recipe.style = Style::templates;
    }
    if (const auto refused = refusal_after_trial(recipe)) {
        throw Error(generate[refused->field].or_else(generate).origin(), refused->reason);
    }
    return recipe;
}

} // namespace

Spawns load_spawns(const Section& root, const Game& game, Problems& problems) {
    Spawns spawns;
    for (const Section& section : root["spawns"].entries()) {
        Table table{.density = section["density"].integer(),
                    .density_per_depth = section["density_per_depth"].integer()};
        for (const Section& entry : section["things"].entries()) {
            problems.attempt([&] { table.entries.push_back(load_entry(entry, game)); });
        }
        table.in_vaults = section["in_vaults"].given() ? section["in_vaults"].choice<VaultRole>()
                                                       : usual_role(table);
        spawns.emplace_back(section.name(), std::move(table));
    }
    return spawns;
}

void add_floors(const Section& level, const LevelPlan& plan, const Spawns& spawns, Game& game) {
    const Section generate = level["generate"];
    if (level["map"].given()) {
        throw Error(
            level["map"].origin(),
            fmt::format("level \"{}\" has both `map` and `generate`. Keep one.", plan.name));
    }
    const auto recipe = std::make_shared<const Recipe>(load_recipe(generate, spawns, game));
    const int floors = generate["floors"].integer();
    if (recipe->depth + floors - 1 > deepest) {
        throw Error(generate["floors"].origin(),
                    fmt::format("these floors go below depth {}. Ask for fewer.", deepest));
    }
    LevelPlan floor = plan;
    floor.origin = generate.origin();
    floor.generated = {recipe, plan.name};
    if (level["facing"].given()) {
        floor.generated->facing = level["facing"].choice<Facing>();
    }
    if (const auto tileset = game.tilesets.find(plan.tileset); tileset != game.tilesets.end()) {
        check_art(*recipe, floor, tileset->second);
    }
    for (int number = 1; number <= floors; ++number) {
        if (floors > 1) {
            floor.name = fmt::format("{}-{}", plan.name, number);
            floor.title = plan.title.empty() ? "" : fmt::format("{} {}", plan.title, number);
        }
        floor.generated->depth = recipe->depth + number - 1;
        game.levels.push_back(floor);
    }
}

} // namespace curio::game
