// The numbers of things, spells and the hero, each checked against what the runtime's bytes hold.
#include "export/pocket/draft.hpp"

#include <fmt/core.h>

namespace curio::pocket {
namespace {

using game::Feature;
using game::Section;
using game::ThingDefinition;

/// A dodge is added to a roll of up to 99.
constexpr int most_dodge = 255 - 99;
constexpr int gate_bits = 8;

class Writer {
public:
    explicit Writer(Draft& draft)
        : draft_(draft), hero_(draft.hero()),
          hero_section_(draft.root["party"].entries().empty()
                            ? draft.root["player"]
                            : draft.root["party"].entries().front()) {}

    void write() {
        const auto hero = static_cast<std::size_t>(draft_["HERO"]);
        note_features();
        write_hero(hero);
        for (std::size_t number = 0; number < draft_.entries.size(); ++number) {
            const Entry& entry = draft_.entries[number];
            if (number < hero) {
                draft_.set("thing_kind", number, entry.kind);
            }
            if (entry.definition != nullptr && number != hero && !entry.on) {
                write_thing(number, entry);
            }
        }
        for (std::size_t spell = 0; spell < draft_.spells.size(); ++spell) {
            write_spell(draft_.entries.size() + spell, draft_.spells[spell]);
        }
        if (!defended_) {
            for (const char* unused : {"thing_guard", "thing_dodge", "thing_heeds"}) {
                draft_.made.tables.erase(unused);
            }
        }
        draft_["HAS_DEFENCE"] = defended_;
    }

private:
    template <typename Test>
    bool any_thing(Test test) const {
        return std::ranges::any_of(draft_.entries, test);
    }

    bool any_of_kind(Byte kind) const {
        return any_thing([&](const Entry& entry) { return entry.kind == kind; });
    }

    void note_features() {
        const auto any_spell = [&](auto test) { return std::ranges::any_of(draft_.spells, test); };
        const bool spells = draft_.has(Feature::spells);
        draft_["HAS_WEAPONS"] = any_of_kind(KIND_WEAPON);
        draft_["HAS_ARMOUR"] = any_of_kind(KIND_ARMOUR);
        draft_["HAS_GOAL"] = any_of_kind(KIND_GOAL);
        draft_["HAS_GATES"] = any_of_kind(KIND_GATE) || any_of_kind(KIND_GATE_KEY);
        draft_["HAS_SPIKES"] = any_of_kind(KIND_SPIKES);
        draft_["HAS_BARRELS"] = any_of_kind(KIND_BARREL);
        draft_["HAS_SPELLS"] = !draft_.spells.empty();
        draft_["HAS_MANA"] = !draft_.spells.empty() && hero_.stat("mana") > 0;
        draft_["HAS_SHOTS"] =
            any_spell([](const SpellEntry& known) { return !known.spell.effect.shot.empty(); });
        draft_["HAS_SURVEY"] =
            any_spell([](const SpellEntry& known) { return known.spell.effect.reveal; }) ||
            (spells && any_thing([](const Entry& entry) {
                 return (entry.kind == KIND_EFFECT || entry.kind == KIND_POTION) &&
                        entry.definition->effect && entry.definition->effect->reveal;
             }));
        draft_["HAS_SPEEDS"] =
            draft_.has(Feature::speeds) && any_thing([](const Entry& entry) {
                return entry.kind == KIND_MONSTER && entry.definition->stat("speed") != 100;
            });
        draft_["HAS_GEAR"] = draft_["HAS_POTIONS"] != 0 || draft_["HAS_MESSAGES"] != 0;
    }

    Section section_of(const ThingDefinition& thing) const {
        return &thing == &hero_ ? hero_section_ : draft_.root["things"][thing.type.name];
    }

    int byte(int value, const Section& where, std::string_view what, int least = 0) {
        return draft_.checked(value, least, 255, where, what);
    }

