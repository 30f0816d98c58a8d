#include "script/scripts.hpp"

#include "base/suggest.hpp"
#include "script/api.hpp"
#include "script/freeze.hpp"
#include "script/functions.hpp"
#include "script/library.hpp"
#include "script/values.hpp"

#include <fmt/core.h>

namespace curio::script {
namespace {

/// In the registry: this call's copy of `state`. It is made only if the call asks for it.
constexpr char state_key = 0;

bool is_state(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING && text_at(lua, index) == "state";
}

const rules::ScriptValue& saved_state(lua_State* lua) {
    const rules::Play* play = Sandbox::of(lua).play;
    if (play == nullptr) {
        fail(lua,
             "there is no `state` while the scripts load. Fill it in the game's `start` hook.");
    }
    return play->world.script_state;
}

int get_missing_global(lua_State* lua) {
    if (!is_state(lua, 2)) {
        return 0;
    }
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &state_key) != LUA_TTABLE) {
        push_value(lua, saved_state(lua));
        if (!lua_istable(lua, -1)) {
            lua_newtable(lua);
        }
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &state_key);
    }
    return 1;
}

int set_global(lua_State* lua) {
    if (is_state(lua, 2)) {
        saved_state(lua);
        if (!lua_istable(lua, 3)) {
            fail(lua, "`state` must be a table.");
        }
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &state_key);
    } else if (Sandbox::of(lua).play == nullptr) {
        lua_rawset(lua, 1);
    } else {
        push_as_text(lua, 2);
        fail(lua, fmt::format("the global `{0}` can't be set, as a save would lose it. Write "
                              "`local {0}`, or state.{0} to keep it.",
                              text_at(lua, -1)));
    }
    return 0;
}

void keep_state(lua_State* lua, rules::World& world) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &state_key) == LUA_TTABLE) {
        lua_pushboolean(lua, 0);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &state_key);
        world.script_state = value_at(lua, -1, "state", most_state_bytes);
    }
}

int get_missing_function(lua_State* lua) {
    std::vector<std::string> known;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            known.emplace_back(text_at(lua, -2));
        }
    }
    std::sort(known.begin(), known.end());
    const std::string_view name = text_at(lua, 2);
    spend(lua, std::ssize(known) * std::ssize(name));
    fail(lua, fmt::format("there is no curio.{}.{}", name, did_you_mean(name, known)));
}

void open_globals(lua_State* lua) {
    open_library(lua);
    lua_newtable(lua);
    lua_pushinteger(lua, rules::player_id);
    lua_setfield(lua, -2, "player");
    add_looking(lua);
    add_acting(lua);
    add_story(lua);
    lua_newtable(lua);
    add_functions(lua, {{"__index", get_missing_function}});
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "curio");

    lua_pushglobaltable(lua);
    lua_newtable(lua);
    add_functions(lua, {{"__index", get_missing_global}, {"__newindex", set_global}});
    lua_setmetatable(lua, -2);
}

void push_id(lua_State* lua, rules::Id id) {
    push_value(lua, id == rules::nobody ? rules::ScriptValue{} : id);
}

/// Returns how many. A call that is about no thing is a timer's or an option's.
int push_arguments(lua_State* lua, const rules::Call& call) {
    if (call.self == rules::nobody) {
        push_value(lua, call.argument);
        push_id(lua, call.amount);
        return 2;
    }
    push_id(lua, call.self);
    push_id(lua, call.other);
    lua_pushinteger(lua, call.amount);
    return 3;
}

class LuaScripts : public rules::Scripts {
public:
    explicit LuaScripts(const game::Game& game) {
        Problems problems;
        const auto load = [&](const std::string& file,
                              const std::function<void(lua_State*)>& work) {
            if (std::optional<Problem> problem = sandbox_.attempt(steps_to_load, work)) {
                problems.error(problem->origin.file.empty() ? Origin{file} : problem->origin,
                               problem->message);
            }
        };
        load("scripts", open_globals);
        for (const game::Script& script : game.rules.scripts) {
            load(script.file, [&](lua_State* lua) {
                sandbox_.compile(script.file, script.text);
                lua_call(lua, 0, 0);
                sandbox_.settle();
            });
        }
        problems.throw_if_failed();
        load(game.rules.scripts.size() == 1 ? game.rules.scripts.front().file : "scripts",
             [&](lua_State* lua) {
                 check_named_functions(lua, game, problems);
                 freeze_globals(lua, set_global);
                 sandbox_.settle();
             });
        problems.throw_if_failed();
    }

    void call(rules::Play& play, const rules::Call& call) override {
        sandbox_.play = &play;
        // An error with no line of its own takes the function's.
        const auto report = [&](std::optional<Problem> problem) {
            if (!problem) {
                return;
            }
            if (problem->origin.file.empty()) {
                problem->origin = origin_of(call.function);
                problem->message = fmt::format("in `{}`: {}", call.function, problem->message);
            }
            play.raise(rules::Happening::script_failed, rules::no_entity, rules::no_entity, 0,
                       as_utf8(problem->text()));
        };
        report(sandbox_.attempt(steps_a_call, [&](lua_State* lua) {
            push_function(lua, call.function);
            lua_call(lua, push_arguments(lua, call), 0);
        }));
        report(
            sandbox_.attempt(steps_a_call, [&](lua_State* lua) { keep_state(lua, play.world); }));
        report(sandbox_.attempt(steps_a_call, restore_upvalues));
    }

private:
    Origin origin_of(const std::string& function) {
        Origin origin;
        sandbox_.attempt(steps_a_call, [&](lua_State* lua) {
            push_function(lua, function);
            origin = sandbox_.origin_of(-1);
        });
        return origin;
    }

    Sandbox sandbox_;
};

} // namespace

std::unique_ptr<rules::Scripts> make_scripts(const game::Game& game) {
    // Even with no scripts, the game may name a function, which is an error.
    auto scripts = std::make_unique<LuaScripts>(game);
    return game.rules.scripts.empty() ? nullptr : std::move(scripts);
}

} // namespace curio::script
