// The library functions that Curio writes for itself, against Lua's own.
#include "base/random.hpp"
#include "script/scripted.hpp"

#include <fmt/core.h>
#include <lua.hpp>

namespace curio::test {
namespace {

/// What a function with this body returns, as text, in plain Lua.
std::string in_plain_lua(const std::string& body) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    luaL_openlibs(lua.get());
    EXPECT_EQ(luaL_dostring(lua.get(), body.c_str()), LUA_OK);
    return lua_tostring(lua.get(), -1);
}

void expect_as_in_plain_lua(const std::string& statements) {
    const std::string body = R"(local lines = {}
        local function note(...)
          local all = table.pack(...)
          for i = 1, all.n do all[i] = tostring(all[i]) end
          lines[#lines + 1] = table.concat(all, "|")
        end )" + statements;
    EXPECT_EQ(output_of(body + " for _, line in ipairs(lines) do print('>' .. line) end"),
              in_plain_lua(body + " return '>' .. table.concat(lines, '\\n>')"))
        << statements;
}

TEST(Patterns, MatchAsLuasOwnDo) {
    const std::vector<std::string> singles{"a",    "b",      ".",      "%a", "%d",
                                           "%S",   "%p",     "%u",     "%W", "[ab]",
                                           "[^a]", "[a-c1]", "[]%d-]", "%(", " "};
    const std::vector<std::string> repeats{"", "", "*", "+", "-", "?"};
    const std::vector<std::string> others{"()", "%b()", "%f[%w]", "%f[^a]", "(.)%1"};
    const std::string letters = "aaabbc1 ()-]B";
    Random random(7);
    for (int batch = 0; batch < 15; ++batch) {
        std::string statements;
        for (int i = 0; i < 100; ++i) {
            std::string pattern = random.percent(15) ? "^" : "";
            for (int items = random.below(4); items > 0; --items) {
                std::string item = random.pick(singles);
                item += random.pick(repeats);
                pattern += random.percent(20)   ? random.pick(others)
                           : random.percent(25) ? "(" + item + ")"
                                                : item;
            }
            pattern += random.percent(15) ? "$" : "";
            std::string text;
            for (int length = random.below(10); length > 0; --length) {
                text += random.pick(letters);
            }
            statements += fmt::format(R"(do local s, p, at = "{}", "{}", {}
                note(s, p, s:find(p, at)) note(s:find(p, at, true)) note(s:match(p, at))
                note(s:gsub(p, "<%0%1%%>")) note(s:gsub(p, {{a = 1, b = false}}, 2)) note(s:gsub(p, note))
                for a, b in s:gmatch(p, at) do note(a, b) end end )",
                                      text, pattern, random.between(-4, 5));
        }
        expect_as_in_plain_lua(statements);
    }
}

TEST(Patterns, ThatAreMalformedAreErrors) {
    for (const std::string pattern : {"%", "[a", "(a", "a.)", "%1", "(%1)", "%ba", "%fa", "[a-"}) {
        EXPECT_TRUE(says(output_of("string.match('a', '" + pattern + "')"),
                         "game.lua:1: malformed pattern"));
    }
}

TEST(Trigonometry, AgreesWithLuasOwn) {
    expect_as_in_plain_lua(R"(
        local function near(x) return math.floor(x * 1e10 + 0.5) end
        for i = -40, 40 do
          note(near(math.sin(i / 3)), near(math.cos(i / 3)), near(math.atan(i / 7)))
          for x = -3, 3, 3 do note(near(math.atan(i, x))) end
        end)");
}

} // namespace
} // namespace curio::test
