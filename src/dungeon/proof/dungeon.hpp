// The levels of one game at one seed, with what the proof must know to join them up.
#pragma once

#include "dungeon/level.hpp"

#include <functional>

namespace curio::dungeon {

/// A cell of one of Dungeon::levels.
struct Site {
    std::size_t level = 0;
    Point at;

    friend bool operator==(Site, Site) = default;
};

/// What a player does with the thing on a cell: unlocks, pulls, steps on or takes it.
struct Deed {
    Kind kind = Kind::locked_door;
    Site site;

    friend bool operator==(Deed, Deed) = default;
};

struct Dungeon {
    /// At least one. Play begins at the start of the first.
    std::vector<Level> levels;
    /// One for each level, as a Spot names it.
    std::vector<std::string> names;
    /// Where an exit, pit, teleporter or stairs of a level leads. Nothing wins.
    std::function<std::optional<Spot>(std::size_t level, const Thing&)> destination;

    /// The winning exit stays shut until these are held. One that lies in no level is not asked
    /// for.
    std::vector<std::string> goal_items;
    bool needs_exit = true;
    /// Whoever arrives on this level from another is not stranded.
    std::optional<std::size_t> home;
    /// Each exit, but those of home, offers to go home instead; or with no home, to win.
    bool may_leave_at_exits = false;

    /// Nothing if the spot, as named on the level `from`, is on none of these levels.
    std::optional<std::size_t> level_of(const Spot& spot, std::size_t from) const;
    /// Where whoever takes this thing of a level arrives. Nothing wins.
    std::optional<Site> landing(std::size_t level, const Thing& thing) const;
};

/// A level as a game of its own, which any way off it wins.
Dungeon dungeon_of(const Level& level);

constexpr bool leads_elsewhere(Kind kind) {
    return carries_away(kind) || kind == Kind::stairs;
}

/// Whether a level has more than locks, keys and exits to decide where a player can go.
bool has_furniture(const Level& level);

/// What a player gets from a thing: itself, or what it holds. Null if that is no prize.
const ThingType* prize_of(const Level& level, const Thing& thing);

/// The cells from which a player can use a fixture.
std::vector<Point> stances_at(const Level& level, const Thing& fixture);

} // namespace curio::dungeon
