#include "script/freeze.hpp"

#include <fmt/core.h>

#include <bit>
#include <unordered_set>

namespace curio::script {
namespace {

/// In the registry: a list of three entries for each upvalue, its function, number and value.
constexpr char upvalues_key = 0;
/// Each is looked at after every call.
constexpr lua_Integer most_upvalues = 10000;

int refuse_change(lua_State* lua) {
    fail(lua, "this table was made as the scripts loaded, so it is read-only. Keep what changes in "
              "`state`.");
}

int frozen_length(lua_State* lua) {
    luaL_getmetafield(lua, 1, "length");
    return 1;
}

/// A walk over all that can be reached, with a list in place of recursion, as it may be deep.
class Freezer {
public:
    explicit Freezer(lua_State* lua)
        : lua_(lua), upvalues_(lua_gettop(lua) + 1), waiting_(upvalues_ + 1) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &upvalues_key);
        lua_newtable(lua);
    }

    void reach(int index) {
        const bool holds_more = lua_istable(lua_, index) || lua_isfunction(lua_, index);
        if (holds_more && seen_.insert(lua_topointer(lua_, index)).second) {
            lua_pushvalue(lua_, index);
            lua_rawseti(lua_, waiting_, ++reached_);
        }
    }

    void freeze_all() {
        for (lua_Integer next = 1; next <= reached_; ++next) {
            if (lua_rawgeti(lua_, waiting_, next) == LUA_TTABLE) {
                freeze_table(lua_gettop(lua_));
            } else {
                note_upvalues(lua_gettop(lua_));
            }
            lua_settop(lua_, waiting_);
        }
    }

private:
    void freeze_table(int table) {
        const int contents = table + 1;
        const auto length = static_cast<lua_Integer>(lua_rawlen(lua_, table));
        lua_newtable(lua_);
        for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1)) {
            reach(-2);
            reach(-1);
            lua_pushvalue(lua_, -2);
            lua_pushvalue(lua_, -2);
            lua_rawset(lua_, contents);
            lua_pushvalue(lua_, -2);
            lua_pushnil(lua_);
            lua_rawset(lua_, table);
        }
        if (lua_getmetatable(lua_, table) != 0) {
            lua_setmetatable(lua_, contents);
        }
        lua_createtable(lua_, 0, 4);
        add_functions(lua_, {{"__newindex", refuse_change}, {"__len", frozen_length}});
        lua_pushvalue(lua_, contents);
        lua_setfield(lua_, -2, "__index");
        lua_pushinteger(lua_, length);
        lua_setfield(lua_, -2, "length");
        lua_setmetatable(lua_, table);
    }

    void note_upvalues(int function) {
        for (int number = 1; lua_getupvalue(lua_, function, number) != nullptr; ++number) {
            // The library's own closures hold only the function that they wrap.
            if (lua_iscfunction(lua_, function) != 0 && lua_iscfunction(lua_, -1) == 0) {
                fail(lua_, "an iterator from pairs or gmatch is kept after loading, and a save "
                           "would lose its place. Make it inside the function that uses it.");
            }
            if (lua_iscfunction(lua_, function) == 0 &&
                seen_.insert(lua_upvalueid(lua_, function, number)).second) {
                if (noted_ == 3 * most_upvalues) {
                    fail(lua_,
                         fmt::format(
                             "functions keep more than {} outer locals. Put the values in a table.",
                             most_upvalues));
                }
                reach(-1);
                lua_pushvalue(lua_, function);
                lua_rawseti(lua_, upvalues_, ++noted_);
                lua_pushinteger(lua_, number);
                lua_rawseti(lua_, upvalues_, ++noted_);
                lua_rawseti(lua_, upvalues_, ++noted_);
            }
            lua_settop(lua_, function);
        }
    }

    lua_State* lua_;
    int upvalues_;
    int waiting_;
    lua_Integer reached_ = 0;
    lua_Integer noted_ = 0;
    std::unordered_set<const void*> seen_;
};

/// Stricter than ==, which takes 1 for 1.0 and no NaN for itself.
bool identical(lua_State* lua, int a, int b) {
    const auto is_float = [&](int index) {
        return lua_type(lua, index) == LUA_TNUMBER && lua_isinteger(lua, index) == 0;
    };
    const auto bits = [&](int index) {
        return std::bit_cast<std::uint64_t>(lua_tonumber(lua, index));
    };
    if (is_float(a) || is_float(b)) {
        return is_float(a) && is_float(b) && bits(a) == bits(b);
    }
    return lua_rawequal(lua, a, b) != 0;
}

} // namespace

void freeze_globals(lua_State* lua, lua_CFunction set_global) {
    const int top = lua_gettop(lua);
    Freezer freezer(lua);
    lua_pushglobaltable(lua);
    freezer.reach(-1);
    // Strings lead to their library even if a script has taken its global away.
    lua_pushliteral(lua, "");
    luaL_getmetafield(lua, -1, "__index");
    freezer.reach(-1);
    freezer.freeze_all();

    lua_pushglobaltable(lua);
    lua_getmetatable(lua, -1);
    add_functions(lua, {{"__newindex", set_global}});
    lua_settop(lua, top);
}

void push_contents(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const int top = lua_gettop(lua);
    if (luaL_getmetafield(lua, index, "__index") != LUA_TTABLE) {
        lua_settop(lua, top);
        lua_pushvalue(lua, index);
    }
}

void restore_upvalues(lua_State* lua) {
    const char* changed = nullptr;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &upvalues_key);
    const int list = lua_gettop(lua);
    for (lua_Integer entry = 1; lua_rawgeti(lua, list, entry) != LUA_TNIL; entry += 3) {
        lua_rawgeti(lua, list, entry + 1);
        const auto number = static_cast<int>(lua_tointeger(lua, -1));
        const char* name = lua_getupvalue(lua, list + 1, number);
        lua_rawgeti(lua, list, entry + 2);
        if (!identical(lua, -1, -2)) {
            lua_setupvalue(lua, list + 1, number);
            changed = changed == nullptr || std::string_view(name) < changed ? name : changed;
        }
        lua_settop(lua, list);
    }
    if (changed != nullptr) {
        fail(lua, fmt::format("the outer local `{0}` was changed, which a save would lose, so it "
                              "was put back. Use state.{0}.",
                              changed));
    }
}

} // namespace curio::script
