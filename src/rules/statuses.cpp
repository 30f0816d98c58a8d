#include "rules/statuses.hpp"

#include "rules/fighters.hpp"
#include "rules/hurt.hpp"

namespace curio::rules {
namespace {

void wear(Play& play, Entity entity, Fighter& fighter) {
    if (fighter.statuses.empty()) {
        return;
    }
    int change = 0;
    for (Status& status : fighter.statuses) {
        change = bounded(std::int64_t{change} + play.rules.statuses.at(status.name).hp);
        --status.turns_left;
    }
    std::erase_if(fighter.statuses, [](const Status& status) { return status.turns_left <= 0; });
    keep_within_stats(play, fighter);
    if (change < 0) {
        wound(play, entity, fighter, -change, no_entity);
    } else {
        heal(play, entity, fighter, change);
    }
}

} // namespace

void afflict(Play& play, Entity victim, Fighter& fighter, const std::string& status) {
    const game::StatusDefinition& definition = play.rules.statuses.at(status);
    std::erase_if(fighter.statuses, [&](const Status& other) { return other.name == status; });
    fighter.statuses.push_back({status, definition.turns});
    keep_within_stats(play, fighter);
    play.raise(Happening::afflicted, victim, no_entity, 0, definition.title);
}

void cure(Play& play, Fighter& fighter, const std::string& status) {
    std::erase_if(fighter.statuses, [&](const Status& other) { return other.name == status; });
    keep_within_stats(play, fighter);
}

bool stunned(const Play& play, const Fighter& fighter) {
    return std::any_of(fighter.statuses.begin(), fighter.statuses.end(), [&](const Status& status) {
        return play.rules.statuses.at(status.name).stuns;
    });
}

void wear_party_statuses(Play& play) {
    const Ticks turn = play.world.now / ticks_a_turn + 1;
    for (Fighter& member : play.world.party.members) {
        wear(play, play.player(), member);
        if (member.alive() && play.rules.mana_every > 0 && turn % play.rules.mana_every == 0) {
            ++member.mana;
            keep_within_stats(play, member);
        }
    }
}

void wear_monster_statuses(Play& play) {
    play.floor().each<Monster>(
        [&](Entity entity, Monster& monster) { wear(play, entity, monster.fighter); });
}

} // namespace curio::rules
