// Generated levels in game.toml, as `gen` prints them and `run` plays them.
#include "dungeon/text_map.hpp"
#include "support/errors.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace curio::test {
namespace {

const std::string bestiary = R"(
[things]
rat = { kind = "monster", sprite = "thing.png" }
ogre = { kind = "monster", sprite = "thing.png" }
statue = { sprite = "thing.png" }
[legend]
r = { thing = "rat" }
O = { thing = "ogre" }
S = { thing = "statue", solid = true }
[spawns.beasts]
density = 30
things = { rat = { depths = [1, 2] }, ogre = { weight = 2, depths = [3, 9] } }
[spawns.scenery]
things.statue = 1
)";

class GeneratedGame : public testing::Test {
protected:
    void write_game(const std::string& toml) {
        write_file(folder_ / "game.toml", toml);
        write_file(folder_ / "thing.png", read_file(source_path("assets/builtin/art/key.png")));
    }

    Result curio(const std::string& command, std::vector<std::string> flags = {}) {
        flags.insert(flags.begin(), {command, "."});
        return run_curio(flags, folder_.root().string());
    }

    Scratch folder_;
};

/// The words that walk from the start to the exit of a level with no doors or monsters.
std::string way_out(const std::string& text) {
    const dungeon::Level level = dungeon::read_text_map(text, "level");
    Grid<std::string> ways(level.cells.size());
    std::vector<Point> queue{level.start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point at = queue[next];
        if (text[static_cast<std::size_t>(at.y * (ways.width() + 1) + at.x)] == '>') {
            return ways[at];
        }
        for (Facing way : facings) {
            if (const Point to = at + step(way); !level.solid(to) && ways[to].empty()) {
                ways[to] = ways[at] + std::string(name_of(way)) + " ";
                queue.push_back(to);
            }
        }
    }
    return "";
}

TEST_F(GeneratedGame, IsWonByWalkingDownEveryFloorThatGenPrints) {
    write_game("[levels.pit.generate]\nsize = [30, 20]\nfloors = 3\ndoors = 0\nspawns = []\n");
    std::string words;
    std::set<std::string> floors;
    for (const std::string level : {"pit-1", "pit-2", "pit-3"}) {
        const std::string text = curio("gen", {"--level", level, "--seed", "9"}).out;
        floors.insert(text);
        words += way_out(text);
        const auto state =
            nlohmann::json::parse(curio("run", {"--seed", "9", "--json", "--do", words}).out);
        EXPECT_EQ(state["outcome"], level == "pit-3" ? "won" : "playing");
    }
    EXPECT_EQ(floors.size(), 3U);
}

TEST_F(GeneratedGame, IsStockedByDepthAndPrintedInItsOwnLegend) {
    write_game("[levels.cellar.generate]\nvaults = 0\nfloors = 2\n"
               "[levels.lair.generate]\nvaults = 0\nspawns = [\"beasts\"]\n" +
               bestiary);
    const auto things_on = [&](const std::string& level) {
        const std::string text = curio("gen", {"--level", level}).out;
        std::string found;
        for (char glyph : std::string("rOSm$")) {
            found += text.find(glyph) == text.npos ? "" : std::string(1, glyph);
        }
        return found;
    };
    EXPECT_EQ(things_on("cellar-2"), "rS");
    EXPECT_EQ(things_on("lair"), "O");
}

TEST_F(GeneratedGame, GivesTwoLevelsOfOneRecipeDifferentLayouts) {
    write_game("[levels.east.generate]\ndepth = 1\n[levels.west.generate]\ndepth = 1\n");
    EXPECT_EQ(curio("gen").out, curio("gen", {"--level", "east"}).out);
    EXPECT_NE(curio("gen").out, curio("gen", {"--level", "west"}).out);
}

TEST_F(GeneratedGame, IsBuiltOfItsOwnRoomsAndStaysSoundAmongSolidThings) {
    write_file(folder_ / "rooms.txt", "####'####\n"
                                      "#.......#\n"
                                      "#.......#\n"
                                      "'..SSS..'\n"
                                      "#.......#\n"
                                      "#.......#\n"
                                      "####'####\n");
    write_game("[levels.hall.generate]\ntemplates = \"rooms.txt\"\nlocks = 4\ngates = 1\n" +
               bestiary);
    EXPECT_TRUE(says(curio("gen").out, "..SSS.."));
    EXPECT_EQ(curio("check", {"--seeds", "1..300"}).status, 0);
}

TEST_F(GeneratedGame, TakesChangesFromFlags) {
    write_game("[levels.pit.generate]\n");
    EXPECT_EQ(curio("gen", {"--set", "levels.pit.generate.locks=3"}).out,
              curio("gen", {"--locks", "3"}).out);
    EXPECT_NE(curio("gen").out, curio("gen", {"--locks", "3"}).out);
    EXPECT_TRUE(says(curio("gen", {"--level", "pot"}).err, "no generated level \"pot\""));
}

TEST_F(GeneratedGame, IsRefusedAtTheLineThatIsWrong) {
    write_file(folder_ / "mossy.txt", "##'###\n#....#\n#,...#\n#....#\n######\n");
    const std::pair<std::string, std::string> cases[] = {
        {"size = [20, 20]\nlocks = 40", "game.toml:3:9: 40 locks and gates don't fit in 20x20"},
        {"size = [20, 2]", "game.toml:2:8:"},
        {"style = \"cave\"", "Did you mean \"caves\"?"},
        {"depth = 990\nfloors = 20", "game.toml:3:10: these floors go below depth 999"},
        {"floors = 2\n[levels.pit-2.generate]", "\"pit-2\" is also the name of a floor"},
        {"[levels.pit]\nmap = \"mossy.txt\"", "has both `map` and `generate`"},
        {"spawns = [\"beast\"]\n[spawns.beasts]", "no table \"beast\". Did you mean \"beasts\"?"},
        {"[spawns.a.things]\nmonstre = 1", "no thing \"monstre\". Did you mean \"monster\"?"},
        {"[spawns.a.things]\nkey = 1", "game.toml:3:7: a table can't hold \"key\""},
        {"[spawns.a.things]\nbarrel.depths = [4, 2]", "Write [2, 4]"},
        {"templates = \"mosy.txt\"", "Did you mean \"mossy.txt\"?"},
        {"templates = \"mossy.txt\"", "mossy.txt:3:2: `,` is not in the legend"},
        {"templates = \"mossy.txt\"\n[legend]\n\",\" = { floor = \"moss\" }", "floor \"moss\""}};
    for (const auto& [toml, message] : cases) {
        write_game("[levels.pit.generate]\n" + toml);
        const Result result = curio("run", {"--json"});
        EXPECT_EQ(result.status, 2) << toml;
        EXPECT_TRUE(says(result.err, message));
    }
}

TEST(GeneratedLevels, OfEveryStyleAreSoundOverASweepOfSeeds) {
    const std::string game = source_path("tests/games/four-styles").string();
    const Result result = run_curio({"check", game, "--seeds", "1..1000", "--json"});
    EXPECT_EQ(nlohmann::json::parse(result.out)["ok"], true) << result.out;
}

} // namespace
} // namespace curio::test