    /// `wielder` adds its stats to the thing's own.
    void write_attack(std::size_t number, const ThingDefinition& thing,
                      const ThingDefinition* wielder) {
        const game::Attack attack = thing.attack.value_or(game::Attack{0, 0});
        const Section where = section_of(thing)["attack"];
        const bool own_stats = thing.type.kind != dungeon::Kind::shot || &thing == &hero_;
        const auto stat = [&](const std::string& name) {
            return (own_stats ? thing.stat(name) : 0) +
                   (wielder != nullptr ? wielder->stat(name) : 0);
        };
        const int power = stat(attack.power);
        const int least = draft_.checked(attack.least + power, 0, 254, where, "its least damage");
        const int most = draft_.checked(attack.most + power, 0, 254, where, "its most damage");
        draft_.set("thing_least", number, least);
        draft_.set("thing_spread", number, most - least + 1);
        draft_.set("thing_accuracy", number,
                   byte(attack.accuracy + stat(attack.aim), where, "its accuracy"));
        const auto heeds = [&](const std::string& named, const std::string& stat, const char* key) {
            if (!named.empty() && named != stat) {
                draft_.omit(where[key].path(),
                            fmt::format("the only {} in the pocket game is \"{}\"", key, stat));
            }
            return !named.empty() && named == stat;
        };
        draft_.set("thing_heeds", number,
                   (heeds(attack.guard, draft_.guard, "guard") ? HEEDS_GUARD : 0) |
                       (heeds(attack.dodge, draft_.dodge, "dodge") ? HEEDS_DODGE : 0));
    }

    void write_defence(std::size_t number, const ThingDefinition& thing,
                       const ThingDefinition* wearer) {
        const auto stat = [&](const std::string& name) {
            return thing.stat(name) + (wearer != nullptr ? wearer->stat(name) : 0);
        };
        const Section where = section_of(thing)["stats"];
        const int guard = byte(stat(draft_.guard), where, "its guard");
        const int dodge = draft_.checked(stat(draft_.dodge), 0, most_dodge, where, "its dodge");
        draft_.set("thing_guard", number, guard);
        draft_.set("thing_dodge", number, dodge);
        defended_ = defended_ || guard != 0 || dodge != 0;
    }

    void write_effect(std::size_t number, const game::Effect& effect, const Section& where) {
        draft_.set("thing_value", number, byte(effect.heal, where["heal"], "its healing"));
        if (draft_["HAS_MANA"] != 0) {
            draft_.set("thing_mana", number, byte(effect.mana, where["mana"], "its mana"));
        }
        if (draft_["HAS_SURVEY"] != 0) {
            draft_.set("thing_reveals", number, effect.reveal);
        }
    }

    void write_hero(std::size_t number) {
        draft_["HERO_HP"] = byte(hero_.stat("hp"), hero_section_["hp"], "health", 1);
        if (draft_["HAS_MANA"] != 0) {
            draft_["HERO_MANA"] = byte(hero_.stat("mana"), hero_section_["mana"], "mana");
            draft_["MANA_EVERY"] =
                byte(draft_.game.rules.mana_every, draft_.root["rules"]["mana_every"], "the wait");
        }
        write_attack(number, hero_, nullptr);
        write_defence(number, hero_, nullptr);
        draft_["FIRST_WEAPON"] = draft_["FIRST_ARMOUR"] = static_cast<int>(number);
        for (const std::string& item : hero_.items) {
            const Byte owned = draft_.number_of(item).value_or(FLOOR);
            const Byte kind = draft_.entries[owned].kind;
            if (kind == KIND_WEAPON || kind == KIND_ARMOUR) {
                int& worn = draft_[kind == KIND_WEAPON ? "FIRST_WEAPON" : "FIRST_ARMOUR"];
                worn = std::min(worn, int{owned});
            } else if (kind == KIND_POTION) {
                ++draft_["FIRST_POTIONS"];
            } else {
                draft_.omit(fmt::format("{} ({})", hero_section_["items"].path(), item),
                            "the hero starts without it");
            }
        }
    }

