// Carrying out an errand, a step at a time.
#include "playtest/bots/errands.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;
using rules::Verb;

/// Long enough for a slow walker to cross a cell, and for spikes to sink.
constexpr rules::Ticks longest_stall = 12 * rules::ticks_a_turn;

} // namespace

bool Runner::still_holds(const Mind& mind) const {
    const Route& route = errand_.route;
    const Point next = route.cells.empty() ? route.goal : route.cells.back();
    if (errand_.deed == Deed::none || revision_ != mind.chart->revision ||
        steps_between(next, mind.here()) != (route.cells.empty() ? 0 : 1)) {
        return false;
    }
    const Tile& goal = mind.chart->tile(route.goal);
    switch (errand_.deed) {
    case Deed::look:
        // Going on half way to what is now in sight saves searching at every step.
        return goal.ground == Ground::unknown ||
               (goal.ground == Ground::open && route.cells.size() * 2 > length_);
    case Deed::sweep:
        return !goal.swept;
    case Deed::hunt: {
        const Known* monster = mind.chart->find(route.thing);
        // One that has slipped out of sight is followed to where it was.
        return (monster == nullptr || monster->cell == route.goal) && route.cells.size() > 1;
    }
    default:
        return true;
    }
}

bool Runner::stalled(const Mind& mind, Point cell) {
    stalled_for_ = std::exchange(stalled_on_, cell) == cell ? stalled_for_ + mind.elapsed : 0;
    return stalled_for_ > longest_stall;
}

void Runner::run(Mind& mind, Urges urges) {
    std::vector<Point>& cells = errand_.route.cells;
    if (errand_.deed != Deed::none && !cells.empty() && cells.back() == mind.here()) {
        cells.pop_back();
        if (Known* thing = cells.empty() && errand_.deed == Deed::enter
                               ? mind.chart->find(errand_.route.thing)
                               : nullptr) {
            ++thing->tries;
            interrupt();
        }
    }
    if (errand_.deed == Deed::sweep) {
        mind.chart->sweep(mind.witness);
    }
    if (urges != urges_ || !still_holds(mind)) {
        choose_errand(mind, urges, router_, errand_);
        urges_ = urges;
        revision_ = mind.chart->revision;
        length_ = cells.size();
    }
    if (Known* prey =
            errand_.deed == Deed::hunt ? mind.chart->find(errand_.route.thing) : nullptr) {
        prey->wasted += mind.witness.sees(prey->cell) ? mind.elapsed : 0;
    }
    if (errand_.deed == Deed::none) {
        mind.stand_and({Verb::wait});
    } else if (cells.empty()) {
        finish(mind);
    } else {
        walk(mind);
    }
}

void Runner::walk(Mind& mind) {
    const Route& route = errand_.route;
    const Point next = route.cells.back();
    const bool last = route.cells.size() == 1;
    mind.touched = last && errand_.deed == Deed::enter ? route.thing : rules::nobody;
    if (stalled(mind, next)) {
        mind.chart->tile(next).shunned = true;
        interrupt();
    }
    const Sighting* barrel = mind.seen_on(next, Kind::barrel);
    const Sighting* spikes = mind.seen_on(next, Kind::spikes);
    if (last && errand_.deed == Deed::knock) {
        mind.chart->tile(next).knocked = true;
        mind.orders->add({static_cast<Verb>(rules::facing_of(next - mind.here()))});
        mind.orders->ticks = rules::ticks_a_turn;
        interrupt();
    } else if (barrel != nullptr) {
        mind.stand_and({Verb::use}, next - mind.here());
        if (!mind.witness.on_grid()) {
            mind.step_to(next);
        }
    } else if (spikes != nullptr && spikes->menacing &&
               mind.seen_on(mind.here(), Kind::spikes) == nullptr) {
        mind.stand_and({Verb::wait});
    } else {
        mind.step_to(next);
    }
}

void Runner::finish(Mind& mind) {
    Known* thing = mind.chart->find(errand_.route.thing);
    if (thing == nullptr || errand_.deed != Deed::use) {
        // In free movement, a monster may share its cell.
        thing != nullptr && !mind.witness.on_grid() ? mind.run(thing->position - mind.self.position)
                                                    : mind.stand_and({Verb::wait});
        interrupt();
        return;
    }
    // Of two things as close, `use` takes the one ahead, and on a grid turning is free.
    if (!mind.witness.on_grid() && mind.witness.in_reach() != thing->id &&
        !stalled(mind, thing->cell)) {
        mind.run(thing->position - mind.self.position);
        return;
    }
    ++thing->tries;
    ++mind.fortune;
    mind.touched = thing->id;
    mind.stand_and({Verb::use}, thing->cell - mind.here());
    interrupt();
}

const Known* Runner::exit_ahead(const Mind& mind) const {
    const Known* thing =
        errand_.deed == Deed::enter ? mind.chart->find(errand_.route.thing) : nullptr;
    return thing != nullptr && thing->kind == Kind::exit ? thing : nullptr;
}

} // namespace curio::playtest
