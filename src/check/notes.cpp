#include "check/notes.hpp"

#include "check/unused_files.hpp"
#include "dungeon/proof/dungeon.hpp"
#include "game/game.hpp"

#include <fmt/core.h>

namespace curio::check {
namespace {

/// For each Lua function, all that calls it.
std::map<std::string, std::string> callers_in(const game::Game& game) {
    std::map<std::string, std::string> callers;
    const auto add = [&](const std::string& function, const std::string& caller) {
        if (!function.empty()) {
            callers[function] += (callers[function].empty() ? "" : ", ") + caller;
        }
    };
    const auto add_hooks = [&](const game::Hooks& hooks, const std::string& owner) {
        for (const auto& [hook, function] : hooks) {
            add(function, fmt::format("the {} hook of {}",
                                      game::hook_names[static_cast<std::size_t>(hook)], owner));
        }
    };
    const auto add_thing = [&](const game::ThingDefinition& thing) {
        add_hooks(thing.hooks, '"' + thing.type.name + '"');
        add(thing.effect ? thing.effect->script : "",
            fmt::format("the effect of \"{}\"", thing.type.name));
    };
    add_hooks(game.rules.hooks, "the game");
    std::ranges::for_each(game.rules.heroes, add_thing);
    for (const auto& entry : game.things) {
        add_thing(entry.second);
    }
    for (const auto& [name, spell] : game.rules.spells) {
        add(spell.effect.script, fmt::format("the spell \"{}\"", name));
    }
    for (const auto& [name, command] : game.rules.commands) {
        add(command.script, fmt::format("the command \"{}\"", name));
    }
    return callers;
}

bool is_drawn(const game::Game& game, const std::string& item) {
    return std::ranges::any_of(game.levels, [&](const game::LevelPlan& plan) {
        return std::ranges::any_of(plan.drawn.things, [&](const dungeon::Thing& thing) {
            const dungeon::ThingType* prize = prize_of(plan.drawn, thing);
            return prize != nullptr && prize->name == item;
        });
    });
}

} // namespace

std::vector<Note> notes_on(const game::Game& game) {
    std::vector<Note> notes;
    for (const game::Script& script : game.rules.scripts) {
        notes.push_back({"script", script.file,
                         fmt::format("the proof does not read {}. A script that opens a way, gives "
                                     "a key or moves the player can change its answers.",
                                     script.file)});
    }
    for (const auto& [function, callers] : callers_in(game)) {
        notes.push_back({"function", function,
                         fmt::format("the proof can't reason about the Lua function \"{}\" ({}).",
                                     function, callers)});
    }
    for (const std::string& item : game.rules.goal.items) {
        if (!is_drawn(game, item)) {
            notes.push_back({"goal", item,
                             fmt::format("the goal needs \"{}\", which lies in no drawn level. The "
                                         "proof trusts that a table, shop or script gives it.",
                                         item)});
        }
    }
    for (Problem remark : game.remarks) {
        remark.warning = false;
        notes.push_back({"remark", remark.origin.file, remark.text()});
    }
    for (const std::string& name : unused_files(game)) {
        notes.push_back({"unused", name,
                         fmt::format("\"{}\" is unused: nothing in the game names it. Name it, or "
                                     "move it out of the game's folder.",
                                     name)});
    }
    return notes;
}

} // namespace curio::check
