#include "playtest/bots/mind.hpp"

namespace curio::playtest {

using dungeon::Kind;
using rules::Verb;

namespace {

/// Short to write in a replay, and true to a degree or so.
Point heading(Point way) {
    return rules::scaled_to(way, 64);
}

} // namespace

const Sighting* Mind::seen_on(Point cell, Kind kind) const {
    for (const Sighting& seen : witness.in_sight()) {
        if (seen.kind == kind && seen.cell == cell) {
            return &seen;
        }
    }
    return nullptr;
}

bool Mind::safe(Point cell) const {
    return chart->open(cell) &&
           std::none_of(witness.in_sight().begin(), witness.in_sight().end(),
                        [&](const Sighting& seen) {
                            return seen.cell == cell &&
                                   (dungeon::carries_away(seen.kind) || seen.kind == Kind::spikes ||
                                    seen.kind == Kind::barrel ||
                                    (seen.kind == Kind::monster && witness.on_grid()) ||
                                    (dungeon::is_door(seen.kind) && !seen.open));
                        });
}

void Mind::step_to(Point cell) const {
    if (witness.on_grid()) {
        orders->add({static_cast<Verb>(rules::facing_of(cell - here()))});
    } else {
        run(rules::centre_of(cell) - self.position);
    }
}

void Mind::run(Point way) const {
    orders->add({.verb = Verb::move, .way = heading(way)});
}

void Mind::aim(Point way) const {
    if (way != Point{}) {
        orders->add({.verb = Verb::aim, .way = heading(way)});
    }
}

void Mind::stand_and(rules::Command command, Point way) const {
    if (!witness.on_grid()) {
        run({});
    }
    aim(way);
    orders->add(std::move(command));
}

} // namespace curio::playtest
