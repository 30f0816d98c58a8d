#include "script/scripted.hpp"

namespace curio::test {
namespace {

TEST(Sandbox, HasOnlyTheseGlobals) {
    EXPECT_EQ(output_of("local names = {} for name in pairs(_G) do names[#names + 1] = name end "
                        "print(table.concat(names, ' '), string.dump, ('').dump)"),
              "_G _VERSION assert curio error go ipairs math next pairs pcall print select string "
              "table tonumber tostring type utf8 nil nil");
}

TEST(Sandbox, StopsEndlessWorkEvenInsidePcall) {
    for (const std::string work :
         {"while true do end", "while true do pcall(function() while true do end end) end",
          "string.rep('', math.maxinteger)", "string.rep('x', 1 << 40)",
          "('a'):rep(40):match(('a*'):rep(40) .. 'b')",
          "('a'):rep(200000):find(('a'):rep(100000) .. 'b', 1, true)",
          "('a'):rep(9000):gsub('.', ('%0'):rep(9000))", "table.move({}, 1, 1 << 60, 1)",
          "table.concat({}, '', 1, 1 << 60)",
          "local t = {} while true do table.insert(t, 1, 0) end",
          "local t = {('x'):rep(5000):byte(1, -1)} while true do table.sort(t) end",
          "local s = 'x' while true do s = s .. 'x' end",
          "local a, b = ('x'):rep(1e6), ('x'):rep(1e6) while a == b do end"}) {
        const std::string output =
            output_of("pcall(function() local _ = 0; " + work + " end) print('carried on')");
        EXPECT_TRUE(output.starts_with("game.lua:1: stopped after 1000000 steps."))
            << work << ": " << output;
        EXPECT_FALSE(says(output, "carried on")) << work;
    }
}

TEST(Sandbox, RunningOutOfMemoryOrStackEndsOnlyTheCall) {
    Scene scene = scripted(hall, R"(function go()
          if state.tried then print("alive") return end
          state.tried = true
          pcall(function() local s = "x" while true do s = s .. s end end)
          print("carried on")
        end)");
    EXPECT_EQ(heard(scene.play("go go")),
              "game.lua:1: in `go`: out of memory: scripts have 64 MiB in all.\nalive");
    EXPECT_TRUE(says(output_of("local function f() ('x'):gsub('.', f) end f()"), "stack overflow"));
}

TEST(Sandbox, LimitsSpawnsAndChainsOfHooks) {
    Scene crowd = scripted(
        {"#@" + std::string(100, '.') + "#"},
        "function go() for i = 1, 4000 do curio.spawn('key', {x = 2 + i % 100, y = 0}) end end");
    EXPECT_TRUE(says(heard(crowd.play("go*3")), "spawn: the level holds 10000 things more"));
    Scene chain = scripted(hall, "function go(me) curio.hurt(me, 0) curio.hurt(me, 0) end",
                           "hooks.hit = 'go'");
    EXPECT_TRUE(says(heard(chain.play("go")), "keep setting one another off"));
}

TEST(Lasting, NothingButStateCarriesOver) {
    const std::pair<const char*, const char*> changes[] = {
        {"total = total + 1", "the global `total` can't be set"},
        {"_G.fresh = 1", "the global `fresh` can't be set"},
        {"count = count + 1", "the outer local `count` was changed"},
        {"count = 0.0", "the outer local `count` was changed"},
        {"bump()", "the outer local `hidden` was changed"},
        {"list[1].n = 1", "read-only"},
        {"table.insert(list, 1)", "read-only"},
        {"table.remove(list)", "read-only"},
        {"for _, row in pairs(list) do row.n = 1 end", "read-only"},
        {"select(2, next(list)).n = 1", "read-only"},
        {"string.kept = 1", "read-only"},
        {"curio.player = 2", "read-only"}};
    for (const auto& [change, message] : changes) {
        Scene scene = scripted(hall, std::string(R"(
            total = 0
            local count, list = 0, {{n = 0}}
            local bump do local hidden = 0 bump = function(by) hidden = hidden + (by or 1) return hidden end end
            function go() print(total, fresh, count, bump(0), #list, list[1].n, string.kept, curio.player); )") +
                                         change + " end");
        scene.play("go go");
        EXPECT_TRUE(says(scene.text_of(rules::Happening::script_failed), message)) << change;
        EXPECT_TRUE(says(scene.text_of(rules::Happening::script_failed), "game.lua:5: ")) << change;
        EXPECT_EQ(scene.text_of(rules::Happening::said), "0 nil 0 0 1 0 nil 1") << change;
    }
}

TEST(Lasting, StateKeepsATreeAndCopiesConstants) {
    Scene scene = scripted(hall, R"(
        local start = {list = {4, "five", false}, half = 4 / 2}
        function begin() state = {tree = start} end
        function go()
          table.insert(state.tree.list, 7)
          print(state.tree.half, table.unpack(state.tree.list))
        end)",
                           "hooks.start = 'begin'");
    EXPECT_EQ(heard(scene.play("go go")), "2 4 five false 7\n2 4 five false 7 7");
}

TEST(Lasting, StateRefusesWhatCannotBeSavedAndStaysAsItWas) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"state.a = {b = {print}}", "state.a.b[1] is a function."},
        {"state.a = 0.5", "state.a is 0.5, and only whole numbers"},
        {"state.a = {[true] = 1}", "state.a has a key that is neither"},
        {"state.a = {state}", "state.a[1] is a table that contains itself"},
        {"for i = 1, 99 do state.a = {state.a} end", "is more than 16 tables deep."},
        {"for i = 1, 15 do local a = state.a state.a = {a, a, a, a} end",
         "state is larger than 2048 KiB."}};
    for (const auto& [mistake, message] : mistakes) {
        Scene scene = scripted(hall, std::string("function go() print(state.n) state.n = 1 ") +
                                         mistake + " end");
        EXPECT_TRUE(says(heard(scene.play("go go")), message));
        EXPECT_EQ(scene.text_of(rules::Happening::said), "nil");
    }
}

