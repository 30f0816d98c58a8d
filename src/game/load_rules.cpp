#include "game/load_rules.hpp"

#include "base/suggest.hpp"
#include "game/rule_reader.hpp"
#include "game/verb_names.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

using dungeon::Kind;

constexpr std::size_t largest_party = 6;

ThingDefinition load_hero(const Section& hero, const RuleReader& read) {
    ThingDefinition definition;
    definition.type.name = hero.name();
    definition.title = RuleReader::title(hero);
    definition.stats = read.stats(hero["stats"]);
    for (const char* stat : {"hp", "mana", "speed"}) {
        definition.stats[stat] = hero[stat].given() || !definition.stats.contains(stat)
                                     ? hero[stat].integer()
                                     : definition.stats[stat];
    }
    definition.attack = read.attack(hero["attack"]);
    definition.shot = read.shot(hero["shot"]);
    definition.back_rank = hero["rank"].text() == "back";
    definition.spells = read.entries("spells", hero["spells"]);
    definition.items = read.things(hero["items"], is<Kind::item>, "an item");
    return definition;
}

std::vector<ThingDefinition> load_heroes(const Section& root, const RuleReader& read) {
    std::vector<Section> members = root["party"].entries();
    if (members.size() > largest_party) {
        read.problems().error(members.back().origin(),
                              "a party has at most six members. Take one out.");
    }
    if (members.empty()) {
        members.push_back(root["player"]);
    } else if (root["player"].source().layer != Layer::built_in) {
        read.problems().error(
            root["player"].origin(),
            "the game has both [player] and a [party]. Make the player one of the party.");
    }
    std::vector<ThingDefinition> heroes;
    heroes.reserve(members.size());
    for (const Section& member : members) {
        heroes.push_back(load_hero(member, read));
    }
    return heroes;
}

void load_tables(const Section& root, const RuleReader& read, Rules& rules) {
    for (const Section& stat : root["stats"].entries()) {
        rules.stat_titles[stat.name()] = stat.text();
    }
    for (const Section& spell : root["spells"].entries()) {
        rules.spells[spell.name()] = {RuleReader::title(spell), spell["cost"].integer(),
                                      read.effect(spell["effect"])};
    }
    for (const Section& status : root["statuses"].entries()) {
        rules.statuses[status.name()] = {RuleReader::title(status), status["turns"].integer(),
                                         status["hp"].integer(), status["stuns"].boolean(),
                                         read.stats(status["stats"])};
    }
    for (const Section& upgrade : root["upgrades"].entries()) {
        rules.upgrades[upgrade.name()] = {RuleReader::title(upgrade), read.stats(upgrade["stats"]),
                                          read.shot(upgrade["shot"]), upgrade["most"].integer()};
    }
    for (const Section& table : root["loot"].entries()) {
        LootTable& loot = rules.loot[table.name()];
        loot.rolls = table["rolls"].integer();
        for (const Section& weight : table["weights"].entries()) {
            loot.weights.emplace_back(
                weight.name() == "nothing" ? "" : read.entry("things", weight.name(), weight),
                weight.integer());
        }
    }
    const Section levels = root["experience"]["levels"];
    for (double needed : levels.numbers()) {
        rules.experience_levels.push_back(static_cast<int>(needed));
    }
    if (!std::is_sorted(rules.experience_levels.begin(), rules.experience_levels.end())) {
        read.problems().error(
            levels.origin(),
            "experience.levels must rise. List the totals needed, from the lowest.");
    }
    rules.level_gains = read.stats(root["experience"]["gains"]);
}

Goal load_goal(const Section& goal, const RuleReader& read) {
    return {goal["exit"].boolean(),
            read.things(goal["items"], is<Kind::item>, "an item"),
            read.things(goal["defeat"], is<Kind::monster>, "a monster"),
            goal["gold"].integer(),
            goal["clear"].boolean(),
            goal["turns"].integer()};
}

