#include "game/import_canvas.hpp"

#include "dungeon/text_map.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

using namespace dungeon;

/// The way that a flipped and turned picture looks, unless that is still the `usual` way.
std::optional<Facing> facing_of(std::uint32_t flips, int quarter_turns, Facing usual) {
    Point way = step(usual);
    way = (flips & formats::gid::flip_diagonal) != 0 ? Point{way.y, way.x} : way;
    way.x *= (flips & formats::gid::flip_x) != 0 ? -1 : 1;
    way.y *= (flips & formats::gid::flip_y) != 0 ? -1 : 1;
    const Facing facing = turned(*std::ranges::find(facings, way, step), quarter_turns);
    return facing == usual ? std::nullopt : std::optional(facing);
}

/// Placed on a wall, it is a way through that wall.
bool opens_wall(Kind kind) {
    return is_door(kind) || carries_away(kind) || kind == Kind::stairs;
}

} // namespace

Canvas::Canvas(const formats::EditorMap& map, Importing& job, Rect bounds)
    : map_(map), job_(job),
      corner_(bounds.corner()), level_{.cells = Grid<Cell>(bounds.size()), .start = {-1, -1}},
      covered_(bounds.size()), thing_at_(bounds.size(), -1) {}

std::string Canvas::cell_text(Point at) const {
    return game::cell_text(map_, job_, at + corner_);
}

void Canvas::paint(const Mark& mark, Point at) {
    Cell& cell = level_.cells[at];
    cell.wall = std::max(cell.wall, std::min(mark.surfaces.wall, plain));
    for (auto surface : {&Cell::wall, &Cell::floor, &Cell::ceiling}) {
        cell.*surface = mark.surfaces.*surface > plain ? mark.surfaces.*surface : cell.*surface;
    }
    cell.solid = cell.solid || mark.sense.meaning.solid;
    covered_[at] = 1;
    floor_is_painted_ = floor_is_painted_ || mark.sense.plain_floor();
}

void Canvas::put(const Mark& mark, Point at, std::uint32_t flips, int quarter_turns) {
    const Meaning& meaning = mark.sense.meaning;
    if (!meaning.start && !meaning.thing && meaning.decal.empty()) {
        return;
    }
    job_.allowance.take(mark.labels.bytes() + sizeof(Placed), mark.origin);
    const Sighting where{mark.origin, cell_text(at)};
    job_.problems.attempt([&] {
        const std::optional<Facing> named = facing_in(mark.labels, job_.vocabulary, where);
        const std::optional<Facing> facing =
            named ? named
                  : facing_of(flips, quarter_turns, meaning.start ? Facing::north : Facing::south);
        for (Facing face : facings) {
            if (!meaning.decal.empty() && named.value_or(face) == face) {
                level_.decals.push_back({meaning.decal, at, face});
            }
        }
        if (meaning.start) {
            put_start(at, facing, where);
        }
        if (meaning.thing) {
            put_thing({*meaning.thing, at, facing}, mark.labels, where);
        }
    });
}

void Canvas::put_start(Point at, std::optional<Facing> facing, const Sighting& where) {
    if (start_origin_ && level_.start != at) {
        throw Error(where.origin,
                    fmt::format("a second start, at {}; the first is at {}. Keep exactly one.",
                                where.cell, cell_text(level_.start)));
    }
    start_origin_ = where.origin;
    level_.start = at;
    start_facing_ = facing;
}

void Canvas::put_thing(Placed thing, const formats::Labels& labels, const Sighting& where) {
    int& index = thing_at_[thing.at];
    if (index < 0) {
        index = static_cast<int>(things_.size());
        things_.emplace_back(std::move(thing), where.origin.line);
    } else if (const Placed& other = placed(index); other.type != thing.type) {
        throw Error(where.origin, fmt::format("the {} at {} shares its cell with a {}. A cell "
                                              "starts with one thing, so move one of them.",
                                              thing.type.name, where.cell, other.type.name));
    } else if (thing.facing) {
        placed(index).facing = thing.facing;
    }
    add_properties(labels, where, job_, placed(index), links_);
}

Placed& Canvas::placed(int index) {
    return things_[static_cast<std::size_t>(index)].first;
}

void Canvas::fill_empty_cells(Rect drawn) {
    const std::optional<Sense> chosen = job_.vocabulary.word("empty");
    const Meaning usual = floor_is_painted_ ? Meaning{.wall = ""} : Meaning{};
    const Cell empty = cell_for(chosen && chosen->chosen ? chosen->meaning : usual, level_);
    for (Point at : points(level_.cells.size())) {
        Cell& cell = level_.cells[at];
        if (covered_[at] == 0) {
            cell = drawn.contains(at + corner_) ? empty : wall_cell;
        }
        cell.solid = cell.solid || cell.wall != no_wall;
    }
}

void Canvas::refuse_blocked(const std::string& name, Point at, const Origin& origin) {
    job_.problems.error(origin, fmt::format("the {} at {} is in a wall or on a solid cell, where "
                                            "nobody can walk onto it. Move it onto the floor.",
                                            name, cell_text(at)));
}

void Canvas::settle_things() {
    std::ranges::sort(things_, {}, [](const auto& entry) { return entry.first.at; });
    for (auto& [thing, line] : things_) {
        Cell& cell = level_.cells[thing.at];
        if (opens_wall(thing.type.kind)) {
            cell = {.floor = cell.floor, .ceiling = cell.ceiling};
        } else if (cell.solid && !is_fixture(thing.type.kind)) {
            refuse_blocked(thing.type.name, thing.at, {map_.file, line});
        }
        cell.solid = cell.solid || thing.type.solid;
        if (thing.details != Details{}) {
            level_.details[thing.at] = std::move(thing.details);
        }
    }
    for (auto& [thing, line] : things_) {
        const Facing facing = thing.facing.value_or(usual_facing(level_, thing.at));
        level_.things.push_back({std::move(thing.type), thing.at, facing});
    }
    if (start_origin_ && level_.solid(level_.start)) {
        refuse_blocked("start", level_.start, *start_origin_);
    }
}

void Canvas::settle_decals() {
    std::erase_if(level_.decals, [&](const Decal& decal) {
        const bool loose = level_.cells[decal.at].wall == no_wall;
        if (loose) {
            job_.problems.warn({map_.file},
                               fmt::format("the {} at {} has no wall to hang on, and is left "
                                           "out. Move it onto the wall's own cell.",
                                           decal.name, cell_text(decal.at)));
        }
        return loose;
    });
}

Imported Canvas::finish(Rect drawn) && {
    fill_empty_cells(drawn);
    settle_things();
    settle_decals();
    std::string title;
    const Origin file{map_.file};
    const auto facing = facing_in(map_.labels, job_.vocabulary, {file, "the top of the map"});
    level_.facing = start_facing_.value_or(facing.value_or(Facing::north));
    for (const formats::Property& property : map_.labels.properties) {
        if (!property.values.empty() && job_.vocabulary.trait(property.name) == Trait::title) {
            title = property.values.front();
        }
    }
    return {std::move(level_), corner_, title, std::move(links_)};
}

} // namespace curio::game
