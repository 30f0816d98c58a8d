// string.find, match, gmatch and gsub, as in Lua's manual.
#include "script/library.hpp"

#include "script/pattern.hpp"

#include <algorithm>

namespace curio::script {
namespace {

using Match = Pattern::Match;

/// From 0, and perhaps past the end.
std::size_t start_of(lua_State* lua) {
    const lua_Integer size = std::ssize(text_at(lua, 1));
    const lua_Integer start = std::clamp(luaL_optinteger(lua, 3, 1), -size - 1, size + 2);
    return static_cast<std::size_t>(std::max<lua_Integer>(0, start < 0 ? size + start : start - 1));
}

int push_span(lua_State* lua, Match match) {
    lua_pushinteger(lua, static_cast<lua_Integer>(match.begin) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(match.end));
    return 2;
}

int push_nil(lua_State* lua) {
    lua_pushnil(lua);
    return 1;
}

int find_plain(lua_State* lua) {
    const std::string_view text = text_at(lua, 1);
    const std::string_view sought = text_at(lua, 2);
    for (std::size_t at = start_of(lua); at + sought.size() <= text.size(); ++at) {
        spend(lua, static_cast<std::int64_t>(1 + sought.size() / bytes_a_step));
        if (text.substr(at).starts_with(sought)) {
            return push_span(lua, {at, at + sought.size()});
        }
    }
    return push_nil(lua);
}

int find(lua_State* lua) {
    if (lua_toboolean(lua, 4) != 0 ||
        text_at(lua, 2).find_first_of("^$*+?.([%-") == std::string_view::npos) {
        return find_plain(lua);
    }
    Pattern pattern(lua, text_at(lua, 2));
    const std::size_t start = start_of(lua);
    const std::optional<Match> found = pattern.search(text_at(lua, 1), start);
    if (!found) {
        return push_nil(lua);
    }
    push_span(lua, *found);
    return 2 + (pattern.captures() > 0 ? pattern.push_captures(*found) : 0);
}

int match(lua_State* lua) {
    Pattern pattern(lua, text_at(lua, 2));
    const std::size_t start = start_of(lua);
    const std::optional<Match> found = pattern.search(text_at(lua, 1), start);
    return found ? pattern.push_captures(*found) : push_nil(lua);
}

/// Its upvalues are the text, the pattern, where to look next, and whether a match ended there.
int next_match(lua_State* lua) {
    Pattern pattern(lua, text_at(lua, lua_upvalueindex(2)), false);
    const auto from = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
    const bool matched = lua_toboolean(lua, lua_upvalueindex(4)) != 0;
    const auto found = pattern.search(text_at(lua, lua_upvalueindex(1)), from,
                                      matched ? from : std::string_view::npos);
    if (!found) {
        return 0;
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(found->end));
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushboolean(lua, 1);
    lua_replace(lua, lua_upvalueindex(4));
    return pattern.push_captures(*found);
}

int gmatch(lua_State* lua) {
    text_at(lua, 2);
    const std::size_t start = start_of(lua);
    lua_settop(lua, 2);
    lua_pushinteger(lua, static_cast<lua_Integer>(start));
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

void append(lua_State* lua, luaL_Buffer& result, std::string_view text) {
    spend(lua, static_cast<std::int64_t>(1 + text.size() / bytes_a_step));
    luaL_addlstring(&result, text.data(), text.size());
}

void append_top(lua_State* lua, luaL_Buffer& result) {
    spend(lua, static_cast<std::int64_t>(1 + text_at(lua, -1).size() / bytes_a_step));
    luaL_addvalue(&result);
}

void append_form(lua_State* lua, luaL_Buffer& result, const Pattern& pattern, Match found,
                 std::string_view whole) {
    std::string_view form = text_at(lua, 3);
    for (std::size_t at = form.find('%'); at != form.npos; at = form.find('%')) {
        append(lua, result, form.substr(0, at));
        const char code = at + 1 < form.size() ? form[at + 1] : ' ';
        const auto capture = static_cast<std::size_t>(code - '1');
        if (code == '%' || code == '0') {
            append(lua, result, code == '%' ? "%" : whole);
        } else if (capture < std::clamp<std::size_t>(pattern.captures(), 1, 9)) {
            pattern.push_capture(capture, found);
            append_top(lua, result);
        } else {
            fail(lua, "in a replacement, % must be followed by % or the number of a capture.");
        }
        form.remove_prefix(at + 2);
    }
    append(lua, result, form);
}

void append_replacement(lua_State* lua, luaL_Buffer& result, const Pattern& pattern, Match found) {
    const std::string_view whole = text_at(lua, 1).substr(found.begin, found.end - found.begin);
    if (lua_isstring(lua, 3) != 0) {
        append_form(lua, result, pattern, found, whole);
        return;
    }
    if (lua_istable(lua, 3)) {
        pattern.push_capture(0, found);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, pattern.push_captures(found), 1);
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        append(lua, result, whole);
    } else if (lua_isstring(lua, -1) != 0) {
        append_top(lua, result);
    } else {
        fail(lua, "a replacement must be a string or a number.");
    }
}

int gsub(lua_State* lua) {
    const std::string_view text = text_at(lua, 1);
    Pattern pattern(lua, text_at(lua, 2));
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string, table or function");
    const lua_Integer most =
        std::min(luaL_optinteger(lua, 4, LUA_MAXINTEGER), pattern.anchored() ? 1 : LUA_MAXINTEGER);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    lua_Integer count = 0;
    std::size_t done = 0;
    for (; count < most; ++count) {
        const auto found = pattern.search(text, done, count > 0 ? done : text.npos);
        if (!found) {
            break;
        }
        append(lua, result, text.substr(done, found->begin - done));
        append_replacement(lua, result, pattern, *found);
        done = found->end;
    }
    append(lua, result, text.substr(done));
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

} // namespace

void add_pattern_functions(lua_State* lua) {
    add_functions(lua, {{"find", find}, {"match", match}, {"gmatch", gmatch}, {"gsub", gsub}});
}

} // namespace curio::script
