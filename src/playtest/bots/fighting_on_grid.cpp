#include "playtest/bots/attacks.hpp"
#include "playtest/bots/fighting.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;
using rules::ticks_a_turn;

/// How long it waits for a monster to come to it.
constexpr rules::Ticks patience = 4 * ticks_a_turn;

bool in_line_of_fire(const Mind& mind, Point cell) {
    const std::vector<Sighting>& in_sight = mind.witness.in_sight();
    return std::any_of(in_sight.begin(), in_sight.end(), [&](const Sighting& shot) {
        if (shot.kind != Kind::shot || !shot.menacing) {
            return false;
        }
        const Point way = cell - shot.cell;
        return way == step(rules::facing_of(shot.aim)) * steps_between(cell, shot.cell);
    });
}

bool step_aside(const Mind& mind) {
    for (Facing way : facings) {
        const Point cell = mind.here() + step(way);
        if (mind.safe(cell) && !in_line_of_fire(mind, cell)) {
            mind.step_to(cell);
            return true;
        }
    }
    return false;
}

/// The first blow goes to whoever does not take the last step.
bool worth_waiting(const Mind& mind) {
    bool worth = false;
    for (const Sighting& foe : mind.witness.in_sight()) {
        Known* known =
            foe.kind == Kind::monster && foe.menacing ? mind.chart->find(foe.id) : nullptr;
        if (known != nullptr && foe.is->shot.empty() && known->wasted < patience &&
            steps_between(foe.cell, mind.here()) <= 3) {
            known->wasted += ticks_a_turn;
            worth = true;
        }
    }
    return worth;
}

} // namespace

bool Fighting::on_grid(Mind& mind) {
    // Dodging every shot would never bring it nearer to an archer.
    if (mind.witness.now() > dodged_at_ + 2 * ticks_a_turn && in_line_of_fire(mind, mind.here()) &&
        step_aside(mind)) {
        dodged_at_ = mind.witness.now();
        return true;
    }
    const bool on_spikes = mind.seen_on(mind.here(), Kind::spikes) != nullptr;
    Strike strike = best_strike(mind);
    if (strike.foe == nullptr) {
        if (on_spikes || !worth_waiting(mind)) {
            return false;
        }
        mind.stand_and({rules::Verb::wait});
    } else if (on_spikes && step_aside(mind)) {
        return true;
    } else if (strike.is_blow()) {
        mind.step_to(strike.foe->cell);
    } else {
        mind.stand_and(std::move(strike.command), strike.way);
    }
    return true;
}

} // namespace curio::playtest
