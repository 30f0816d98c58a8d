#include "game/load_things.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"
#include "game/rule_reader.hpp"

#include <fmt/format.h>

namespace curio::game {
namespace {

using dungeon::Kind;

bool can_be_dropped(Kind kind) {
    return dungeon::can_be_carried(kind) || kind == Kind::monster;
}

dungeon::ThingType load_type(const Section& thing, Problems& problems) {
    std::string letter = lower_case(thing["letter"].text());
    if (letter.size() != 1 || letter[0] < 'a' || letter[0] > 'z') {
        problems.error(thing["letter"].origin(),
                       thing["letter"].path() + " must be one letter, from a to z.");
        letter = "a";
    }
    const auto kind = thing["kind"].choice<Kind>();
    for (const Section& key : thing.entries()) {
        const std::vector<std::string>& kinds = key.key().kinds;
        if (!kinds.empty() && key.source().layer != Layer::built_in &&
            std::count(kinds.begin(), kinds.end(), name_of(kind)) == 0) {
            problems.error(key.origin(),
                           fmt::format("`{}` means nothing for a thing of kind \"{}\". Take it "
                                       "out, or set `kind` to: {}.",
                                       key.name(), name_of(kind), fmt::join(kinds, ", ")));
        }
    }
    const bool solid = thing["solid"].given() ? thing["solid"].boolean() : kind != Kind::prop;
    return {thing.name(), kind, static_cast<std::uint8_t>(letter[0] - 'a'),
            solid && dungeon::is_fixture(kind)};
}

void load_fighting(const Section& thing, const RuleReader& read, ThingDefinition& definition) {
    const Kind kind = definition.type.kind;
    definition.stats = read.stats(thing["stats"]);
    const auto own_stat = [&](const std::string& stat, int fallback) {
        if (thing[stat].given() || !definition.stats.contains(stat)) {
            definition.stats[stat] = thing[stat].given() ? thing[stat].integer() : fallback;
        }
    };
    if (kind == Kind::monster) {
        own_stat("hp", thing["hp"].integer());
        own_stat("speed", 100);
    } else if (kind == Kind::shot) {
        own_stat("speed", 400);
        for (const char* stat : {"range", "pierce", "bounce"}) {
            own_stat(stat, thing[stat].integer());
        }
    }
    const bool harmless_unless_set = kind == Kind::item || kind == Kind::pit;
    if (thing["attack"].given() || !harmless_unless_set) {
        definition.attack = read.attack(thing["attack"]);
    }
    definition.shot = read.shot(thing["shot"]);
    definition.temper = {thing["sight"].integer(), thing["memory"].integer(),
                         thing["sleeps"].boolean(), thing["keep_away"].integer(),
                         thing["flee_below"].integer()};
    definition.experience = thing["experience"].integer();
    definition.blast = thing["blast"].given() ? thing["blast"].integer()
                       : kind == Kind::barrel ? 1
                                              : 0;
    definition.delay = thing["delay"].integer();
}

void load_uses(const Section& root, const Section& thing, const RuleReader& read,
               ThingDefinition& definition) {
    const bool monster = definition.type.kind == Kind::monster;
    definition.drops = read.loot(thing["drops"], monster ? can_be_dropped : dungeon::can_be_carried,
                                 "what can be picked up");
    definition.value = thing["value"].integer();
    definition.slot = thing["slot"].text();
    if (thing["effect"].given()) {
        definition.effect = read.effect(thing["effect"]);
    }
    definition.instant = thing["instant"].boolean();
    definition.quarter_turns = thing["turn"].integer();
    definition.prompt = thing["prompt"].text();
    definition.text = thing["text"].text();
    definition.uses = thing["uses"].integer();
    definition.offers = read.entries("upgrades", thing["offers"]);
    if (!thing["offers"].given() && definition.type.kind == Kind::shrine) {
        definition.offers = root["upgrades"].entry_names();
    }
    definition.choices = thing["choices"].integer();
    for (const Section& ware : thing["sells"].entries()) {
        definition.sells.emplace_back(
            read.thing(ware.name(), ware, dungeon::can_be_carried, "what can be picked up"),
            ware.integer());
    }
    definition.buys = thing["buys"].boolean();
}

ThingDefinition load_thing(const Section& root, const Section& thing, Problems& problems) {
    const RuleReader read(root, problems);
    ThingDefinition definition;
    definition.type = load_type(thing, problems);
    definition.title = RuleReader::title(thing);
    definition.hooks = RuleReader::hooks(thing["hooks"]);
    load_fighting(thing, read, definition);
    load_uses(root, thing, read, definition);
    return definition;
}

} // namespace

dungeon::Meaning load_meaning(const Section& entry, const Game& game) {
    dungeon::Meaning meaning{.floor = entry["floor"].text(),
                             .ceiling = entry["ceiling"].text(),
                             .decal = entry["decal"].text(),
                             .solid = entry["solid"].boolean(),
                             .start = entry["start"].boolean()};
    if (entry["wall"].given() || entry["decal"].given()) {
        meaning.wall = entry["wall"].text();
    }
    if (entry["thing"].given()) {
        meaning.thing = thing_named(game, entry["thing"].text(), entry["thing"].origin()).type;
    }
    const Kind kind = meaning.thing ? meaning.thing->kind : Kind::prop;
    if ((meaning.start || !dungeon::is_fixture(kind)) && meaning.blocks()) {
        throw Error(entry.origin(),
                    "this has to be walked onto, so it can't be in a wall or on a "
                    "solid cell. Take `wall`, `decal` or `solid` out of this entry.");
    }
    if (kind == Kind::shot) {
        throw Error(entry.origin(), "a shot can't stand in a map. Give it to a monster to fire.");
    }
    return meaning;
}

const ThingDefinition& thing_named(const Game& game, const std::string& name,
                                   const Origin& origin) {
    const auto found = game.things.find(name);
    if (found == game.things.end()) {
        const std::string hint = did_you_mean(name, keys_of(game.things));
        throw Error(origin,
                    fmt::format("no thing \"{}\".{}", name,
                                hint.empty() ? " Define it under [things." + name + "]." : hint));
    }
    return found->second;
}

void load_things(const Section& root, Game& game, Problems& problems) {
    for (const Section& thing : root["things"].entries()) {
        game.things[thing.name()] = load_thing(root, thing, problems);
    }
    if (root["default_legend"].boolean()) {
        game.legend = dungeon::default_legend();
    }
    for (auto& entry : game.legend) {
        if (auto& thing = entry.second.thing) {
            thing = game.things.at(thing->name).type;
            if (thing->kind == Kind::shot) {
                problems.error(
                    root["things"][thing->name]["kind"].origin(),
                    fmt::format(
                        "\"{}\" stands in maps, so it can't be a shot. Give the shot another name.",
                        thing->name));
            }
        }
    }
    for (const Section& entry : root["legend"].entries()) {
        const std::u32string glyph = code_points(entry.name());
        if (glyph.size() != 1 || glyph[0] < ' ') {
            problems.error(entry.origin(), fmt::format("\"{}\" can't stand in a map. Name each "
                                                       "entry of [legend] with one character.",
                                                       entry.name()));
        } else if (!problems.attempt([&] { game.legend[glyph[0]] = load_meaning(entry, game); })) {
            // Spares the user a second error for every map that uses the character.
            game.legend[glyph[0]] = {.start = entry["start"].boolean()};
        }
    }
}

} // namespace curio::game
