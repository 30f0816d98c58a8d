// What a bot remembers of one level: the ground that it has seen, and things where it last saw
// them.
#pragma once

#include "playtest/witness.hpp"

#include <utility>

namespace curio::playtest {

struct Known : Sighting {
    /// How often it has been used, stepped on or travelled by.
    int tries = 0;
    /// The last round in which it was considered for another try.
    int round = 0;
    /// A wired door that a switch may have opened since it was seen, and how often that was not so.
    bool unsure = false;
    int letdowns = 0;
    /// For an exit, the Mind's `fortune` when it last refused.
    int refused_at = -1;
    /// For a monster, the time spent on it since it was last hurt.
    rules::Ticks wasted = 0;
    /// Where it was found to lead: another level, or a cell of this one.
    std::string leads_to;
    std::optional<Point> lands;
    /// For a way out of home, whether its trip has been played to the end.
    bool finished = false;
};

struct Tile {
    Ground ground = Ground::unknown;
    bool on_frontier = false;
    /// Seen in this round.
    bool swept = false;
    /// A wall that has been tried for a secret.
    bool knocked = false;
    /// Walking into it got nowhere in this round.
    bool shunned = false;
};

class Chart {
public:
    explicit Chart(const Witness& witness);

    /// Takes in what is in sight now.
    void update(const Witness& witness);
    /// Marks what is in sight as swept.
    void sweep(const Witness& witness);
    /// A switch was thrown, so any wired door that is out of sight may have opened.
    void doubt_doors(const Witness& witness);
    /// Everything has been tried, so everything may be tried again.
    void begin_round();

    /// Null if it is not remembered. Good until the next update().
    Known* find(rules::Id id);
    /// Requires a cell of the level, or one beside it.
    Tile& tile(Point cell) { return tiles_[cell + Point{1, 1}]; }
    bool open(Point cell) const {
        return tiles_.value_or(cell + Point{1, 1}, {}).ground == Ground::open;
    }
    /// With a border of wall, so that cell (0, 0) is at (1, 1).
    const Grid<Tile>& tiles() const { return tiles_; }

    /// Oldest first. Shots and mere scenery are left out.
    std::vector<Known> things;
    std::uint64_t edition;
    /// The level from which this one was first reached.
    std::string came_from;
    /// Whether stairs lead back from here, level by level, to home.
    bool way_home = false;
    int round = 0;
    /// Counts the changes that may call for a new plan. A monster's step is not one.
    int revision = 0;

private:
    void learn(Point cell, Ground ground);
    void note(const Sighting& seen);

    Grid<Tile> tiles_;
    /// The time wasted on monsters that were not where they were last seen.
    std::map<rules::Id, rules::Ticks> slipped_away_;
    /// The unknown cells beside those that can be seen across.
    std::vector<Point> frontier_;
    std::pair<Point, int> looked_from_{{}, -1};
};

} // namespace curio::playtest
