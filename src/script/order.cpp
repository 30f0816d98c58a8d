// pairs, next and table.sort, in an order that no hash or address has a say in.
#include "script/library.hpp"

#include "script/freeze.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace curio::script {
namespace {

/// A key that can be compared with no call into Lua. Its text belongs to the table.
struct Key {
    enum class Type : std::uint8_t { integer, fraction, string, boolean };
    Type type = Type::integer;
    lua_Integer integer = 0;
    lua_Number fraction = 0;
    std::string_view text;

    friend bool operator<(const Key& a, const Key& b) {
        return std::tie(a.type, a.integer, a.fraction, a.text) <
               std::tie(b.type, b.integer, b.fraction, b.text);
    }
};

Key key_at(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) != 0
                   ? Key{.integer = lua_tointeger(lua, index)}
                   : Key{.type = Key::Type::fraction, .fraction = lua_tonumber(lua, index)};
    case LUA_TSTRING:
        return {.type = Key::Type::string, .text = text_at(lua, index)};
    case LUA_TBOOLEAN:
        return {.type = Key::Type::boolean, .integer = lua_toboolean(lua, index)};
    default:
        fail(lua, "a table whose keys are tables or functions has no order to go through. Use "
                  "numbers or strings as its keys.");
    }
}

void push_key(lua_State* lua, const Key& key) {
    switch (key.type) {
    case Key::Type::integer:
        lua_pushinteger(lua, key.integer);
        break;
    case Key::Type::fraction:
        lua_pushnumber(lua, key.fraction);
        break;
    case Key::Type::string:
        push_text(lua, key.text);
        break;
    case Key::Type::boolean:
        lua_pushboolean(lua, static_cast<int>(key.integer));
        break;
    }
}

/// Of the first argument, whose contents are left on top of the stack.
std::vector<Key> unordered_keys(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    push_contents(lua, 1);
    std::vector<Key> keys;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        keys.push_back(key_at(lua, -2));
    }
    spend(lua, std::ssize(keys));
    return keys;
}

/// Its upvalues are the table's contents, its keys in order, and how many have been visited.
int next_of_pairs(lua_State* lua) {
    lua_Integer visited = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++visited) != LUA_TNIL) {
        lua_pushinteger(lua, visited);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

/// Of two entries of the list at index 3, by the function at index 2 if there is one.
bool comes_before(lua_State* lua, lua_Integer a, lua_Integer b) {
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, a);
    lua_rawgeti(lua, 3, b);
    bool before = false;
    if (lua_isnil(lua, 2)) {
        before = lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    } else {
        lua_call(lua, 2, 1);
        before = lua_toboolean(lua, -1) != 0;
    }
    lua_settop(lua, 3);
    return before;
}

} // namespace

int pairs_in_order(lua_State* lua) {
    std::vector<Key> keys = unordered_keys(lua);
    spend(lua, 2 * std::ssize(keys));
    std::sort(keys.begin(), keys.end());
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    lua_Integer count = 0;
    for (const Key& key : keys) {
        push_key(lua, key);
        lua_rawseti(lua, -2, ++count);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_of_pairs, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

int next_in_order(lua_State* lua) {
    const std::optional<Key> last =
        lua_isnoneornil(lua, 2) ? std::nullopt : std::optional(key_at(lua, 2));
    std::vector<Key> keys = unordered_keys(lua);
    std::erase_if(keys, [&](const Key& key) { return last && !(*last < key); });
    if (keys.empty()) {
        lua_pushnil(lua);
        return 1;
    }
    push_key(lua, *std::min_element(keys.begin(), keys.end()));
    lua_pushvalue(lua, -1);
    lua_rawget(lua, -3);
    return 2;
}

/// A merge sort of its own, as a script's function sees each comparison and may contradict itself.
int stable_sort(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    lua_settop(lua, 2);
    const lua_Integer length = luaL_len(lua, 1);
    spend(lua, length);
    const auto count = static_cast<std::size_t>(length);
    spend(lua, length * static_cast<lua_Integer>(std::bit_width(count)));
    lua_createtable(lua, static_cast<int>(length), 0);
    for (lua_Integer i = 1; i <= length; ++i) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    std::vector<lua_Integer> order(count);
    std::vector<lua_Integer> merged(count);
    std::iota(order.begin(), order.end(), 1);
    for (std::size_t width = 1; width < count; width *= 2) {
        for (std::size_t first = 0; first < count; first += 2 * width) {
            const std::size_t middle = std::min(first + width, count);
            const std::size_t end = std::min(middle + width, count);
            for (std::size_t left = first, right = middle, out = first; out < end; ++out) {
                const bool from_right =
                    left == middle || (right < end && comes_before(lua, order[right], order[left]));
                merged[out] = order[from_right ? right++ : left++];
            }
        }
        order.swap(merged);
    }
    lua_Integer place = 0;
    for (lua_Integer source : order) {
        lua_rawgeti(lua, 3, source);
        lua_seti(lua, 1, ++place);
    }
    return 0;
}

} // namespace curio::script
