// Which of a game's things the runtime carries, as what, and under which numbers.
#include "dungeon/generate/recipe.hpp"
#include "export/pocket/draft.hpp"

#include <fmt/core.h>

namespace curio::pocket {
namespace {

using dungeon::Kind;
using game::Feature;
using game::ThingDefinition;

std::optional<Byte> only_if(bool carried, Byte kind) {
    return carried ? std::optional(kind) : std::nullopt;
}

bool is_armour(const Draft& draft, const ThingDefinition& item) {
    return !item.slot.empty() && !item.attack &&
           (item.stat(draft.guard) != 0 || item.stat(draft.dodge) != 0);
}

std::optional<Byte> kind_of_item(Draft& draft, const ThingDefinition& item) {
    const std::string& name = item.type.name;
    if (std::ranges::count(draft.game.rules.goal.items, name) > 0) {
        return KIND_GOAL;
    }
    if (!item.slot.empty() && item.attack) {
        return only_if(draft.has(Feature::weapons), KIND_WEAPON);
    }
    if (is_armour(draft, item)) {
        return only_if(draft.has(Feature::armor), KIND_ARMOUR);
    }
    const game::Effect effect = item.effect.value_or(game::Effect{});
    if (effect.heal <= 0 && effect.mana <= 0 && !effect.reveal) {
        draft.omit("things." + name, "an item must be a weapon, armour, the goal, or something "
                                     "that heals, gives mana or reveals the map");
        return std::nullopt;
    }
    return only_if(effect.heal > 0 || draft.has(Feature::spells), KIND_EFFECT);
}

/// The better weapon or armour has the lower number, and monsters come last, since they lie in no
/// cell.
std::pair<bool, int> rank_of(const Draft& draft, const Entry& entry) {
    const ThingDefinition& thing = *entry.definition;
    const game::Attack attack = thing.attack.value_or(game::Attack{});
    std::int64_t worth = 0;
    if (entry.kind == KIND_WEAPON) {
        worth = std::int64_t{attack.least + attack.most + 2 * thing.stat(attack.power)} *
                std::min(attack.accuracy, 100);
    } else if (entry.kind == KIND_ARMOUR) {
        worth = std::int64_t{10} * thing.stat(draft.guard) + thing.stat(draft.dodge);
    }
    return {entry.kind == KIND_MONSTER, static_cast<int>(-std::min<std::int64_t>(worth, 1 << 30))};
}

void add_fixtures(Draft& draft) {
    const dungeon::Fixtures fixtures = dungeon::fixtures_of(draft.game.legend);
    const auto entry = [&](const dungeon::ThingType& type, Byte kind, bool on = false) {
        return Entry{&draft.game.things.at(type.name), kind, type.name, on};
    };
    draft.entries = {
        {nullptr, KIND_WALL, "wall"},           entry(fixtures.door, KIND_DOOR),
        entry(fixtures.locked_door, KIND_LOCK), entry(fixtures.door, KIND_DOORWAY, true),
        {nullptr, KIND_DOORWAY, "floor"},       {nullptr, KIND_FLOOR, "floor"},
        entry(fixtures.exit, KIND_EXIT),        entry(fixtures.key, KIND_KEY),
        entry(fixtures.treasure, KIND_TREASURE)};
}

void add_placed_things(Draft& draft) {
    std::vector<std::string> names = draft.hero().items;
    for (const Outline& level : draft.levels) {
        for (const auto& stocked : level.stock) {
            names.push_back(stocked.first);
        }
    }
    const std::vector<std::string>& hooked = draft.game.pocket->things;
    names.insert(names.end(), hooked.begin(), hooked.end());
    for (const std::string& name : names) {
        const ThingDefinition& thing = draft.game.things.at(name);
        const std::optional<Byte> kind = kind_of(draft, thing);
        if (!draft.number_of(name) && (kind || std::ranges::count(hooked, name) > 0)) {
            draft.entries.push_back({&thing, kind.value_or(KIND_FLOOR), name});
        }
    }
    std::erase_if(draft.made.omissions, [&](const Omission& omission) {
        return std::ranges::any_of(
            hooked, [&](const std::string& name) { return omission.name == "things." + name; });
    });
    std::stable_sort(
        draft.entries.begin() + TREASURE + 1, draft.entries.end(),
        [&](const Entry& a, const Entry& b) { return rank_of(draft, a) < rank_of(draft, b); });
}

/// The first item that is not instant goes in the pack.
void choose_potion(Draft& draft) {
    for (std::size_t number = 0; number < draft.entries.size(); ++number) {
        Entry& entry = draft.entries[number];
        if (entry.kind != KIND_EFFECT || entry.definition->instant) {
            continue;
        }
        if (draft.has(Feature::potions) && draft["HAS_POTIONS"] == 0) {
            entry.kind = KIND_POTION;
            draft["HAS_POTIONS"] = 1;
            draft["POTION"] = static_cast<int>(number);
        } else {
            draft.omit(fmt::format("things.{}.instant", entry.name),
                       "there is no room for it in the pack, so it works as it is picked up");
        }
    }
}

void add_spells(Draft& draft) {
    const ThingDefinition& hero = draft.hero();
    if (!hero.shot.empty()) {
        draft.spells.push_back({"fire", {"Fire", 0, {.shot = hero.shot}}});
    }
    for (const std::string& name : hero.spells) {
        const game::Spell& spell = draft.game.rules.spells.at(name);
        const game::Effect& effect = spell.effect;
        if (effect.heal > 0 || effect.mana > 0 || effect.reveal || !effect.shot.empty()) {
            draft.spells.push_back({"cast:" + name, spell});
        } else {
            draft.omit("spells." + name, "a spell must fire a shot, heal or reveal the map");
        }
    }
    for (const SpellEntry& known : draft.spells) {
        const std::string& shot = known.spell.effect.shot;
        if (!shot.empty() && !draft.number_of(shot)) {
            draft.entries.push_back({&draft.game.things.at(shot), KIND_FLOOR, shot});
        }
    }
    draft["SPELL_THINGS"] = draft.spells.empty() ? 0 : static_cast<int>(draft.entries.size());
}

} // namespace

std::optional<Byte> kind_of(Draft& draft, const ThingDefinition& thing) {
    switch (thing.type.kind) {
    case Kind::exit:
        return KIND_EXIT;
    case Kind::wired_door:
    case Kind::secret_wall:
        draft.omit("things." + thing.type.name, "it is a plain door");
        return KIND_DOOR;
    case Kind::door:
        return KIND_DOOR;
    case Kind::locked_door:
        return KIND_LOCK;
    case Kind::key:
        return KIND_KEY;
    case Kind::gate:
        return KIND_GATE;
    case Kind::gate_key:
        return KIND_GATE_KEY;
    case Kind::treasure:
        return KIND_TREASURE;
    case Kind::monster:
        return KIND_MONSTER;
    case Kind::barrel:
        return only_if(draft.has(Feature::barrels), KIND_BARREL);
    case Kind::spikes:
        return only_if(draft.has(Feature::spikes), KIND_SPIKES);
    case Kind::prop:
        return thing.type.solid ? KIND_WALL : KIND_FLOOR;
    case Kind::item:
        return kind_of_item(draft, thing);
    default:
        draft.omit("things." + thing.type.name,
                   fmt::format("the pocket game has no {}", name_of(thing.type.kind)));
        return std::nullopt;
    }
}

void choose_stats(Draft& draft) {
    const auto take = [&](const ThingDefinition& thing) {
        if (thing.attack) {
            draft.guard = draft.guard.empty() ? thing.attack->guard : draft.guard;
            draft.dodge = draft.dodge.empty() ? thing.attack->dodge : draft.dodge;
        }
    };
    take(draft.hero());
    for (const auto& thing : draft.game.things) {
        take(thing.second);
    }
}

void number_things(Draft& draft) {
    add_fixtures(draft);
    add_placed_things(draft);
    choose_potion(draft);
    const std::size_t hero = draft.entries.size();
    const auto in_cells = std::ranges::count_if(
        draft.entries, [](const Entry& entry) { return entry.kind != KIND_MONSTER; });
    draft["HERO"] = static_cast<int>(hero);
    draft.entries.push_back({&draft.hero(), KIND_FLOOR, "player"});
    for (std::size_t number = 0; number < hero; ++number) {
        if (Entry raised = draft.entries[number]; raised.kind == KIND_SPIKES) {
            raised = {raised.definition, KIND_FLOOR, raised.name, true};
            draft.set("thing_raised", number, static_cast<int>(draft.entries.size()));
            draft.entries.push_back(raised);
        }
    }
    if (draft.has(Feature::spells)) {
        add_spells(draft);
    }

    if (in_cells > draft.machine.cell_values) {
        draft.made.overfull =
            fmt::format("its map holds {} kinds of thing besides monsters, and this game has {}",
                        draft.machine.cell_values, in_cells);
    } else if (draft.entries.size() + draft.spells.size() > RUN) {
        draft.made.overfull = fmt::format("it holds {} kinds of thing, and this game has {}",
                                          int{RUN}, draft.entries.size() + draft.spells.size());
    }
    for (std::size_t number = 0; number < hero; ++number) {
        const Entry& entry = draft.entries[number];
        draft.made.things.push_back(entry.definition != nullptr && !entry.on
                                        ? entry.definition->type
                                        : dungeon::ThingType{});
    }
}

} // namespace curio::pocket
