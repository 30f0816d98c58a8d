#include "script/functions.hpp"

#include "base/suggest.hpp"
#include "game/settings.hpp"
#include "script/freeze.hpp"

#include <fmt/core.h>

#include <set>

namespace curio::script {
namespace {

bool is_scripts_function(lua_State* lua, int index) {
    return lua_isfunction(lua, index) && lua_iscfunction(lua, index) == 0;
}

std::vector<std::string> defined_functions(lua_State* lua) {
    std::vector<std::string> names;
    lua_pushglobaltable(lua);
    push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && is_scripts_function(lua, -1)) {
            names.emplace_back(text_at(lua, -2));
        }
    }
    lua_pop(lua, 2);
    std::sort(names.begin(), names.end());
    return names;
}

std::string no_such_function(const std::string& name, const std::vector<std::string>& defined) {
    const std::string hint = did_you_mean(name, defined);
    return fmt::format("no script defines a function \"{}\".{}", name,
                       hint.empty() ? " Define it, without `local`, in a file that `scripts` lists."
                                    : hint);
}

std::set<std::string> named_functions(const game::Game& game) {
    std::set<std::string> names;
    const auto add_hooks = [&](const game::Hooks& hooks) {
        for (const auto& hook : hooks) {
            names.insert(hook.second);
        }
    };
    add_hooks(game.rules.hooks);
    for (const auto& [name, thing] : game.things) {
        add_hooks(thing.hooks);
        names.insert(thing.effect ? thing.effect->script : "");
    }
    for (const auto& spell : game.rules.spells) {
        names.insert(spell.second.effect.script);
    }
    for (const auto& command : game.rules.commands) {
        names.insert(command.second.script);
    }
    names.erase("");
    return names;
}

void find_mentions(const game::Setting& table, const std::string& function,
                   std::vector<Origin>& found) {
    for (const game::Setting& child : table.children) {
        const auto* text = std::get_if<std::string>(&child.value);
        if (text != nullptr && *text == function &&
            (table.name == "hooks" || child.name == "script")) {
            found.push_back(child.origin);
        }
        find_mentions(child, function, found);
    }
}

} // namespace

void push_function(lua_State* lua, const std::string& name) {
    lua_pushglobaltable(lua);
    push_contents(lua, -1);
    push_text(lua, name);
    lua_rawget(lua, -2);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    if (!is_scripts_function(lua, -1)) {
        const std::vector<std::string> defined = defined_functions(lua);
        spend(lua, std::ssize(defined) * std::ssize(name));
        fail(lua, no_such_function(name, defined));
    }
}

void check_named_functions(lua_State* lua, const game::Game& game, Problems& problems) {
    const std::vector<std::string> defined = defined_functions(lua);
    for (const std::string& name : named_functions(game)) {
        if (std::binary_search(defined.begin(), defined.end(), name)) {
            continue;
        }
        std::vector<Origin> mentions;
        find_mentions(*game.settings, name, mentions);
        mentions.resize(std::max<std::size_t>(1, mentions.size()));
        for (const Origin& origin : mentions) {
            problems.error(origin, no_such_function(name, defined));
        }
    }
}

} // namespace curio::script
