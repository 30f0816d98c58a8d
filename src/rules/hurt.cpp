#include "rules/hurt.hpp"

#include "rules/combat.hpp"
#include "rules/fighters.hpp"
#include "rules/luck.hpp"
#include "rules/monsters.hpp"
#include "rules/spawn.hpp"
#include "rules/statuses.hpp"

namespace curio::rules {
namespace {

using game::Hook;

/// Whom a blow lands on.
std::vector<Fighter*> exposed(Play& play, Entity victim, Spread spread) {
    std::vector<Fighter*> fighters;
    for (Fighter& fighter : fighters_of(play, victim)) {
        if (fighter.alive() && (spread == Spread::all || in_front(play, fighter))) {
            fighters.push_back(&fighter);
        }
    }
    if (spread == Spread::one && fighters.size() > 1) {
        return {play.world.random("combat").pick(fighters)};
    }
    return fighters;
}

std::string title_in_party(const Play& play, const Fighter& fighter) {
    return fighter.hero && play.world.party.members.size() > 1 ? play.definition(fighter.name).title
                                                               : "";
}

void slay(Play& play, Entity monster) {
    Floor& floor = play.floor();
    const game::ThingDefinition& definition = play.definition(monster);
    floor.remove(monster);
    ++play.world.party.defeated[definition.type.name];
    gain_experience(play, definition.experience);
    for (const std::string& thing : roll_loot(play, definition.drops)) {
        spawn(play, floor, thing, floor.position(monster));
    }
}

/// A hero's is that of the first thing worn that has one.
const std::optional<game::Attack>& attack_of(const Play& play, const Fighter& fighter) {
    for (const auto& worn : fighter.equipment) {
        if (const auto& attack = play.game.things.at(worn.second).attack) {
            return attack;
        }
    }
    return play.definition(fighter.name).attack;
}

} // namespace

Blow blow_of(const Play& play, const game::Attack& attack, const Fighter* attacker) {
    Blow blow{attack.least, attack.most,  attack.accuracy,
              attack.guard, attack.dodge, attack.status};
    if (attacker != nullptr) {
        const int power = stat_of(play, *attacker, attack.power);
        blow.least = percent_of(blow.least + power, attacker->danger);
        blow.most = percent_of(blow.most + power, attacker->danger);
        blow.accuracy += stat_of(play, *attacker, attack.aim);
    }
    return blow;
}

void strike(Play& play, Entity victim, const Blow& blow, Entity source, Spread spread) {
    for (Fighter* fighter : exposed(play, victim, spread)) {
        const Odds odds{blow.least, blow.most, blow.accuracy, stat_of(play, *fighter, blow.guard),
                        stat_of(play, *fighter, blow.dodge)};
        Random& dice = play.world.random("combat");
        if (!hits(odds, dice.below(100))) {
            play.raise(Happening::missed, victim, source, 0, title_in_party(play, *fighter));
            rouse(play, victim);
            continue;
        }
        wound(play, victim, *fighter, damage_of(odds, dice.below(odds.most - odds.least + 1)),
              source);
        if (fighter->alive() && !blow.status.empty()) {
            afflict(play, victim, *fighter, blow.status);
        }
    }
}

void hurt(Play& play, Entity victim, int amount, Entity source, Spread spread) {
    for (Fighter* fighter : exposed(play, victim, spread)) {
        wound(play, victim, *fighter, amount, source);
    }
}

void wound(Play& play, Entity victim, Fighter& fighter, int amount, Entity source) {
    if (!fighter.alive() || play.floor().gone(victim) || play.world.outcome != Outcome::playing) {
        return;
    }
    fighter.hp = std::max(0, fighter.hp - std::max(0, amount));
    play.raise(Happening::hit, victim, source, amount, title_in_party(play, fighter));
    play.hook(Hook::hit, victim, source, amount);
    rouse(play, victim);
    if (fighter.alive()) {
        return;
    }
    fighter.statuses.clear();
    play.raise(Happening::died, victim, source, 0, title_in_party(play, fighter));
    const std::span<Fighter> all = fighters_of(play, victim);
    if (std::none_of(all.begin(), all.end(), std::mem_fn(&Fighter::alive))) {
        play.hook(Hook::death, victim, source);
        victim == play.player() ? party_falls(play) : slay(play, victim);
    }
}

void heal(Play& play, Entity patient, Fighter& fighter, int amount) {
    const int gain = std::min(amount, stat_of(play, fighter, "hp") - fighter.hp);
    if (fighter.alive() && gain > 0) {
        fighter.hp += gain;
        play.raise(Happening::healed, patient, no_entity, gain, title_in_party(play, fighter));
    }
}

void melee(Play& play, Entity attacker, Entity victim) {
    for (std::size_t i = 0; i < fighters_of(play, attacker).size() && !play.floor().gone(victim);
         ++i) {
        Fighter& fighter = fighters_of(play, attacker)[i];
        const std::optional<game::Attack>& attack = attack_of(play, fighter);
        if (attack && rested(play, fighter) && in_front(play, fighter)) {
            rest_after(play, fighter, *attack);
            strike(play, victim, blow_of(play, *attack, &fighter), attacker, Spread::one);
        }
    }
}

bool rested(const Play& play, const Fighter& fighter) {
    return fighter.alive() && play.due(fighter.attack_at) && !stunned(play, fighter);
}

void rest_after(Play& play, Fighter& fighter, const game::Attack& attack) {
    const int slowness = fighter.hero || play.in_turns() ? 1 : play.rules.realtime_rest;
    const int haste = std::clamp(100 + stat_of(play, fighter, "haste"), 10, 1500);
    fighter.attack_at = std::max(fighter.attack_at, play.world.now) +
                        std::max(1, attack.rest * ticks_a_turn * slowness * 100 / haste);
}

} // namespace curio::rules
