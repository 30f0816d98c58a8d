#include "playtest/bots/attacks.hpp"

#include "playtest/bots/kit.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;
using game::ThingDefinition;
using rules::cell_size;
using rules::MemberState;
using rules::square_of;
using rules::Verb;

bool in_blast(Point cell, Point middle, int radius) {
    return square_of(cell - middle) <= radius * radius + radius;
}

const ThingDefinition& hero_of(const Mind& mind, const MemberState& member) {
    const auto index = static_cast<std::size_t>(&member - mind.self.members.data());
    return mind.witness.rules().heroes[index];
}

int blow_harm(const Mind& mind, const Sighting& foe) {
    int harm = 0;
    for (const MemberState& member : mind.self.members) {
        const std::optional<game::Attack>* attack = &hero_of(mind, member).attack;
        for (auto worn = member.equipment.rbegin(); worn != member.equipment.rend(); ++worn) {
            const auto& weapon = mind.thing(worn->second).attack;
            attack = weapon ? &weapon : attack;
        }
        if (*attack && member.hp > 0 && (!member.back_rank || member.hp == mind.self.hp)) {
            harm += harm_of(**attack, &member, foe.is);
        }
    }
    return harm;
}

const ThingDefinition* shot_of(const Mind& mind, const MemberState& member) {
    const std::string* shot = &hero_of(mind, member).shot;
    for (const auto& worn : member.equipment) {
        const std::string& given = mind.thing(worn.second).shot;
        shot = given.empty() ? shot : &given;
    }
    for (const auto& taken : mind.self.upgrades) {
        const std::string& given = mind.witness.rules().upgrades.at(taken.first).shot;
        shot = given.empty() || shot->empty() ? shot : &given;
    }
    return shot->empty() || member.hp <= 0 ? nullptr : &mind.thing(*shot);
}

/// Whether a shot at `target` might meet `other` instead.
bool in_the_way(const Mind& mind, const Sighting& other, const Sighting& target) {
    const Point way = target.position - mind.self.position;
    const Point along = rules::scaled_to(way, cell_size);
    const Point off = other.position - mind.self.position;
    return off.x * along.x + off.y * along.y > 0 &&
           std::abs(off.x * along.y - off.y * along.x) < cell_size * cell_size * 3 / 4 &&
           (!mind.witness.on_grid() || square_of(off) <= square_of(way));
}

/// Whether a shot with this blast might burst, or burst a barrel, too near the player.
bool backfires(const Mind& mind, const Sighting& target, int blast) {
    const std::vector<Sighting>& in_sight = mind.witness.in_sight();
    return std::any_of(in_sight.begin(), in_sight.end(), [&](const Sighting& other) {
        const bool barrel = other.kind == Kind::barrel;
        return (barrel || (other.kind == Kind::monster && blast > 0)) &&
               in_blast(mind.here(), other.cell, std::max(blast, barrel ? other.is->blast : 0)) &&
               in_the_way(mind, other, target);
    });
}

bool has_line(const Mind& mind, const Sighting& target) {
    const Point way = target.position - mind.self.position;
    return (!mind.witness.on_grid() || way.x == 0 || way.y == 0) &&
           mind.witness.clear_line(mind.self.position, target.position);
}

/// What a blast round `middle` would do to the monsters, or 0 if it would catch the player.
int blast_harm(const Mind& mind, Point middle, const ThingDefinition& source,
               const MemberState* by) {
    if (!source.attack || in_blast(mind.here(), middle, source.blast)) {
        return 0;
    }
    std::int64_t harm = 0;
    for (const Sighting& seen : mind.witness.in_sight()) {
        if (!in_blast(seen.cell, middle, source.blast)) {
            continue;
        }
        if (seen.kind == Kind::barrel && in_blast(mind.here(), seen.cell, seen.is->blast)) {
            return 0;
        }
        if (seen.kind == Kind::monster) {
            harm += std::min(harm_of(*source.attack, by, seen.is), seen.hp * 100);
        }
    }
    return rules::bounded(harm);
}

int shot_harm(const Mind& mind, const Sighting& target, const ThingDefinition& shot,
              const MemberState& by) {
    const int range = std::min(shot.stat("range") + stat_of(by, "range"), 1024);
    if (!rules::within(target.position - mind.self.position, range * cell_size) ||
        backfires(mind, target, shot.blast)) {
        return 0;
    }
    if (shot.blast > 0) {
        return blast_harm(mind, target.cell, shot, &by);
    }
    if (target.kind == Kind::barrel) {
        return blast_harm(mind, target.cell, *target.is, nullptr);
    }
    const int volley = mind.witness.on_grid() ? std::clamp(1 + stat_of(by, "shots"), 1, 9) : 1;
    return shot.attack ? std::min(harm_of(*shot.attack, &by, target.is) * volley, target.hp * 100)
                       : 0;
}

