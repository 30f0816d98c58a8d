// A level in the making, which the passes hand from one to the next. Only they include this.
//
// Every style is planned alike. Chambers are joined into a tree by passages; some of those are
// locked, which cuts the tree into regions; and nothing else ever joins two regions. So no lock
// has a way round, whatever a style carves within a region.
#pragma once

#include "dungeon/generate/recipe.hpp"

#include <cstdlib>

namespace curio::dungeon::passes {

/// An index into a Draft's chambers, passages or regions.
using Id = std::uint32_t;
inline constexpr Id nobody = ~Id{0};

/// From wall to wall of the smallest plot. Five cells of floor leave two clear before a door on
/// each side, and room for keys.
inline constexpr int least_span = 6;

constexpr int most_plots(Rect land) {
    return ((land.width - 1) / least_span) * ((land.height - 1) / least_span);
}

/// A count of steps, which stops at its largest value. Only a huge maze with no loops gets there.
using Steps = std::uint16_t;

/// What is known of a cell, as flags.
using Tile = std::uint8_t;
namespace tile {
inline constexpr Tile rock = 0;
inline constexpr Tile floor = 1;
/// A door, the two cells on each side of it, or a cell beside the start or the exit.
inline constexpr Tile kept_clear = 2;
inline constexpr Tile taken = 4;
} // namespace tile

struct Chamber {
    /// Its land, with the walls that it shares with its neighbours.
    Rect plot;
    /// The part of the plot where things may stand.
    Rect room;
    /// A cell of its floor, near the middle.
    Point heart;
    /// The passage that leads towards the start. The first chamber has none.
    Id way_in = nobody;
    Id region = 0;
    /// How many open passages it has.
    int ways = 0;
    /// Has space for a start, an exit, keys or treasure.
    bool roomy = true;
    /// The plan counts on its being roomy.
    bool needed = false;
    bool vault = false;
};

struct Passage {
    Id from = 0;
    Id to = 0;
    /// The way from `from` to `to`.
    Facing facing = Facing::east;
    /// The cells of the shared wall that it may pierce.
    Rect frontage;
    /// The cell that it does pierce. There is wall on both flanks, if it is locked.
    Point at;
    bool open = false;

    Id other(Id chamber) const { return chamber == from ? to : from; }
    Facing towards(Id chamber) const { return chamber == to ? facing : opposite(facing); }
};

/// The chambers behind one lock. The first region holds the start, and has no lock.
struct Region {
    /// The chamber that the lock leads into.
    Id head = 0;
    /// Always an earlier region.
    Id parent = nobody;
    Kind lock = Kind::locked_door;
    /// The way to the exit leads through it.
    bool on_the_way = true;
    std::uint8_t letter = 0;
    Point door;
    /// Nearest to the start first.
    std::vector<Id> chambers;
};

/// A template as it was laid down.
struct Stamp {
    const RoomTemplate* room = nullptr;
    const Pose* pose = nullptr;
};

/// A doorway of a template, or the side of a corridor, that leads nowhere yet.
struct Opening {
    Id chamber = 0;
    Doorway doorway;
    bool in_corridor = false;
};

struct Placed {
    const ThingType* type = nullptr;
    Point at;
};

struct Draft {
    const Recipe& recipe;
    /// The recipe's, unless its templates can't make enough rooms.
    Style style;
    Random random;
    /// How many drafts were thrown away before this one.
    int attempt = 0;

    Grid<Tile> ground{recipe.size};
    std::vector<Chamber> chambers;
    std::vector<Passage> passages;
    /// The chambers, each after the one that its way in comes from.
    std::vector<Id> outward;
    Id first = 0;
    Id last = 0;
    std::vector<Region> regions;
    /// Where a plain door could hang.
    std::vector<Doorway> doorways;

    /// The `templates` style's: one stamp for each chamber, and the cells that they have built on.
    std::vector<Stamp> stamps;
    std::vector<Opening> openings;
    Grid<std::uint8_t> built;

    /// Steps from the first chamber's heart, counted from 1. 0 for rock.
    Grid<Steps> steps;
    Steps longest_walk = 0;
    Point start{-1, -1};
    Facing facing = Facing::north;
    std::vector<Placed> things;

    bool is_floor(Point at) const { return ground[at] != tile::rock; }
    Id chamber_before(Id chamber) const {
        return passages[chambers[chamber].way_in].other(chamber);
    }
    int lock_count() const { return recipe.locks + recipe.gates; }

    /// The first few drafts are thrown away just for being dull, such as for having no loop.
    /// A small map has more dull drafts, and cheaper ones; templates need theirs for making rooms.
    bool choosy() const {
        return attempt < (recipe.size.area() < 2000 && style != Style::templates ? 48 : 12);
    }
    /// Whether to keep a draft that has no loop.
    bool can_do_without_loops() const {
        return recipe.loops == 0 || !choosy() || std::ssize(chambers) < lock_count() + 4;
    }
    /// Nearly all are thrown away for having no side room, or an exit near the start. Only on the
    /// very smallest maps can those be out of the question.
    bool strict() const { return attempt < 96; }
    /// Wide chambers would eat a small map. Narrow ones may lack space, but another draft is cheap.
    bool frugal() const { return choosy() && recipe.size.area() < 1000; }

    void open(Passage& passage) {
        passage.open = true;
        ++chambers[passage.from].ways;
        ++chambers[passage.to].ways;
    }
};

/// What has been carved and placed so far.
Level level_of(const Draft& draft);

/// Before anything is carved: the plots as bare rooms, with the passages and locks between them.
Level sketch_of(const Draft& draft);

/// Requires that `rect` lies within the grid.
inline void fill(Grid<std::uint8_t>& grid, Rect rect, std::uint8_t value) {
    for (int y = rect.y; y < rect.bottom() && rect.width > 0; ++y) {
        std::fill_n(&grid[{rect.x, y}], rect.width, value);
    }
}

/// The rectangle with these two cells in opposite corners.
constexpr Rect spanning(Point a, Point b) {
    return enclosing(Rect::of(a, {1, 1}), Rect::of(b, {1, 1}));
}

constexpr Rect inset(Rect rect, int by) {
    return {rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

constexpr Point middle_of(Rect rect) {
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

constexpr bool runs_east_west(Facing facing) {
    return facing == Facing::east || facing == Facing::west;
}

/// Steps from one cell to the other, were there no walls.
inline int blocks_apart(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

inline Point any_cell(Rect rect, Random& random) {
    const int x = rect.x + random.below(rect.width);
    return {x, rect.y + random.below(rect.height)};
}

} // namespace curio::dungeon::passes
