#include "game/level_details.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"
#include "dungeon/text_map.hpp"
#include "game/load_things.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

Point cell_named(const Section& entry, const dungeon::Level& level) {
    const auto cell = parse_point(entry.name());
    if (!cell || !level.cells.contains(*cell)) {
        throw Error(entry.origin(),
                    fmt::format("\"{}\" is not a cell of the map. Write \"X,Y\", "
                                "from \"0,0\" to \"{},{}\".",
                                entry.name(), level.cells.width() - 1, level.cells.height() - 1));
    }
    return *cell;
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

void add_properties(const Section& entry, const Game& game, dungeon::Level& level) {
    const Point at = cell_named(entry, level);
    if (level.thing_at(at) == nullptr) {
        throw Error(
            entry.origin(),
            fmt::format("the map has no thing at cell {}. Cells count from 0,0 at the top left.",
                        entry.name()));
    }
    dungeon::Thing& thing =
        level.things[static_cast<std::size_t>(level.thing_at(at) - level.things.data())];
    for (const Section& key : entry.entries()) {
        if (!suits(key.name(), thing.type.kind)) {
            throw Error(key.origin(),
                        fmt::format("`{}` means nothing for the {} at {}. Check the cell.",
                                    key.name(), thing.type.name, entry.name()));
        }
    }
    if (entry["facing"].given()) {
        thing.facing = entry["facing"].choice<Facing>();
    }
    dungeon::Details details;
    for (const std::string& wire : entry["wires"].texts()) {
        details.wires.push_back(spot_named(wire, entry["wires"].origin()));
    }
    if (entry["signal"].given()) {
        details.signal = entry["signal"].choice<dungeon::Signal>();
    }
    if (entry["to"].given()) {
        details.to = spot_named(entry["to"].text(), entry["to"].origin());
    }
    if (const Section holds = entry["holds"]; holds.given()) {
        details.holds = thing_named(game, holds.text(), holds.origin()).type;
        if (!dungeon::can_be_carried(details.holds->kind)) {
            throw Error(holds.origin(),
                        fmt::format("\"{}\" can't be picked up. Name a key, treasure or item.",
                                    holds.text()));
        }
    }
    details.text = entry["text"].text();
    details.open = entry["open"].boolean();
    if (details != dungeon::Details{}) {
        level.details[at] = std::move(details);
    }
}

/// What is wrong with a place that a thing of `plan` names, or nothing.
std::string fault_in(const dungeon::Spot& spot, bool wire, const LevelPlan& plan,
                     const Game& game) {
    const LevelPlan* target = spot.level.empty() ? &plan : game.find_level(spot.level);
    if (target == nullptr) {
        return fmt::format("names no level \"{}\".{}", spot.level,
                           suggest_or_list(spot.level, game.level_names()));
    }
    if (target->generated && (spot.cell || wire)) {
        return fmt::format("names a cell of \"{}\", which is generated. Name the level alone, to "
                           "arrive at its start.",
                           target->name);
    }
    if (!target->generated && target->drawn.cells.empty()) {
        return ""; // Its map did not load, which has been reported.
    }
    const dungeon::Thing* thing = spot.cell ? target->drawn.thing_at(*spot.cell) : nullptr;
    const Point cell = spot.cell.value_or(target->drawn.start) + target->corner;
    if (wire && (thing == nullptr || thing->type.kind != dungeon::Kind::wired_door)) {
        return fmt::format("is wired to {},{}, where there is no wired-door. Check the cell.",
                           cell.x, cell.y);
    }
    if (!wire && spot.cell &&
        (target->drawn.solid(*spot.cell) ||
         (thing != nullptr && dungeon::is_door(thing->type.kind)))) {
        return fmt::format("leads to {},{}, where nobody can stand. Choose a floor cell.", cell.x,
                           cell.y);
    }
    return "";
}

} // namespace

dungeon::Spot spot_named(const std::string& text, const Origin& origin) {
    const std::string_view whole = trimmed(text);
    const std::size_t comma = whole.find(',');
    if (comma == whole.npos) {
        return {std::string(whole)};
    }
    const std::string_view before = trimmed(whole.substr(0, comma));
    const std::size_t space = before.rfind(' ') + 1;
    const auto cell = parse_point(whole.substr(space));
    if (!cell) {
        throw Error(
            origin,
            fmt::format("\"{}\" is not a place. Write \"4,2\", or \"crypt 4,2\" for another level.",
                        text));
    }
    return {std::string(trimmed(before.substr(0, space))), cell};
}

bool suits(std::string_view key, dungeon::Kind kind) {
    using dungeon::Kind;
    return key == "wires" || key == "signal" ? dungeon::is_switch(kind)
           : key == "to"                     ? dungeon::carries_away(kind) || kind == Kind::stairs
           : key == "holds"                  ? kind == Kind::chest || kind == Kind::alcove
           : key == "text" ? kind == Kind::sign || kind == Kind::person || kind == Kind::shrine
           : key == "open" ? dungeon::is_door(kind)
                           : true;
}

std::string missing_art(const std::string& noun, const std::string& name,
                        const std::string& tileset, const Tileset::Artworks& known) {
    const std::string hint = did_you_mean(name, keys_of(known));
    return fmt::format("tileset \"{}\" has no {} \"{}\".{}", tileset, noun, name,
                       hint.empty() ? fmt::format(" Add it under [tilesets.{}.{}s].", tileset, noun)
                                    : hint);
}

void check_links(const Game& game, Problems& problems) {
    using dungeon::Kind;
    for (const LevelPlan& plan : game.levels) {
        // One LDtk file can hold several levels.
        const bool imported = plan.origin.line == 0;
        const std::string of_level =
            imported && game.levels.size() > 1 ? fmt::format("of \"{}\" ", plan.name) : "";
        for (const dungeon::Thing& thing : plan.drawn.things) {
            const dungeon::Details& details = plan.drawn.details_at(thing.at);
            const Kind kind = thing.type.kind;
            const Point cell = thing.at + plan.corner;
            const auto report = [&](const std::string& fault) {
                if (!fault.empty()) {
                    problems.error(dungeon::origin_of_cell(plan.origin, thing.at),
                                   fmt::format("the {} at {},{} {}", thing.type.name, cell.x,
                                               cell.y, of_level + fault));
                }
            };
            for (const dungeon::Spot& wire : details.wires) {
                report(fault_in(wire, true, plan, game));
            }
            if (details.to) {
                report(fault_in(*details.to, false, plan, game));
            } else if (kind == Kind::teleporter ||
                       (kind == Kind::pit && &plan == &game.levels.back()) ||
                       (kind == Kind::stairs && &plan == &game.levels.front())) {
                report(imported
                           ? "leads nowhere. Give it the property `to`, with an object or \"X,Y\"."
                           : fmt::format(
                                 "leads nowhere. In {}, add [things.\"{},{}\"] with to = \"X,Y\".",
                                 with_ending(plan.origin.file, ".toml"), thing.at.x, thing.at.y));
            }
        }
    }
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
        problems.attempt([&] { add_properties(thing, game, plan.drawn); });
    }
}

} // namespace curio::game
