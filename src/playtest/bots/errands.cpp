// Which errand comes first. The list in choose_errand() is a bot's whole plan for a level.
#include "playtest/bots/errands.hpp"

#include "playtest/bots/kit.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;
using game::Hook;

/// How long it chases a monster that it never hurts.
constexpr rules::Ticks longest_chase = 40 * rules::ticks_a_turn;
/// To a fountain or a shop, in case it never gets what it comes for.
constexpr int most_visits = 50;
/// Walls are searched, and then old ways taken again, only after the switches have had their turn.
constexpr int round_of_knocking = 2;

Deed deed_for(const Known& thing) {
    if (thing.kind == Kind::monster) {
        return Deed::hunt;
    }
    const bool underfoot = dungeon::can_be_carried(thing.kind) ||
                           dungeon::carries_away(thing.kind) || thing.kind == Kind::plate;
    return underfoot || (thing.is->hooks.contains(Hook::enter) && thing.kind == Kind::prop &&
                         !thing.is->hooks.contains(Hook::use))
               ? Deed::enter
               : Deed::use;
}

/// A fountain, or a thing that works as it is picked up.
bool is_remedy(const Known& thing) {
    return thing.is->effect && (thing.kind == Kind::fountain || thing.is->instant) &&
           (thing.is->effect->heal != 0 || thing.is->effect->mana != 0);
}

bool is_puzzle(const Known& thing) {
    return dungeon::is_switch(thing.kind) || thing.kind == Kind::person ||
           (thing.kind != Kind::monster && !dungeon::is_door(thing.kind) &&
            thing.is->hooks.contains(Hook::use));
}

bool is_chore(const Mind& mind, const Known& thing) {
    if (is_way(thing) || thing.kind == Kind::monster) {
        return false;
    }
    if (is_remedy(thing)) {
        return !thing.open && thing.tries < most_visits && would_help(mind, *thing.is->effect);
    }
    if (thing.tries < most_visits && would_buy_from(mind, *thing.is)) {
        return true;
    }
    const bool gives = thing.kind >= Kind::chest && thing.kind <= Kind::fountain && !thing.open;
    return thing.tries == 0 && (dungeon::can_be_carried(thing.kind) || gives || is_puzzle(thing));
}

bool must_die(const Mind& mind, const Known& monster) {
    const game::Goal& goal = mind.witness.rules().goal;
    return goal.clear || std::find(goal.defeat.begin(), goal.defeat.end(), monster.is->type.name) !=
                             goal.defeat.end();
}

class Chooser {
public:
    Chooser(Mind& mind, Router& router, Errand& errand)
        : mind_(mind), chart_(*mind.chart), router_(router), errand_(errand) {}

    /// One that is after it, and won't come within reach.
    bool assailant() {
        return nearest([&](const Known& thing) {
            return thing.kind == Kind::monster && thing.menacing &&
                   thing.wasted < longest_chase / 2 &&
                   (!thing.is->shot.empty() || !mind_.witness.on_grid()) &&
                   mind_.witness.sees(thing.cell);
        });
    }

    bool remedy() {
        return nearest(
            [&](const Known& thing) { return is_remedy(thing) && is_chore(mind_, thing); });
    }

    bool way_back() {
        return nearest([&](const Known& thing) {
            return !thing.leads_to.empty() && thing.leads_to == chart_.came_from;
        });
    }

    bool chore() {
        return nearest([&](const Known& thing) { return is_chore(mind_, thing); }, Seek::unknown);
    }

    bool quarry() {
        return nearest([&](const Known& thing) {
            if (thing.kind != Kind::monster || thing.wasted >= longest_chase) {
                return false;
            }
            const bool pays = !thing.is->drops.empty() || thing.is->experience > 0;
            return must_die(mind_, thing) || (pays && mind_.style == Style::greedy) ||
                   chart_.round > 0;
        });
    }

    bool exit() {
        return nearest([&](const Known& thing) {
            return thing.kind == Kind::exit && thing.refused_at != mind_.fortune &&
                   (thing.tries == 0 || (chart_.round == 0 && !thing.lands &&
                                         thing.leads_to != chart_.came_from && thing.tries < 3));
        });
    }