TEST(Determinism, TablesAreGoneThroughInOrder) {
    EXPECT_EQ(output_of(R"(
        local t, seen = {b = 1, a = 1, [true] = 1, [2] = 1, [-1] = 1, [0.5] = 1, c = 1}, ""
        for key in pairs(t) do seen = seen .. tostring(key) .. " " t.c = nil end
        for key in next, t do seen = seen .. tostring(key) .. " " t[key] = nil end
        print(seen, next(t)))"),
              "-1 2 0.5 a b true -1 2 0.5 a b true  nil");
    EXPECT_TRUE(says(output_of("pairs{[{}] = 1}"), "has no order"));
}

TEST(Determinism, SortIsStableAndSurvivesAContradictoryOrder) {
    EXPECT_EQ(output_of(R"(
        local t = {"bb", "c", "aa", "a", "ccc", "b", "ab"}
        table.sort(t, function(a, b) return #a < #b end) print(table.unpack(t))
        table.sort(t, function() return true end)
        table.sort(t) print(table.unpack(t)))"),
              "c a b bb aa ab ccc\na aa ab b bb c ccc");
}

TEST(Determinism, NoAddressShows) {
    EXPECT_EQ(output_of("print({}, tostring(go), ('%s %5s %%p'):format(print, {}))"),
              "table function function table %p");
    EXPECT_TRUE(says(output_of("string.format('%-9p', 'text')"), "%p is not available"));
}

TEST(Determinism, ChanceFollowsTheSeed) {
    const auto rolls = [](std::uint64_t seed) {
        return heard(
            Scene(hall, {.rules = "scripts = ['a.lua']\nhooks.start = 'roll'",
                         .files = {{"a.lua", "function roll() print(math.random(), "
                                             "math.random(1e9), math.random(-3, -3)) end"}},
                         .seed = seed,
                         .make_scripts = script::make_scripts}));
    };
    EXPECT_EQ(rolls(1), rolls(1));
    EXPECT_NE(rolls(1), rolls(2));
    EXPECT_TRUE(rolls(1).starts_with("0.") && rolls(1).ends_with(" -3"));
}

} // namespace
} // namespace curio::test
