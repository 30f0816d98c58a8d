// Everything that a game says and the pocket game does not carry. A key counts as carried only if
// it is listed here, so one that the engine gains later is never dropped silently.
#include "base/text.hpp"
#include "dungeon/generate/recipe.hpp"
#include "export/pocket/draft.hpp"

#include <fmt/core.h>

namespace curio::pocket {
namespace {

using game::Section;
using game::Setting;

/// "*" is any name, and "a|b" either. All below one of these is carried, or is judged by its value.
constexpr std::string_view carried[] = {
    "version|title|include|movement|clock|view|legend|default_legend|pocket|stats|scripts",
    "interface.help|won|lost",
    "text.tiles",
    "text.player|wall|floor.char|color|tile",
    "levels.*.map|title",
    "levels.*.generate.style|size|locks|floors|depth|loops|doors|spawns",
    "spawns.*.density|density_per_depth|things",
    "things.*.kind|title|letter|hp|sight|memory|sleeps|speed|stats|value|slot|instant|range|blast",
    "things.*.delay|solid",
    "things.*.glyph.char|color|tile",
    "things.*.glyph.on.char|color|tile",
    "things.*.attack.damage|accuracy|power|aim|guard|dodge",
    "things.*.effect.heal|mana|reveal",
    "player.title|hp|mana|stats|shot|spells|items",
    "player.attack.damage|accuracy|power|aim|guard|dodge",
    "party.*.title|hp|mana|stats|shot|spells|items",
    "party.*.attack.damage|accuracy|power|aim|guard|dodge",
    "spells.*.title|cost",
    "spells.*.effect.heal|mana|reveal|shot",
    "goal.items|exit",
    "luck.home|ask_at_exits",
    "luck.reward.per_level|most",
    "rules.mana_every",
    "controls.commands",
};

constexpr std::string_view of_lua[] = {"hooks|commands", "things.*.hooks", "player.hooks",
                                       "party.*.hooks", "things|spells.*.effect.script"};

constexpr std::string_view of_the_generator[] = {"levels.*.generate.*", "spawns.*.*"};

constexpr std::string_view of_rules[] = {
    "goal|luck|rules|player.*", "luck|player|party.*.*", "statuses|upgrades|loot|experience",
    "things|spells.*.attack|effect.*",
    "things.*.experience|keep_away|flee_below|shot|drops|pierce|bounce|text|prompt"};

enum class Match : std::uint8_t { no, above, yes };

Match match(std::span<const std::string_view> patterns, const std::vector<std::string>& path) {
    Match best = Match::no;
    for (const std::string_view pattern : patterns) {
        const std::vector<std::string_view> parts = split(pattern, '.');
        std::size_t same = 0;
        while (
            same < std::min(parts.size(), path.size()) &&
            (parts[same] == "*" || std::ranges::count(split(parts[same], '|'), path[same]) > 0)) {
            ++same;
        }
        best = std::max(best, same == parts.size()  ? Match::yes
                              : same == path.size() ? Match::above
                                                    : Match::no);
    }
    return best;
}

/// Whether the game, and not the engine, says something here other than "none".
bool says_something(const Setting& setting) {
    const game::Value& value = setting.value;
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const auto* flag = std::get_if<bool>(&value);
    const auto* list = std::get_if<game::Values>(&value);
    const bool set = (number != nullptr && *number != 0) || (text != nullptr && !text->empty()) ||
                     (flag != nullptr && *flag) || (list != nullptr && !list->empty());
    return (set && setting.source && setting.source->layer != game::Layer::built_in) ||
           std::ranges::any_of(setting.children, says_something);
}

void list_keys(Draft& draft, const Setting& table, std::vector<std::string>& path) {
    for (const Setting& setting : table.children) {
        path.push_back(setting.name);
        // A thing that is not carried at all has its own line, or lies in no level.
        const bool absent = path.size() == 2 && path[0] == "things" && !draft.number_of(path[1]);
        const Match found = absent ? Match::yes : match(carried, path);
        if (found == Match::above) {
            list_keys(draft, setting, path);
        } else if (found == Match::no && says_something(setting)) {
            std::string name;
            for (const std::string& part : path) {
                name += (name.empty() ? "" : ".") + part;
            }
            draft.omit(name, match(of_lua, path) == Match::yes ? "there is no Lua"
                             : match(of_the_generator, path) == Match::yes
                                 ? "the pocket generator has no such setting"
                             : match(of_rules, path) == Match::yes
                                 ? "the pocket game has no such rule"
                                 : "only the desktop uses it");
        }
        path.pop_back();
    }
}

void list_level(Draft& draft, const Outline& level) {
    const game::LevelPlan& plan = *level.plan;
    if (plan.generated) {
        const Section generate = draft.root["levels"][plan.generated->stream]["generate"];
        const Size size{draft.machine.screen.width, MAP_ROWS};
        if (plan.generated->recipe->style != dungeon::Style::rooms) {
            draft.omit(generate["style"].path(), "the pocket generator makes rooms");
        }
        if (plan.generated->recipe->size != size) {
            draft.omit(generate["size"].path(),
                       fmt::format("generated levels are {}x{}", size.width, size.height));
        }
    } else if (!level.drawn.empty()) {
        const std::string key = "levels." + plan.name + ".map";
        if (!plan.drawn.details.empty()) {
            draft.omit(key + " (wires, texts and destinations)",
                       "each exit leads to the next level");
        }
        if (plan.drawn.surfaces.size() > 2 || !plan.drawn.decals.empty()) {
            draft.omit(key + " (surfaces and decals)", "there is one wall and one floor");
        }
    }
}

void list_stats(Draft& draft, const Entry& entry) {
    const game::ThingDefinition& thing = *entry.definition;
    const game::Attack attack = thing.attack.value_or(game::Attack{});
    const bool hero = &thing == &draft.hero();
    for (const auto& [stat, value] : thing.stats) {
        const bool worn_in_vain =
            (entry.kind == KIND_WEAPON && stat != attack.power && stat != attack.aim) ||
            (entry.kind == KIND_ARMOUR && stat != draft.guard && stat != draft.dodge);
        const bool no_such =
            stat == "haste" || stat == "shots" || stat == "pierce" || stat == "bounce";
        if (value != 0 && (worn_in_vain || no_such)) {
            draft.omit(fmt::format("{}.stats.{}", hero ? "player" : "things." + entry.name, stat),
                       "the pocket game has no such rule");
        }
    }
}

void list_things(Draft& draft) {
    std::string armour_slot;
    for (const Entry& entry : draft.entries) {
        if (entry.definition == nullptr) {
            continue;
        }
        list_stats(draft, entry);
        if (entry.kind == KIND_ARMOUR) {
            armour_slot = armour_slot.empty() ? entry.definition->slot : armour_slot;
            if (entry.definition->slot != armour_slot) {
                draft.omit("things." + entry.name + ".slot", "only the best armour is worn");
            }
        }
        if (entry.kind == KIND_GOAL &&
            (entry.definition->effect || !entry.definition->slot.empty())) {
            draft.omit("things." + entry.name + " (its uses)",
                       "an item of the goal is only carried");
        }
    }
}

} // namespace

void list_omissions(Draft& draft) {
    const game::Game& game = draft.game;
    for (const game::Script& script : game.rules.scripts) {
        draft.omit(script.file, "there is no Lua");
    }
    if (game.movement != game::Movement::grid) {
        draft.omit("movement", "there is no free movement: the hero takes whole steps");
    }
    if (game.clock != game::Clock::turns) {
        draft.omit("clock", "there is no real time: the game goes in turns");
    }
    if (game.rules.heroes.size() > 1) {
        draft.omit("party", "only its first hero goes");
    }
    if (!game.rules.goal.exit) {
        draft.omit("goal.exit", "winning always takes the last exit");
    }
    for (const Outline& level : draft.levels) {
        list_level(draft, level);
    }
    list_things(draft);
    std::vector<std::string> path;
    list_keys(draft, *game.settings, path);
}

} // namespace curio::pocket
