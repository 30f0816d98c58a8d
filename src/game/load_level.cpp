#include "game/load_level.hpp"

#include "base/disk.hpp"
#include "base/suggest.hpp"
#include "dungeon/text_map.hpp"
#include "formats/palettes.hpp"
#include "game/level_details.hpp"
#include "game/load_recipe.hpp"

#include <fmt/core.h>

#include <set>

namespace curio::game {
namespace {

raster::Fog load_fog(const Section& level, const Section& game) {
    const auto key = [&](const char* name) { return most_specific(level[name], game[name]); };
    return {key("color").color(), key("density").number(), key("start").number(),
            key("dither").boolean()};
}

art::Palette load_palette(const Section& file) {
    if (!file.given()) {
        return {};
    }
    const std::string path = file.existing_path("the palette");
    return formats::read_palette(file.source().files->read(path), file.source().files->shown(path));
}

void load_map(const Section& level, const Game& game, LevelPlan& plan, Problems& problems) {
    const Section map = level["map"];
    if (!map.given()) {
        throw Error(
            level.origin(),
            fmt::format(
                "level \"{0}\" has no map. Add map = \"levels/{0}.txt\", or [levels.{0}.generate].",
                plan.name));
    }
    const Files& files = *map.source().files;
    const std::string path = map.existing_path(fmt::format("the map of level \"{}\"", plan.name));
    const std::string text = files.read_text(path);
    plan.origin = dungeon::read_glyphs(text, {files.shown(path), 1}).origin;
    plan.drawn = dungeon::read_text_map(text, files.shown(path), game.legend);

    const std::string details = with_ending(path, ".toml");
    if (details != path && files.has_file(details) &&
        path_from(details).filename() != "game.toml") {
        const Setting settings =
            read_settings(level_keys(), map.source().files, details, Layer::game, problems);
        add_details(Section(level_keys(), &settings), game, plan, problems);
    }
}

/// The legend serves every level, so only here is it known whether the tileset has its art.
void check_art(const LevelPlan& plan, const Tileset& tileset, Problems& problems) {
    std::set<std::pair<std::string, std::string>> checked;
    const auto require = [&](const std::string& noun, const std::string& name, Point at,
                             const Tileset::Artworks& artworks) {
        if (name.empty() || artworks.contains(name) || !checked.emplace(noun, name).second) {
            return;
        }
        const Origin origin = dungeon::origin_of_cell(plan.origin, at);
        if (noun != "ceiling" || name != sky_name) {
            problems.error(origin, missing_art(noun, name, plan.tileset, artworks));
        } else if (tileset.sky.empty()) {
            problems.error(origin, fmt::format("this cell is under the sky, and tileset \"{}\" has "
                                               "none. Give it a `sky`.",
                                               plan.tileset));
        }
    };
    const dungeon::Level& level = plan.drawn;
    std::optional<dungeon::Cell> before;
    for (Point at : points(level.cells.size())) {
        if (const dungeon::Cell cell = level.cells[at]; cell != before) {
            require("wall", level.surfaces[cell.wall], at, tileset.walls);
            require("floor", level.surfaces[cell.floor], at, tileset.floors);
            require("ceiling", level.surfaces[cell.ceiling], at, tileset.ceilings);
            before = cell;
        }
    }
    for (const dungeon::Decal& decal : level.decals) {
        require("decal", decal.name, decal.at, tileset.decals);
    }
}

LevelPlan load_level(const Section& level, const Section& root, const Game& game,
                     Problems& problems) {
    LevelPlan plan{.name = level.name(),
                   .title = level["title"].text(),
                   .tileset = level["tileset"].text(),
                   .fog = load_fog(level["fog"], root["fog"])};
    if (!game.tilesets.contains(plan.tileset)) {
        problems.error(level["tileset"].origin(),
                       fmt::format("no tileset \"{}\".{}", plan.tileset,
                                   suggest_or_list(plan.tileset, keys_of(game.tilesets))));
    }
    problems.attempt([&] {
        plan.palette = load_palette(most_specific(level["palette"], root["screen"]["palette"]));
    });
    if (level["generate"].given()) {
        return plan;
    }
    if (problems.attempt([&] { load_map(level, game, plan, problems); }) &&
        game.tilesets.contains(plan.tileset)) {
        check_art(plan, game.tilesets.at(plan.tileset), problems);
    }
    if (level["facing"].given()) {
        plan.drawn.facing = level["facing"].choice<Facing>();
    }
    return plan;
}

} // namespace

Section most_specific(const Section& level, const Section& game) {
    const bool game_wins =
        !level.given() || (game.given() && game.source().layer > level.source().layer);
    return game_wins ? game : level;
}

void load_levels(const Section& root, Game& game, Problems& problems) {
    const Spawns spawns = load_spawns(root, game, problems);
    for (const Section& level : root["levels"].entries()) {
        LevelPlan plan = load_level(level, root, game, problems);
        if (level["generate"].given()) {
            problems.attempt([&] { add_floors(level, plan, spawns, game); });
        } else {
            game.levels.push_back(std::move(plan));
        }
    }
    std::set<std::string> names;
    for (const LevelPlan& plan : game.levels) {
        if (!names.insert(plan.name).second) {
            problems.error(root["levels"][plan.name].origin(),
                           fmt::format("\"{}\" is also the name of a floor of a generated level. "
                                       "Rename one of the two.",
                                       plan.name));
        }
    }
    if (root["levels"].entries().empty()) {
        problems.error(root.origin(), "the game has no level. Add [levels.first], and under it "
                                      "map = \"levels/first.txt\".");
    }
}

} // namespace curio::game