    void write_monster(std::size_t number, const ThingDefinition& monster, const Section& where) {
        const game::Temper& temper = monster.temper;
        draft_.set("thing_value", number, byte(monster.stat("hp"), where["hp"], "health", 1));
        draft_.set("thing_sight", number, temper.sleeps ? 1 : std::max(1, temper.sight));
        draft_.set("thing_memory", number,
                   draft_.checked(temper.memory, 0, 254, where["memory"], "its memory") + 1);
        write_attack(number, monster, nullptr);
        write_defence(number, monster, nullptr);
        if (draft_["HAS_SPEEDS"] != 0) {
            const int speed =
                draft_.checked(monster.stat("speed"), 0, 400, where["speed"], "speed");
            draft_.set("thing_speed", number, (speed * FULL_SPEED + 99) / 100);
            if (speed * FULL_SPEED % 100 != 0) {
                draft_.omit(where["speed"].path(), "it is rounded up to an even number");
            }
        }
    }

    void write_blast(std::size_t number, const ThingDefinition& thing, const Section& where) {
        draft_.set("thing_blast", number, std::min(thing.blast, 1));
        if (thing.blast > 1) {
            draft_.omit(where["blast"].path(), "a blast reaches one cell");
        }
    }

    void write_gate(std::size_t number, const ThingDefinition& thing, const Section& where) {
        const auto bit = gate_bits_.try_emplace(thing.type.letter, std::ssize(gate_bits_)).first;
        const int count = draft_.checked(bit->second + 1, 1, gate_bits, where["letter"],
                                         "the number of different letters");
        draft_.set("thing_value", number, 1 << (count - 1));
    }

    void write_thing(std::size_t number, const Entry& entry) {
        const ThingDefinition& thing = *entry.definition;
        const Section where = section_of(thing);
        if (entry.kind == KIND_MONSTER) {
            write_monster(number, thing, where);
        } else if (entry.kind == KIND_TREASURE) {
            draft_.set("thing_value", number, byte(thing.value, where["value"], "its worth"));
        } else if (entry.kind == KIND_GATE || entry.kind == KIND_GATE_KEY) {
            write_gate(number, thing, where);
        } else if (entry.kind == KIND_EFFECT || entry.kind == KIND_POTION) {
            write_effect(number, thing.effect.value_or(game::Effect{}), where["effect"]);
        } else if (entry.kind == KIND_WEAPON) {
            write_attack(number, thing, &hero_);
        } else if (entry.kind == KIND_ARMOUR) {
            write_defence(number, thing, &hero_);
        } else if (entry.kind == KIND_SPIKES) {
            write_attack(number, thing, nullptr);
            draft_.set("thing_value", number,
                       draft_.checked(thing.delay, 1, 253, where["delay"], "its delay"));
        } else if (entry.kind == KIND_BARREL && draft_["HAS_SHOTS"] != 0) {
            write_attack(number, thing, nullptr);
            write_blast(number, thing, where);
        } else if (thing.type.kind == dungeon::Kind::shot) {
            write_attack(number, thing, &hero_);
            write_blast(number, thing, where);
            draft_.set(
                "thing_value", number,
                byte(thing.stat("range") + hero_.stat("range"), where["range"], "its range", 1));
        }
    }

    void write_spell(std::size_t number, const SpellEntry& known) {
        const Section where =
            draft_.root["spells"][known.command.substr(known.command.find(':') + 1)];
        write_effect(number, known.spell.effect, where["effect"]);
        draft_.set("thing_cost", number, byte(known.spell.cost, where["cost"], "its cost"));
        if (draft_["HAS_SHOTS"] != 0) {
            draft_.set("thing_shot", number, draft_.number_of(known.spell.effect.shot).value_or(0));
        }
    }

    Draft& draft_;
    const ThingDefinition& hero_;
    Section hero_section_;
    bool defended_ = false;
    std::map<int, int> gate_bits_;
};

} // namespace

void write_things(Draft& draft) {
    Writer(draft).write();
}

} // namespace curio::pocket
