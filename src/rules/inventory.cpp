#include "rules/inventory.hpp"

#include "base/phrase.hpp"
#include "rules/fighters.hpp"
#include "rules/hurt.hpp"
#include "rules/luck.hpp"
#include "rules/shots.hpp"
#include "rules/spawn.hpp"
#include "rules/statuses.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

using dungeon::Kind;

void stow(Play& play, const std::string& item) {
    int& count = play.world.party.items[item];
    count = bounded(std::int64_t{count} + 1);
}

bool refuse_missing(Play& play, const std::string& item) {
    return play.refuse(fmt::format(phrase("You have no {}."), play.game.things.at(item).title));
}

} // namespace

void give(Play& play, const std::string& thing) {
    const game::ThingDefinition& definition = play.game.things.at(thing);
    Party& party = play.world.party;
    const Kind kind = definition.type.kind;
    const int gold = kind == Kind::treasure ? percent_of(definition.value, reward_now(play)) : 0;
    play.raise_for_item(Happening::picked_up, thing, gold);
    party.gold = bounded(std::int64_t{party.gold} + gold);
    if (kind == Kind::key) {
        party.keys = bounded(std::int64_t{party.keys} + 1);
    } else if (kind == Kind::gate_key) {
        party.gate_keys |= 1U << definition.type.letter;
    } else if (kind == Kind::item && definition.instant && definition.effect) {
        apply_effect(play, active_member(play), *definition.effect);
    } else if (kind == Kind::item) {
        stow(play, thing);
    }
}

bool take(Play& play, const std::string& item) {
    std::map<std::string, int>& items = play.world.party.items;
    const auto held = items.find(item);
    if (held == items.end()) {
        return false;
    }
    if (--held->second <= 0) {
        items.erase(held);
    }
    return true;
}

bool owns(const Play& play, const std::string& item) {
    const Party& party = play.world.party;
    const std::string& slot = play.game.things.at(item).slot;
    return party.items.contains(item) ||
           std::any_of(party.members.begin(), party.members.end(), [&](const Fighter& member) {
               const auto worn = member.equipment.find(slot);
               return worn != member.equipment.end() && worn->second == item;
           });
}

bool pay(Play& play, int price) {
    Party& party = play.world.party;
    if (party.gold + party.banked < price) {
        return false;
    }
    const int carried = std::min(price, party.gold);
    party.gold -= carried;
    party.banked -= price - carried;
    return true;
}

bool apply_item(Play& play, const std::string& item) {
    const game::ThingDefinition& definition = play.game.things.at(item);
    Fighter& member = active_member(play);
    if (definition.slot.empty() && !definition.effect && play.world.party.items.contains(item)) {
        return play.refuse(fmt::format(phrase("The {} is only for carrying."), definition.title));
    }
    if (!take(play, item)) {
        return refuse_missing(play, item);
    }
    if (definition.slot.empty() && definition.effect) {
        play.raise_for_item(Happening::consumed, item);
        apply_effect(play, member, *definition.effect);
        return true;
    }
    if (const std::string before = std::exchange(member.equipment[definition.slot], item);
        !before.empty()) {
        stow(play, before);
    }
    keep_within_stats(play, member);
    play.raise_for_item(Happening::equipped, item);
    return true;
}

bool unequip(Play& play, const std::string& item) {
    Fighter& member = active_member(play);
    if (std::erase_if(member.equipment, [&](const auto& worn) { return worn.second == item; }) ==
        0) {
        return play.refuse(
            fmt::format(phrase("The {} is not being worn."), play.game.things.at(item).title));
    }
    stow(play, item);
    keep_within_stats(play, member);
    play.raise_for_item(Happening::unequipped, item);
    return true;
}

bool drop(Play& play, const std::string& item) {
    if (!take(play, item)) {
        return refuse_missing(play, item);
    }
    spawn(play, play.floor(), item, play.floor().position(play.player()));
    play.raise_for_item(Happening::dropped, item);
    return true;
}

bool cast(Play& play, const std::string& spell) {
    const game::Spell& definition = play.rules.spells.at(spell);
    const auto knows = [&](const Fighter& member) {
        const std::vector<std::string> known = spells_of(play, member);
        return member.alive() && std::find(known.begin(), known.end(), spell) != known.end();
    };
    // If the active member does not know it, the first who does casts it.
    std::vector<Fighter>& members = play.world.party.members;
    const auto other = std::find_if(members.begin(), members.end(), knows);
    if (other == members.end()) {
        return play.refuse(fmt::format(phrase("Nobody knows {}."), definition.title));
    }
    Fighter& caster = knows(active_member(play)) ? active_member(play) : *other;
    if (caster.mana < definition.cost) {
        return play.refuse(
            fmt::format(phrase("{} takes {} mana."), definition.title, definition.cost));
    }
    if (rested(play, caster)) {
        caster.mana -= definition.cost;
        play.raise(Happening::cast, play.player(), no_entity, definition.cost, definition.title);
        apply_effect(play, active_member(play), definition.effect, &caster);
        rest_after(play, caster, {});
    }
    return true;
}

std::vector<std::string> spells_of(const Play& play, const Fighter& member) {
    std::vector<std::string> spells = play.definition(member.name).spells;
    for (const std::string& learnt : play.world.party.spells) {
        if (std::find(spells.begin(), spells.end(), learnt) == spells.end()) {
            spells.push_back(learnt);
        }
    }
    return spells;
}

void apply_effect(Play& play, Fighter& member, const game::Effect& effect, const Fighter* caster) {
    const Entity player = play.player();
    std::vector<std::string>& spells = play.world.party.spells;
    cure(play, member, effect.cure);
    if (!effect.status.empty()) {
        afflict(play, player, member, effect.status);
    }
    if (!effect.upgrade.empty() && can_upgrade(play, effect.upgrade)) {
        take_upgrade(play, effect.upgrade);
    }
    if (!effect.learn.empty() &&
        std::find(spells.begin(), spells.end(), effect.learn) == spells.end()) {
        spells.push_back(effect.learn);
        play.raise(Happening::learnt, player, no_entity, 0,
                   play.rules.spells.at(effect.learn).title);
    }
    if (!effect.shot.empty()) {
        fire_shot(play, player, effect.shot, {}, caster != nullptr ? caster : &member);
    }
    if (effect.reveal) {
        play.floor().explored.reveal(play.floor().to_eyes());
    }
    gain_experience(play, effect.experience);
    member.mana += effect.mana;
    keep_within_stats(play, member);
    if (effect.heal < 0) {
        wound(play, player, member, -effect.heal, no_entity);
    }
    heal(play, player, member, effect.heal);
    play.call_later({effect.script, player_id});
}

bool can_upgrade(const Play& play, const std::string& upgrade) {
    const auto taken = play.world.party.upgrades.find(upgrade);
    return taken == play.world.party.upgrades.end() ||
           taken->second < play.rules.upgrades.at(upgrade).most;
}

void take_upgrade(Play& play, const std::string& upgrade) {
    change_stats(play, [&] { ++play.world.party.upgrades[upgrade]; });
    play.raise(Happening::upgraded, play.player(), no_entity, 0,
               play.rules.upgrades.at(upgrade).title);
}

} // namespace curio::rules
