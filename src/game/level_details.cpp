#include "game/level_details.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"
#include "dungeon/text_map.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

Point cell_named(const Section& entry, const dungeon::Level& level) {
    const auto parts = split(entry.name(), ',');
    const auto x = parse_int(trimmed(parts.front()));
    const auto y = parse_int(trimmed(parts.back()));
    if (parts.size() != 2 || !x || !y || !level.cells.contains({*x, *y})) {
        throw Error(entry.origin(),
                    fmt::format("\"{}\" is not a cell of the map. Write \"X,Y\", "
                                "from \"0,0\" to \"{},{}\".",
                                entry.name(), level.cells.width() - 1, level.cells.height() - 1));
    }
    return {*x, *y};
}

void add_ground(const Section& ground, const dungeon::Legend& legend, dungeon::Level& level) {
    const std::string text = ground.text();
    if (trimmed(text).empty()) {
        return;
    }
    // TOML drops the line break after the opening quotes, so the rows begin on the next line.
    const Origin first_row{ground.origin().file, ground.origin().line + 1};
    const dungeon::Glyphs glyphs = dungeon::read_glyphs(text, first_row);
    const Point blank_rows{0, glyphs.origin.line - first_row.line};
    for (Point p : points(glyphs.grid.size())) {
        const auto entry = legend.find(glyphs.grid[p]);
        if (glyphs.grid[p] == ' ') {
            continue;
        }
        if (entry == legend.end() || !level.cells.contains(p + blank_rows)) {
            throw Error(
                glyphs.origin_of(p),
                fmt::format("`{}` is {}. The ground is a second map of the same size.",
                            to_utf8(glyphs.grid[p]),
                            entry == legend.end() ? "not in the legend" : "outside the map"));
        }
        const dungeon::Cell laid = dungeon::cell_for(entry->second, level);
        dungeon::Cell& cell = level.cells[p + blank_rows];
        cell.floor = laid.floor == dungeon::plain ? cell.floor : laid.floor;
        cell.ceiling = laid.ceiling == dungeon::plain ? cell.ceiling : laid.ceiling;
    }
}

void add_decals(const Section& wall, const Game& game, LevelPlan& plan) {
    const Point at = cell_named(wall, plan.drawn);
    if (plan.drawn.cells[at].wall == dungeon::no_wall) {
        throw Error(wall.origin(), fmt::format("cell {} has no wall to hang a decal on. Name the "
                                               "wall's own cell, and the way its face looks.",
                                               wall.name()));
    }
    for (const Section& face : wall.entries()) {
        const auto tileset = game.tilesets.find(plan.tileset);
        if (tileset != game.tilesets.end() && !tileset->second.decals.contains(face.text())) {
            throw Error(face.origin(),
                        missing_art("decal", face.text(), plan.tileset, tileset->second.decals));
        }
        plan.drawn.decals.push_back({face.text(), at, facing_named(face.name()).value()});
    }
}

void add_properties(const Section& entry, dungeon::Level& level) {
    const Point at = cell_named(entry, level);
    const auto thing =
        std::lower_bound(level.things.begin(), level.things.end(), at,
                         [](const dungeon::Thing& other, Point p) { return other.at < p; });
    if (thing == level.things.end() || thing->at != at) {
        throw Error(entry.origin(), fmt::format("the map has no thing at cell {}. Cells count from "
                                                "0,0 at the top left.",
                                                entry.name()));
    }
    if (entry["facing"].given()) {
        thing->facing = entry["facing"].choice<Facing>();
    }
}

} // namespace

std::string missing_art(const std::string& noun, const std::string& name,
                        const std::string& tileset, const Tileset::Artworks& known) {
    const std::string hint = did_you_mean(name, keys_of(known));
    return fmt::format("tileset \"{}\" has no {} \"{}\".{}", tileset, noun, name,
                       hint.empty() ? fmt::format(" Add it under [tilesets.{}.{}s].", tileset, noun)
                                    : hint);
}

void add_details(const Section& details, const Game& game, LevelPlan& plan, Problems& problems) {
    if (details["facing"].given()) {
        plan.drawn.facing = details["facing"].choice<Facing>();
    }
    problems.attempt([&] { add_ground(details["ground"], game.legend, plan.drawn); });
    for (const Section& wall : details["decals"].entries()) {
        problems.attempt([&] { add_decals(wall, game, plan); });
    }
    for (const Section& thing : details["things"].entries()) {
        problems.attempt([&] { add_properties(thing, plan.drawn); });
    }
}

} // namespace curio::game
