// A game's scripts, through the real program.
#include "support/errors.hpp"
#include "support/program.hpp"

namespace curio::test {
namespace {

class LuaGame : public testing::Test {
protected:
    Result curio_with(const std::string& lua, const std::vector<std::string>& arguments) {
        write_file(
            folder_ / "game.toml",
            "scripts = ['game.lua']\nlevels.one.map = 'one.txt'\ncommands.leap.script = 'leap'\n");
        write_file(folder_ / "one.txt", "#######\n#@...>#\n#######\n");
        write_file(folder_ / "game.lua", lua);
        return run_curio(arguments, folder_.root().string());
    }

    Scratch folder_;
};

TEST_F(LuaGame, AnErrorInPlayIsPrintedAndTheGameGoesOn) {
    const Result result =
        curio_with("function leap(me)\r\n  curio.move(me, 'east', 2)\r\n  error('oops')\r\nend",
                   {"run", ".", "--do", "leap leap"});
    EXPECT_EQ(result.status, 0);
    EXPECT_TRUE(says(result.out, "won"));
    EXPECT_TRUE(says(result.err, "game.lua:3: oops\n"));
}

TEST_F(LuaGame, AnErrorAtLoadStopsEveryCommand) {
    for (const char* command : {"run", "check", "play"}) {
        const Result syntax = curio_with("\nfunction leap(", {command, "."});
        EXPECT_EQ(syntax.status, 2);
        EXPECT_TRUE(says(syntax.err, "game.lua:2: "));
        EXPECT_TRUE(
            says(curio_with("function leep() end", {command, "."}).err,
                 "game.toml:3:24: no script defines a function \"leap\". Did you mean \"leep\"?"));
    }
}

TEST_F(LuaGame, ANewGameHasTheAnnotations) {
    ASSERT_EQ(run_curio({"new", folder_ / "new"}).status, 0);
    EXPECT_TRUE(says(read_file(folder_ / "new/curio.d.lua"), "function curio.spawn("));
    EXPECT_TRUE(says(read_file(folder_ / "new/.luarc.json"), "Lua 5.4"));
}

} // namespace
} // namespace curio::test