Luck load_luck(const Section& luck, const Game& game, const RuleReader& read) {
    const auto rise = [](const Section& table) {
        return Luck::Rise{table["per_level"].integer(), table["per_100_turns"].integer(),
                          table["most"].integer()};
    };
    const std::string home = luck["home"].text();
    const auto require_level = [&](const char* key, const std::string& name) {
        if (game.find_level(name) == nullptr) {
            read.problems().error(
                luck[key].origin(),
                fmt::format("no level \"{}\".{}", name, suggest_or_list(name, game.level_names())));
        }
    };
    if (!home.empty()) {
        require_level("home", home);
    } else if (luck["wake_at_home"].boolean()) {
        read.problems().error(luck["wake_at_home"].origin(),
                              "there is no home to wake at. Name a level as luck.home.");
    }
    const std::vector<std::string> adventures = luck["adventures"].texts();
    for (const std::string& adventure : adventures) {
        require_level("adventures", adventure);
    }
    if (luck["once"].boolean() && (home.empty() || adventures.empty())) {
        read.problems().error(luck["once"].origin(),
                              "luck.once needs a home to set out from, and adventures. Name their "
                              "levels as luck.home and luck.adventures.");
    }
    return {rise(luck["danger"]),
            rise(luck["reward"]),
            home,
            luck["ask_at_exits"].boolean(),
            luck["wake_at_home"].boolean(),
            read.loot(luck["wanderers"], is<Kind::monster>, "monsters"),
            luck["wander_every"].integer()};
}

void load_scripts(const Section& root, Rules& rules, Problems& problems) {
    problems.attempt([&] {
        for (const std::string& path : root["scripts"].existing_paths("`scripts`")) {
            const Files& files = *root["scripts"].source().files;
            std::string text = files.read_text(path);
            rules.scripts.push_back({files.shown(path), std::move(text)});
        }
    });
    rules.hooks = RuleReader::hooks(root["hooks"]);
    for (const Section& command : root["commands"].entries()) {
        const std::string& name = command.name();
        if (std::find(verb_names.begin(), verb_names.end(), name) != verb_names.end() ||
            root["controls"].key().find(name) != nullptr) {
            problems.error(
                command.origin(),
                fmt::format("\"{}\" is one of Curio's own commands. Choose another name.", name));
        } else if (command["script"].text().empty()) {
            problems.error(
                command.origin(),
                fmt::format("command \"{}\" does nothing. Name its Lua function as `script`.",
                            name));
        }
        rules.commands[name] = {command["script"].text(), command["takes_turn"].boolean()};
    }
}

/// These names become words of `--do` and of replays.
void require_words(const Section& table, Problems& problems) {
    for (const Section& entry : table.entries()) {
        if (entry.name().empty() || entry.name().find_first_of(" \t\r\n*:@") != std::string::npos) {
            problems.error(
                entry.origin(),
                fmt::format("\"{}\" can't be a name, which is one word with no *, : or @. Put the "
                            "words for players in `title`.",
                            entry.name()));
        }
    }
}

} // namespace

void load_rules(const Section& root, Game& game, Problems& problems) {
    const RuleReader read(root, problems);
    game.movement = root["movement"].choice<Movement>();
    game.clock = root["clock"].choice<Clock>();
    if (game.movement == Movement::free && game.clock == Clock::turns) {
        problems.error(
            root["movement"].origin(),
            "free movement can't take turns. Set clock to \"realtime\", or movement to \"grid\".");
    }
    for (const char* group : {"things", "spells", "commands", "party"}) {
        require_words(root[group], problems);
    }
    Rules& rules = game.rules;
    rules.heroes = load_heroes(root, read);
    load_tables(root, read, rules);
    rules.goal = load_goal(root["goal"], read);
    rules.luck = load_luck(root["luck"], game, read);
    rules.sight = root["rules"]["sight"].integer();
    rules.chase_range = root["rules"]["chase_range"].integer();
    rules.mana_every = root["rules"]["mana_every"].integer();
    rules.realtime_rest = root["rules"]["realtime_rest"].integer();
    load_scripts(root, rules, problems);

    const Section stairs_back = root["rules"]["stairs_back"];
    const std::string stairs =
        read.thing(stairs_back.text(), stairs_back, is<Kind::stairs>, "stairs");
    for (std::size_t level = 1; level < game.levels.size() && !stairs.empty(); ++level) {
        game.levels[level].stairs_back = game.things.at(stairs).type;
    }
}

} // namespace curio::game