    bool untried_way() {
        return nearest([&](const Known& thing) {
            return is_way(thing) && thing.kind != Kind::exit && thing.tries == 0;
        });
    }

    /// From home: a trip that it has not finished, and of those the one that it has tried least.
    bool way_out() {
        const auto rank = [](const Known& way) { return way.tries + (way.finished ? 1000 : 0); };
        const auto leads_out = [&](const Known& thing) {
            return is_way(thing) && !thing.lands && thing.refused_at != mind_.fortune;
        };
        std::vector<int> ranks;
        for (const Known& thing : chart_.things) {
            if (leads_out(thing)) {
                ranks.push_back(rank(thing));
            }
        }
        std::sort(ranks.begin(), ranks.end());
        return std::any_of(ranks.begin(), ranks.end(), [&](int least) {
            return nearest(
                [&](const Known& thing) { return leads_out(thing) && rank(thing) == least; });
        });
    }

    bool straggler() {
        const game::Goal& goal = mind_.witness.rules().goal;
        if (chart_.round == 0 && !goal.clear) {
            return false;
        }
        chart_.sweep(mind_.witness);
        return ground(Seek::unswept);
    }

    /// Half of them in each round, so that in time it tries every setting of a row of levers.
    bool puzzle() {
        return chart_.round > 0 && nearest([&](Known& thing) {
                   const bool eligible = !is_way(thing) && (is_puzzle(thing) ||
                                                            thing.is->hooks.contains(Hook::enter));
                   if (eligible && thing.round != chart_.round) {
                       thing.round = chart_.round;
                       thing.tries = mind_.dice.percent(50) ? chart_.round : chart_.round + 1;
                   }
                   return eligible && thing.tries <= chart_.round;
               });
    }

    bool secret() { return chart_.round >= round_of_knocking && ground(Seek::unknocked); }

    bool old_way() {
        return nearest([&](const Known& thing) {
            return is_way(thing) && thing.refused_at != mind_.fortune &&
                   thing.tries + round_of_knocking <= chart_.round;
        });
    }

private:
    void mark(const Known& thing) {
        const Deed deed = deed_for(thing);
        const Ground ground = chart_.tile(thing.cell).ground;
        if (deed != Deed::use || ground == Ground::open) {
            router_.mark(thing.cell, thing.id, deed == Deed::enter);
        } else if (ground == Ground::wall) {
            router_.mark(thing.cell + step(rules::facing_of(thing.aim)), thing.id, false);
        } else {
            for (Facing way : facings) {
                router_.mark(thing.cell + step(way), thing.id, false);
            }
        }
    }

    template <typename Wanted>
    bool nearest(Wanted wanted, Seek seek = Seek::nothing) {
        router_.begin(chart_);
        for (Known& thing : chart_.things) {
            if (wanted(thing)) {
                mark(thing);
            }
        }
        if (!router_.search(mind_.self, seek, errand_.route)) {
            return false;
        }
        const Known* thing = chart_.find(errand_.route.thing);
        errand_.deed = thing != nullptr        ? deed_for(*thing)
                       : seek == Seek::unknown ? Deed::look
                       : seek == Seek::unswept ? Deed::sweep
                                               : Deed::knock;
        return true;
    }

    bool ground(Seek seek) {
        return nearest([](const Known&) { return false; }, seek);
    }

    Mind& mind_;
    Chart& chart_;
    Router& router_;
    Errand& errand_;
};

} // namespace

bool is_way(const Known& thing) {
    return dungeon::carries_away(thing.kind) || thing.kind == Kind::stairs ||
           !thing.leads_to.empty();
}

void choose_errand(Mind& mind, Urges urges, Router& router, Errand& errand) {
    Chooser find(mind, router, errand);
    const bool fleeing = urges.shaken || urges.homeward;
    const bool found =
        (fleeing && (find.remedy() || (urges.homeward ? find.way_back() : find.exit()))) ||
        find.assailant() || find.chore() || find.quarry() ||
        (mind.at_home() ? find.way_out() : find.exit()) || find.straggler() || find.untried_way() ||
        find.puzzle() || find.secret() || find.old_way();
    if (!found) {
        errand.deed = Deed::none;
        mind.chart->begin_round();
    }
}

} // namespace curio::playtest
