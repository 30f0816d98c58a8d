// A level as it was drawn, imported or generated: cells, and the things that start on them.
// Art and rules are named here, and defined by the game.
#pragma once

#include "base/facing.hpp"
#include "base/grid.hpp"

#include <array>
#include <cstdint>
#include <map>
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
    prop,        ///< Scenery.
    wired_door,  ///< Opens and shuts only by the switches that are wired to it.
    secret_wall, ///< A door that looks like wall.
    lever,
    button,
    plate, ///< A switch that works when the player steps onto it.
    pit,
    teleporter,
    stairs, ///< Taken by using them, so they can be walked over.
    spinner,
    item,
    chest,
    alcove,
    shrine,
    fountain,
    sign,
    person,
    shot,
};

inline constexpr std::array<std::string_view, 28> kind_names{
    "exit",    "door",   "locked-door", "key",        "gate",       "gate-key",    "treasure",
    "monster", "barrel", "spikes",      "prop",       "wired-door", "secret-wall", "lever",
    "button",  "plate",  "pit",         "teleporter", "stairs",     "spinner",     "item",
    "chest",   "alcove", "shrine",      "fountain",   "sign",       "person",      "shot"};

constexpr std::string_view name_of(Kind kind) {
    return kind_names[static_cast<std::size_t>(kind)];
}
std::optional<Kind> kind_named(std::string_view name);

constexpr bool is_lock(Kind kind) {
    return kind == Kind::locked_door || kind == Kind::gate;
}

constexpr bool is_door(Kind kind) {
    return kind == Kind::door || kind == Kind::wired_door || kind == Kind::secret_wall ||
           is_lock(kind);
}

constexpr bool is_switch(Kind kind) {
    return kind == Kind::lever || kind == Kind::button || kind == Kind::plate;
}

constexpr bool can_be_carried(Kind kind) {
    return kind == Kind::key || kind == Kind::gate_key || kind == Kind::treasure ||
           kind == Kind::item;
}

/// Whoever steps onto one is taken elsewhere, so it can't be walked through.
constexpr bool carries_away(Kind kind) {
    return kind == Kind::exit || kind == Kind::pit || kind == Kind::teleporter;
}

/// It is used from beside it, so it may stand on a solid cell, or hang on a wall's face.
constexpr bool is_fixture(Kind kind) {
    return kind == Kind::prop || kind == Kind::lever || kind == Kind::button ||
           (kind >= Kind::chest && kind <= Kind::person);
}

/// One of the game's definitions: the "goblin", which is a monster.
struct ThingType {
    std::string name;
    Kind kind = Kind::prop;
    /// Pairs a gate with its key: 0 for `A` and `a`, up to 25.
    std::uint8_t letter = 0;
    /// A fixture that makes its cell solid.
    bool solid = false;

    friend bool operator==(const ThingType&, const ThingType&) = default;
};

/// One in a wall cell hangs on the face that it is `facing`, and is used from the cell before it.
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

/// A place in any level of the game.
struct Spot {
    /// Empty for the level that names it.
    std::string level;
    /// Unless set, or if it is solid, the level's start.
    std::optional<Point> cell;
    /// The level's first exit, in place of its start.
    bool at_exit = false;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// What a switch does to its doors.
enum class Signal : std::uint8_t { toggle, open, close };
inline constexpr std::array<std::string_view, 3> signal_names{"toggle", "open", "close"};

/// What is true of one thing, and not of all of its type.
struct Details {
    /// The wired doors that a switch works.
    std::vector<Spot> wires;
    std::optional<Signal> signal;
    /// Where a pit, teleporter or stairs leads.
    std::optional<Spot> to;
    /// What is in a chest or alcove.
    std::optional<ThingType> holds;
    /// What a sign or person says.
    std::string text;
    /// A door that starts open.
    bool open = false;

    /// Unless set, a lever toggles, and a button or plate opens.
    Signal signal_of(Kind kind) const {
        return signal.value_or(kind == Kind::lever ? Signal::toggle : Signal::open);
    }
    friend bool operator==(const Details&, const Details&) = default;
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
    /// Of the thing on each of these cells.
    std::map<Point, Details> details;

    /// All outside the map is wall.
    Cell cell(Point at) const { return cells.value_or(at, wall_cell); }
    bool solid(Point at) const { return cell(at).solid; }

    /// Null if no thing starts there.
    const Thing* thing_at(Point at) const;
    const Details& details_at(Point at) const;
    /// Where a player who is sent to this level arrives.
    Point arrival(const Spot& spot) const;

    /// The Surface with this name, added if it is new; "" is plain. Throws an Error past 254.
    Surface surface(const std::string& name);

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace curio::dungeon
