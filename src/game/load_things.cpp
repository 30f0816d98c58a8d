#include "game/load_things.hpp"

#include "base/suggest.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

ThingDefinition load_thing(const Section& thing, Problems& problems) {
    std::string letter = lower_case(thing["letter"].text());
    if (letter.size() != 1 || letter[0] < 'a' || letter[0] > 'z') {
        problems.error(thing["letter"].origin(),
                       thing["letter"].path() + " must be one letter, from a to z.");
        letter = "a";
    }
    return {.type = {thing.name(), thing["kind"].choice<dungeon::Kind>(),
                     static_cast<std::uint8_t>(letter[0] - 'a')},
            .title = thing["title"].given() ? thing["title"].text() : thing.name(),
            .hp = thing["hp"].integer(),
            .value = thing["value"].integer()};
}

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
    const bool must_be_reached =
        meaning.start || (meaning.thing && meaning.thing->kind != dungeon::Kind::prop);
    if (must_be_reached && (meaning.wall || meaning.solid)) {
        throw Error(entry.origin(), "only a prop can stand in a wall or on a solid cell. Take "
                                    "`wall`, `decal` or `solid` out of this entry.");
    }
    return meaning;
}

} // namespace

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
        game.things[thing.name()] = load_thing(thing, problems);
    }
    if (root["default_legend"].boolean()) {
        game.legend = dungeon::default_legend();
    }
    for (auto& entry : game.legend) {
        if (auto& thing = entry.second.thing) {
            thing = game.things.at(thing->name).type;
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
