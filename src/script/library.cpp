#include "script/library.hpp"

#include "base/text.hpp"

#include <lualib.h>

#include <algorithm>

namespace curio::script {
namespace {

/// Passing `...` on is one instruction however many values it holds.
constexpr int most_results = 8000;

/// Leaves only the named entries in the table on top of the stack, so that whatever a later Lua
/// adds stays out.
void keep_only(lua_State* lua, std::string_view names) {
    const std::vector<std::string_view> kept = words(names);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (std::find(kept.begin(), kept.end(), text_at(lua, -2)) == kept.end()) {
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_rawset(lua, -5);
        }
    }
}

/// Puts each in place of the function of its name, which it can call as original().
void wrap(lua_State* lua, std::initializer_list<luaL_Reg> wrappers) {
    for (const luaL_Reg& wrapper : wrappers) {
        lua_getfield(lua, -1, wrapper.name);
        lua_pushcclosure(lua, wrapper.func, 1);
        lua_setfield(lua, -2, wrapper.name);
    }
}

int original(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/// In floats, as a script chooses the numbers and they may overflow.
void spend_about(lua_State* lua, double steps) {
    spend(lua, static_cast<std::int64_t>(std::clamp(steps, 0.0, 1e15)));
}

double length_of_list(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return static_cast<double>(luaL_len(lua, 1));
}

int by_results(lua_State* lua) {
    const int results = original(lua);
    if (results > most_results) {
        fail(lua, "too many results at once. Take them in a loop.");
    }
    spend(lua, results);
    return results;
}

int by_text(lua_State* lua) {
    if (lua_type(lua, 1) == LUA_TSTRING) {
        spend(lua, static_cast<std::int64_t>(lua_rawlen(lua, 1) / bytes_a_step));
    }
    return original(lua);
}

int repeat(lua_State* lua) {
    const std::size_t each =
        text_at(lua, 1).size() + (lua_isnoneornil(lua, 3) ? 0 : text_at(lua, 3).size());
    spend_about(lua, luaL_checknumber(lua, 2) * static_cast<double>(each + 1) / bytes_a_step);
    return original(lua);
}

int format(lua_State* lua) {
    const std::string_view form = text_at(lua, 1);
    for (std::size_t at = form.find('%'); at != form.npos; at = form.find('%', at + 1)) {
        at = form.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == form.npos) {
            break;
        }
        if (form[at] == 'p') {
            fail(lua, "%p is not available, as addresses differ from run to run.");
        }
    }
    for (int i = 2; i <= lua_gettop(lua); ++i) {
        if (lua_istable(lua, i) || lua_isfunction(lua, i)) {
            push_as_text(lua, i);
            lua_replace(lua, i);
        }
    }
    return by_text(lua);
}

int concat(lua_State* lua) {
    spend_about(lua, luaL_optnumber(lua, 4, length_of_list(lua)) - luaL_optnumber(lua, 3, 1));
    return original(lua);
}

/// table.insert and table.remove shift the rest of the list when given `Count` arguments.
template <int Count>
int shift(lua_State* lua) {
    if (lua_gettop(lua) >= Count && !lua_isnil(lua, 2)) {
        spend_about(lua, length_of_list(lua) - luaL_checknumber(lua, 2));
    }
    return original(lua);
}

int move(lua_State* lua) {
    spend_about(lua, luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2));
    return original(lua);
}

int to_string(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

/// Running out of steps or memory is passed on, so that no script can carry on past its limits.
int protected_call(lua_State* lua) {
    constexpr int steps_to_unwind = 100;
    luaL_checkany(lua, 1);
    const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    if (status == LUA_ERRMEM) {
        lua_error(lua);
    }
    spend(lua, status == LUA_OK ? 0 : steps_to_unwind);
    luaL_checkstack(lua, 1, nullptr);
    lua_pushboolean(lua, static_cast<int>(status == LUA_OK));
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

void open(lua_State* lua, const char* name, lua_CFunction opener, std::string_view kept) {
    luaL_requiref(lua, name, opener, 1);
    keep_only(lua, kept);
}

} // namespace

void push_as_text(lua_State* lua, int index) {
    if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        lua_pushstring(lua, luaL_typename(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER && lua_rawequal(lua, index, index) == 0) {
        // The sign of a NaN depends on the processor.
        lua_pushliteral(lua, "nan");
    } else {
        luaL_tolstring(lua, index, nullptr);
    }
}

void open_library(lua_State* lua) {
    const int top = lua_gettop(lua);
    open(lua, LUA_GNAME, luaopen_base, "_G _VERSION assert error ipairs select tonumber type");
    wrap(lua, {{"tonumber", by_text}});
    add_functions(lua, {{"next", next_in_order},
                        {"pairs", pairs_in_order},
                        {"pcall", protected_call},
                        {"tostring", to_string}});

    open(lua, LUA_STRLIBNAME, luaopen_string, "byte char format len lower rep reverse sub upper");
    wrap(lua, {{"byte", by_results}, {"format", format}, {"rep", repeat}});
    add_pattern_functions(lua);

    open(lua, LUA_UTF8LIBNAME, luaopen_utf8, "char charpattern codepoint codes len offset");
    wrap(lua, {{"codepoint", by_results}, {"len", by_text}, {"offset", by_text}});

    open(lua, LUA_TABLIBNAME, luaopen_table, "concat insert move pack remove unpack");
    wrap(lua, {{"concat", concat},
               {"insert", shift<3>},
               {"move", move},
               {"remove", shift<2>},
               {"unpack", by_results}});
    add_functions(lua, {{"sort", stable_sort}});

    open(lua, LUA_MATHLIBNAME, luaopen_math,
         "abs ceil deg floor fmod huge max maxinteger min mininteger modf pi rad sqrt tointeger "
         "type ult");
    add_trigonometry(lua);
    lua_settop(lua, top);
}

} // namespace curio::script
