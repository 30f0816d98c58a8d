// A level as it was drawn, imported or generated: cells, and the things that start on them.
// Art and rules are named here, and defined by the game.
#pragma once

#include "base/facing.hpp"
#include "base/grid.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curio::dungeon {

/// What a wall, floor or ceiling looks like: an index into Level::surfaces.
using Surface = std::uint8_t;
inline constexpr Surface no_wall = 0;
/// The tileset's own wall, floor or ceiling.
inline constexpr Surface plain = 1;

struct Cell {
    Surface wall = no_wall;
    Surface floor = plain;
    Surface ceiling = plain;
    /// Nobody can stand here: a wall, or a tree or a pond that can be seen past.
    bool solid = false;

    friend bool operator==(Cell, Cell) = default;
};

inline constexpr Cell floor_cell{};
inline constexpr Cell wall_cell{.wall = plain, .solid = true};

/// What the rules and the proof take a thing for.
enum class Kind : std::uint8_t {
    exit,
    door,
    locked_door, ///< Uses up one key.
    key,
    gate, ///< Opens to the gate key with its letter, which is kept.
    gate_key,
    treasure,
    monster,
    barrel,
    spikes,
    prop, ///< Scenery.
};

inline constexpr std::array<std::string_view, 11> kind_names{
    "exit",     "door",    "locked-door", "key",    "gate", "gate-key",
    "treasure", "monster", "barrel",      "spikes", "prop"};

constexpr std::string_view name_of(Kind kind) {
    return kind_names[static_cast<std::size_t>(kind)];
}
std::optional<Kind> kind_named(std::string_view name);

constexpr bool is_lock(Kind kind) {
    return kind == Kind::locked_door || kind == Kind::gate;
}

constexpr bool is_door(Kind kind) {
    return kind == Kind::door || is_lock(kind);
}

/// One of the game's definitions: the "goblin", which is a monster.
struct ThingType {
    std::string name;
    Kind kind = Kind::prop;
    /// Pairs a gate with its key: 0 for `A` and `a`, up to 25.
    std::uint8_t letter = 0;

    friend bool operator==(const ThingType&, const ThingType&) = default;
};

struct Thing {
    ThingType type;
    Point at;
    Facing facing = Facing::south;

    friend bool operator==(const Thing&, const Thing&) = default;
};

/// A picture on one face of a wall cell. `face` is the way that it looks out.
struct Decal {
    std::string name;
    Point at;
    Facing face = Facing::south;

    friend bool operator==(const Decal&, const Decal&) = default;
};

struct Level {
    Grid<Cell> cells;
    /// The name in the tileset of each Surface. Those of no_wall and plain are empty.
    std::vector<std::string> surfaces{"", ""};
    Point start;
    Facing facing = Facing::north;
    /// In reading order.
    std::vector<Thing> things;
    std::vector<Decal> decals;

    /// All outside the map is wall.
    Cell cell(Point at) const { return cells.value_or(at, wall_cell); }
    bool solid(Point at) const { return cell(at).solid; }

    /// The Surface with this name, added if it is new; "" is plain. Throws an Error past 254.
    Surface surface(const std::string& name);

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace curio::dungeon
