#include "game/load_level.hpp"

#include "base/disk.hpp"
#include "base/file_names.hpp"
#include "base/suggest.hpp"
#include "base/text.hpp"
#include "dungeon/text_map.hpp"
#include "formats/palettes.hpp"
#include "game/import_maps.hpp"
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

/// Adds the levels of its `map`, each otherwise like `plan`.
void add_maps(const Section& level, const LevelPlan& plan, Importer& importer, Game& game,
              Problems& problems) {
    const Section map = level["map"];
    if (!map.given()) {
        throw Error(
            level.origin(),
            fmt::format(
                "level \"{0}\" has no map. Add map = \"levels/{0}.txt\", or [levels.{0}.generate].",
                plan.name));
    }
    const std::string path = map.existing_path(fmt::format("the map of level \"{}\"", plan.name));
    const Section which = level["map_level"];
    if (formats::has_editor_ending(path)) {
        importer.add(*map.source().files, path, which.text(), which.origin(), plan, game.levels);
        return;
    }
    if (which.given()) {
        problems.error(which.origin(), "only an LDtk project has several levels. Take this out.");
    }
    LevelPlan drawn = plan;
    load_text_map(map.source().files, path, game, drawn, problems);
    game.levels.push_back(std::move(drawn));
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
        const Point cell = at + plan.corner;
        const std::string place = origin.line > 0 ? "" : fmt::format("at {},{}: ", cell.x, cell.y);
        if (noun != "ceiling" || name != sky_name) {
            problems.error(origin, place + missing_art(noun, name, plan.tileset, artworks));
        } else if (tileset.sky.empty()) {
            problems.error(origin,
                           fmt::format("{}this cell is under the sky, and tileset \"{}\" has "
                                       "none. Give it a `sky`.",
                                       place, plan.tileset));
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
    return plan;
}

void add_drawn(const Section& level, const LevelPlan& plan, Importer& importer, Game& game,
               Problems& problems) {
    const std::size_t first = game.levels.size();
    if (!problems.attempt([&] { add_maps(level, plan, importer, game, problems); })) {
        // It keeps its place, so that what leads to it is not at fault as well.
        game.levels.push_back(plan);
    }
    for (std::size_t index = first; index < game.levels.size(); ++index) {
        LevelPlan& added = game.levels[index];
        if (game.tilesets.contains(plan.tileset)) {
            check_art(added, game.tilesets.at(plan.tileset), problems);
        }
        if (level["facing"].given()) {
            added.drawn.facing = level["facing"].choice<Facing>();
        }
    }
}

} // namespace

Section most_specific(const Section& level, const Section& game) {
    const bool game_wins =
        !level.given() || (game.given() && game.source().layer > level.source().layer);
    return game_wins ? game : level;
}

void load_text_map(const std::shared_ptr<const Files>& files, const std::string& path,
                   const Game& game, LevelPlan& plan, Problems& problems) {
    const std::string text = files->read_text(path);
    const dungeon::Glyphs glyphs = dungeon::read_glyphs(text, {files->shown(path), 1});
    plan.origin = glyphs.origin;
    // Looked for first, so that it does not pass for unused beside a map with a fault.
    const auto details = file_beside(*files, path, ".toml", problems);
    plan.drawn = dungeon::read_text_map(text, files->shown(path), game.legend);
    if (dungeon::begins_with_title(glyphs, game.legend)) {
        problems.warn(plan.origin,
                      "this line looks like a title, but its letters are in the "
                      "legend, so it is read as a row of the map. A map holds only its "
                      "cells; put the title in game.toml.");
    }
    if (details && details != path &&
        lower_case(text_of(path_from(*details).filename())) != "game.toml") {
        const Setting settings =
            read_settings(level_keys(), files, *details, Layer::game, problems);
        add_details(Section(level_keys(), &settings), game, plan, problems);
    }
}

void load_levels(const Section& root, Game& game, Problems& problems) {
    const Spawns spawns = load_spawns(root, game, problems);
    Importer importer(root, game, problems);
    for (const Section& level : root["levels"].entries()) {
        const LevelPlan plan = load_level(level, root, game, problems);
        if (level["generate"].given()) {
            problems.attempt([&] { add_floors(level, plan, spawns, game); });
        } else {
            add_drawn(level, plan, importer, game, problems);
        }
    }
    importer.finish(game.levels);
    std::set<std::string> names;
    for (const LevelPlan& plan : game.levels) {
        if (!names.insert(plan.name).second) {
            problems.error(root["levels"][plan.name].or_else(root["levels"]).origin(),
                           fmt::format("\"{}\" is also the name of a floor of a generated level, "
                                       "or of a level of an LDtk project. Rename one of the two.",
                                       plan.name));
        }
        if (!plan.drawn.cells.empty() && !plan.drawn.cells.contains(plan.drawn.start)) {
            problems.error(plan.origin,
                           fmt::format("level \"{}\" has no start. Place an object, entity or "
                                       "tile of the class \"start\", or under [import.names] in "
                                       "game.toml add: NAME = \"start\".",
                                       plan.name));
        }
    }
    if (root["levels"].entries().empty()) {
        problems.error(root.origin(), "the game has no level. Add [levels.first], and under it "
                                      "map = \"levels/first.txt\".");
    }
}

} // namespace curio::game
