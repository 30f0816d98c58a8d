// What every part of a thinking bot works with: its senses, its memory and its hands.
#pragma once

#include "base/random.hpp"
#include "playtest/bot.hpp"
#include "playtest/bots/chart.hpp"

namespace curio::playtest {

struct Mind {
    const Witness& witness;
    const rules::PlayerState& self;
    Style style;
    Random dice;
    /// Of the level that it is on.
    Chart* chart = nullptr;
    Orders* orders = nullptr;
    /// Counts what may have opened an exit: kills, finds and things used.
    int fortune = 0;
    /// The last thing that it used or made to step on, which gets the credit for any journey.
    rules::Id touched = rules::nobody;
    /// How long the last orders took.
    rules::Ticks elapsed = 0;

    Point here() const { return self.pose.cell; }
    bool at_home() const { return witness.at_home(); }
    const game::ThingDefinition& thing(const std::string& name) const {
        return witness.things().at(name);
    }
    /// The thing of this kind that is in sight on a cell, or null.
    const Sighting* seen_on(Point cell, dungeon::Kind kind) const;
    /// Whether it could walk onto the cell at once, and stay there unhurt.
    bool safe(Point cell) const;

    /// On a grid `cell` must be a neighbour. It attacks or opens what is in the way.
    void step_to(Point cell) const;
    /// In free movement only.
    void run(Point way) const;
    /// Gives a command that leaves it standing, and first turns it to `way` unless that is none.
    void stand_and(rules::Command command, Point way = {}) const;
    void aim(Point way) const;
};

inline int steps_between(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace curio::playtest
