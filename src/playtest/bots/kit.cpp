#include "playtest/bots/kit.hpp"

namespace curio::playtest {
namespace {

using game::Effect;
using game::ThingDefinition;
using rules::MemberState;
using rules::Verb;

constexpr int potions_wanted = 3;

/// In hundredths of a point of damage, roughly.
int worth_of(const game::Stats& stats) {
    int worth = 0;
    for (const auto& [stat, amount] : stats) {
        const bool percentage = stat == "speed" || stat == "haste";
        const bool pool = stat == "hp" || stat == "mana" || stat == "range";
        worth += std::clamp(amount, -10'000, 10'000) * (percentage ? 3 : pool ? 20 : 100);
    }
    return worth;
}

int worth_worn(const Mind& mind, const ThingDefinition& item) {
    const auto harm = [](const ThingDefinition& weapon) {
        return weapon.attack ? harm_of(*weapon.attack, nullptr, nullptr) : 0;
    };
    return worth_of(item.stats) + harm(item) +
           (item.shot.empty() ? 0 : harm(mind.thing(item.shot)));
}

/// The first member for whom it is better than what is worn.
const MemberState* who_would_wear(const Mind& mind, const ThingDefinition& item) {
    for (const MemberState& member : mind.self.members) {
        const auto worn = member.equipment.find(item.slot);
        const int now =
            worn == member.equipment.end() ? 0 : worth_worn(mind, mind.thing(worn->second));
        if (member.hp > 0 && worth_worn(mind, item) > now) {
            return &member;
        }
    }
    return nullptr;
}

template <typename Names>
bool has(const Names& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

/// Whether it gives for good something that the party lacks.
bool improves(const Mind& mind, const Effect& effect) {
    if (!effect.upgrade.empty()) {
        const auto taken = mind.self.upgrades.find(effect.upgrade);
        return taken == mind.self.upgrades.end() ||
               taken->second < mind.witness.rules().upgrades.at(effect.upgrade).most;
    }
    return effect.experience > 0 ||
           (!effect.learn.empty() && !has(mind.self.members.front().spells, effect.learn));
}

bool is_boon(const Mind& mind, const std::string& status) {
    const game::StatusDefinition& definition = mind.witness.rules().statuses.at(status);
    return !definition.stuns && definition.hp * 100 + worth_of(definition.stats) > 0;
}

/// Whether the member should have the effect now, at the cost of a turn and of what gives it.
bool calls_for(const Mind& mind, const MemberState& member, const Effect& effect, int threat) {
    if (effect.heal < 0 || !effect.shot.empty()) {
        return false;
    }
    const bool in_peril = member.hp <= threat;
    if (effect.heal > 0) {
        const int full = stat_of(member, "hp");
        const int low = mind.style == Style::cautious ? 50 : 35;
        const bool worn_down = threat == 0 && member.hp * 100 <= full * (low + 15) &&
                               full - member.hp >= std::min(effect.heal, full / 2);
        if (member.hp < full && (in_peril || worn_down || member.hp * 100 <= full * low)) {
            return true;
        }
    }
    return (!effect.cure.empty() && has(member.statuses, effect.cure) &&
            !is_boon(mind, effect.cure)) ||
           (effect.mana > 0 && threat == 0 && member.mana * 3 < stat_of(member, "mana")) ||
           (!effect.status.empty() && threat * 4 >= member.hp &&
            !has(member.statuses, effect.status) && is_boon(mind, effect.status)) ||
           // What a script does can't be read, so it is kept for when there is nothing to lose.
           (!effect.script.empty() && in_peril) || (threat == 0 && improves(mind, effect));
}

bool order_for(const Mind& mind, const MemberState& member, Verb verb, const std::string& name) {
    const int index = static_cast<int>(&member - mind.self.members.data());
    if (index != mind.self.active) {
        mind.orders->add({.verb = Verb::member, .number = index + 1});
    }
    mind.stand_and({verb, name});
    return true;
}

/// Spells first, as mana may come back.
bool tend(const Mind& mind, const MemberState& member, int threat) {
    for (const auto& [name, spell] : mind.witness.rules().spells) {
        if (spell.effect.experience == 0 && spell.effect.mana == 0 &&
            calls_for(mind, member, spell.effect, threat) && caster_of(mind, name) != nullptr) {
            return order_for(mind, member, Verb::cast, name);
        }
    }
    for (const auto& held : mind.self.items) {
        const ThingDefinition& item = mind.thing(held.first);
        if (item.slot.empty() ? item.effect && calls_for(mind, member, *item.effect, threat) &&
                                    !has(mind.witness.rules().goal.items, held.first)
                              : threat == 0 && who_would_wear(mind, item) == &member) {
            return order_for(mind, member, Verb::apply, held.first);
        }
    }
    return false;
}

/// How much it wants to buy one. 0 is not at all.
int desire_for(const Mind& mind, const ThingDefinition& ware) {
    const auto found = mind.self.items.find(ware.type.name);
    const int held = found == mind.self.items.end() ? 0 : found->second;
    if (ware.type.kind == dungeon::Kind::key) {
        return mind.self.keys == 0 ? 1 : 0;
    }
    if (ware.type.kind == dungeon::Kind::gate_key) {
        const char letter = static_cast<char>('a' + ware.type.letter);
        return mind.self.gate_keys.find(letter) == std::string::npos ? 3 : 0;
    }
    if (!ware.slot.empty() && held == 0 && who_would_wear(mind, ware) != nullptr) {
        return 3;
    }
    if (!ware.effect) {
        return held == 0 && ware.slot.empty() &&
                       has(mind.witness.rules().goal.items, ware.type.name)
                   ? 5
                   : 0;
    }
    if (ware.instant) {
        return would_help(mind, *ware.effect) ? 3 : 0;
    }
    if (ware.effect->heal > 0 && held < potions_wanted) {
        return held == 0 ? 4 : 2;
    }
    return held == 0 && improves(mind, *ware.effect) ? 3 : 0;
}

} // namespace

int stat_of(const MemberState& member, const std::string& stat) {
    const auto found = member.stats.find(stat);
    return found == member.stats.end() ? 0 : found->second;
}

int harm_of(const game::Attack& attack, const MemberState* by, const ThingDefinition* on) {
    const auto own = [&](const std::string& stat) {
        return by != nullptr ? stat_of(*by, stat) : 0;
    };
    const auto theirs = [&](const std::string& stat) { return on != nullptr ? on->stat(stat) : 0; };
    const std::int64_t twice = attack.least + attack.most + 2 * own(attack.power);
    const int chance = std::clamp(attack.accuracy + own(attack.aim) - theirs(attack.dodge), 0, 100);
    const std::int64_t through = std::max<std::int64_t>(2, twice - 2 * theirs(attack.guard));
    return twice <= 0 ? 0 : rules::bounded(through * chance / 2);
}

int full_health(const Mind& mind) {
    int full = 0;
    for (const MemberState& member : mind.self.members) {
        full += member.hp > 0 ? stat_of(member, "hp") : 0;
    }
    return full;
}

int healing_held(const Mind& mind) {
    std::int64_t healing = 0;
    for (const auto& [name, count] : mind.self.items) {
        if (const ThingDefinition& item = mind.thing(name); item.effect && item.slot.empty()) {
            healing += std::int64_t{std::clamp(item.effect->heal, 0, full_health(mind))} * count;
        }
    }
    return rules::bounded(healing);
}

bool would_help(const Mind& mind, const Effect& effect) {
    const auto needs = [&](const MemberState& member) {
        const auto lacks = [&](int gain, int now, const char* stat) {
            const int most = gain > 0 ? stat_of(member, stat) : 0;
            return now < most && (mind.at_home() || 2 * (most - now) >= std::min(gain, most / 2));
        };
        return member.hp > 0 &&
               (lacks(effect.heal, member.hp, "hp") || lacks(effect.mana, member.mana, "mana") ||
                has(member.statuses, effect.cure));
    };
    return effect.heal >= 0 &&
           (std::any_of(mind.self.members.begin(), mind.self.members.end(), needs) ||
            improves(mind, effect));
}

const MemberState* caster_of(const Mind& mind, const std::string& spell) {
    const std::vector<MemberState>& members = mind.self.members;
    const auto knows = [&](const MemberState& member) {
        return member.hp > 0 && has(member.spells, spell);
    };
    const auto active = members.begin() + mind.self.active;
    const auto caster =
        knows(*active) ? active : std::find_if(members.begin(), members.end(), knows);
    return caster != members.end() && caster->mana >= mind.witness.rules().spells.at(spell).cost
               ? &*caster
               : nullptr;
}

bool tend_kit(const Mind& mind, int threat) {
    return std::any_of(
        mind.self.members.begin(), mind.self.members.end(),
        [&](const MemberState& member) { return member.hp > 0 && tend(mind, member, threat); });
}

bool would_buy_from(const Mind& mind, const ThingDefinition& person) {
    return std::any_of(person.sells.begin(), person.sells.end(), [&](const auto& ware) {
        return ware.second <= mind.self.gold + mind.self.banked &&
               desire_for(mind, mind.thing(ware.first)) > 0;
    });
}

std::size_t trade(const Mind& mind, const rules::Choice& shop, const ThingDefinition& person) {
    std::size_t best = shop.options.size() - 1;
    int most_desire = 0;
    for (std::size_t i = 0; i < shop.options.size(); ++i) {
        const std::string* name = std::get_if<std::string>(&shop.options[i].argument);
        if (name == nullptr) {
            continue;
        }
        const ThingDefinition& item = mind.thing(*name);
        if (shop.options[i].action == "sell") {
            if (item.slot.empty() ? !item.effect : who_would_wear(mind, item) == nullptr) {
                return i;
            }
            continue;
        }
        const auto ware = std::find_if(person.sells.begin(), person.sells.end(),
                                       [&](const auto& sold) { return sold.first == *name; });
        const int desire = desire_for(mind, item);
        if (ware != person.sells.end() && ware->second <= mind.self.gold + mind.self.banked &&
            desire > most_desire) {
            best = i;
            most_desire = desire;
        }
    }
    return best;
}

} // namespace curio::playtest