/// Calls `offer(command, harm)` for each way of shooting at a monster or a barrel.
template <typename Offer>
void offer_shots(const Mind& mind, const Sighting& target, int blow, Offer offer) {
    int volley = 0;
    for (const MemberState& member : mind.self.members) {
        const ThingDefinition* shot = shot_of(mind, member);
        volley += shot != nullptr ? shot_harm(mind, target, *shot, member) : 0;
    }
    offer({Verb::fire}, volley);
    // Mana and scrolls are kept for what two plain attacks would not do.
    const int bar = mind.self.hp * 3 < full_health(mind) ? 0 : std::max(blow, volley) * 3 / 2;
    const auto spend = [&](Verb verb, const std::string& name, const std::string& shot,
                           const MemberState& by) {
        if (const int harm = shot_harm(mind, target, mind.thing(shot), by); harm > bar) {
            offer({verb, name}, harm - 1);
        }
    };
    for (const auto& [name, spell] : mind.witness.rules().spells) {
        if (const MemberState* caster =
                spell.effect.shot.empty() ? nullptr : caster_of(mind, name)) {
            spend(Verb::cast, name, spell.effect.shot, *caster);
        }
    }
    for (const auto& held : mind.self.items) {
        const ThingDefinition& item = mind.thing(held.first);
        if (item.effect && item.slot.empty() && !item.effect->shot.empty()) {
            spend(Verb::apply, held.first, item.effect->shot, mind.self.active_member());
        }
    }
}

} // namespace

Strike best_strike(const Mind& mind) {
    Strike best;
    const std::vector<Sighting>& in_sight = mind.witness.in_sight();
    if (std::none_of(in_sight.begin(), in_sight.end(),
                     [](const Sighting& seen) { return seen.kind == Kind::monster; })) {
        return best;
    }
    std::int64_t best_rank = 0;
    const bool on_grid = mind.witness.on_grid();
    for (const Sighting& target : in_sight) {
        const bool monster = target.kind == Kind::monster;
        if (!monster && target.kind != Kind::barrel) {
            continue;
        }
        const Point way = target.position - mind.self.position;
        const int steps = steps_between(target.cell, mind.here());
        if (monster && !target.menacing && mind.style == Style::cautious &&
            !mind.witness.rules().goal.clear) {
            continue;
        }
        const auto offer = [&](rules::Command command, int harm) {
            // Nearer foes first, and those that it would finish.
            const std::int64_t rank = std::int64_t{harm} *
                                      (monster && harm >= target.hp * 100 - 1 ? 200 : 100) /
                                      (monster ? steps + 1 : 2);
            if (rank > best_rank) {
                best = {std::move(command), &target, way};
                best_rank = rank;
            }
        };
        const bool beside = on_grid ? steps == 1 : rules::within(way, cell_size * 3 / 2);
        const bool lined_up = has_line(mind, target);
        if (!beside && !lined_up) {
            continue;
        }
        const int blow = monster ? blow_harm(mind, target) : 0;
        if (lined_up) {
            offer_shots(mind, target, blow, offer);
        }
        // In free movement a blow means standing within a monster's reach, so it counts for less.
        if (beside && (on_grid || mind.witness.clear_line(mind.self.position, target.position))) {
            offer({Verb::wait}, std::min(blow, target.hp * 100) / (on_grid ? 1 : 3));
        }
    }
    return best;
}

int threat_in_sight(const Mind& mind) {
    std::int64_t threat = 0;
    for (const Sighting& foe : mind.witness.in_sight()) {
        if (foe.kind != Kind::monster || !foe.menacing) {
            continue;
        }
        const bool close = foe.is->attack && steps_between(foe.cell, mind.here()) <= 2;
        if (!close && foe.is->shot.empty()) {
            continue;
        }
        if (const auto& attack = close ? foe.is->attack : mind.thing(foe.is->shot).attack) {
            threat +=
                rules::percent_of(attack->most + foe.is->stat(attack->power), mind.self.danger);
        }
    }
    return rules::bounded(threat);
}

} // namespace curio::playtest
