#include "game/load.hpp"

#include "base/disk.hpp"
#include "base/text.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/sketch.hpp"

namespace curio::game {
namespace {

using namespace test;

std::string error_of(const Sketch& sketch, const std::vector<std::string>& overrides = {}) {
    return error_from([&] { sketch.load(overrides); });
}

TEST(Load, SaysWhereAMistakeIsAndWhatWasMeant) {
    // The sketch's own lines are 1 to 4.
    const std::pair<std::string, std::string> cases[] = {
        {"wall = 'wal.png'", "game.toml:5:8: no file \"wal.png\" for the wall of tileset \"t\". "
                             "Did you mean \"wall.png\"?"},
        {"  dpeth = 3", "game.toml:5:3: no key \"tilesets.t.dpeth\". Did you mean "
                        "\"tilesets.t.depth\"?"},
        {"density = 1", "Did you mean \"fog.density\"? A key belongs to the [heading] above it."},
        {"depth = 13", "game.toml:5:9: tilesets.t.depth must be a whole number from 1 to 12."},
        {"depth = '3'", "from 1 to 12, not the text \"3\"."},
        {"depth\u00a0= 3", "no-break space"},
        {"wall = wall.png", "Text needs \"quotes\""},
        {"wall = { texture = 'wall.png', alt = 'flipx' }", "Did you mean \"flip-x\"?"},
        {"horizon = 3", "game.toml:5:11: the horizon is at row 3"},
        {"[legend]\nx = { thing = 'barel' }", "game.toml:6:15: no thing \"barel\". Did you mean"},
        {"[screen]\nborder = 'wall.png'", "is 8x8, and must be the size of the screen, 320x200"},
        {"[things.x]\nsprite = { image = 'wall.png', frames = 3 }", "is not 3 equal frames"}};
    for (const auto& [toml, message] : cases) {
        EXPECT_TRUE(says(error_of(Sketch("@", toml)), message));
    }
}

TEST(Load, ReportsEveryMistakeAtOnce) {
    const std::string errors = error_of(Sketch("@?", "wall = 'a.png'\nfloor = 'b.png'\ndepth = 0"));
    for (const char* place :
         {"game.toml:5:8:", "game.toml:6:9:", "game.toml:7:9:", "map.txt:1:2:"}) {
        EXPECT_TRUE(says(errors, place));
    }
}

TEST(Load, ChecksALevelsDetailsAgainstItsMap) {
    Sketch sketch("#@");
    sketch.write("map.toml", "[decals]\n'1,0' = { west = 'torch' }\n'0,0' = { east = 'tourch' }\n"
                             "'5,5' = { east = 'torch' }");
    EXPECT_TRUE(says(error_of(sketch), "map.toml:2:9: cell 1,0 has no wall"));
    EXPECT_TRUE(
        says(error_of(sketch), "map.toml:3:18: tileset \"t\" has no decal \"tourch\". Did"));
    EXPECT_TRUE(says(error_of(sketch), "\"5,5\" is not a cell of the map"));
}

TEST(Load, RefusesAFileFromANewerCurio) {
    Sketch sketch("@");
    sketch.write("map.toml", "version = 2");
    EXPECT_TRUE(says(error_of(sketch), "map.toml: this file is version 2"));
}

TEST(Pieces, OneOfTheWrongSizeIsToldTheRightOne) {
    Sketch sketch("@", "wall = 'w'");
    sketch.paint("w/front-2.png", flat(red, {96, 81}));
    EXPECT_TRUE(
        says(error_of(sketch), "w/front-2.png: the piece front-2 is 96x81, and must be 96x80"));
}

TEST(Pieces, AWallNeedsAFrontAndMakesTheRestFromIt) {
    Sketch sketch("@", "wall = 'w'");
    sketch.paint("w/side-0-1.png", flat(red, {320, 200}));
    EXPECT_TRUE(says(error_of(sketch), "such as front-1.png"));
    sketch.paint("w/front-1.png", flat(red, {192, 160}));
    sketch.paint("w/frnot-2.png", flat(red, {96, 80}));
    const std::vector<Problem> warnings = sketch.load()->warnings;
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_TRUE(says(warnings[0].text(), "Did you mean \"front-2.png\"?"));
    EXPECT_TRUE(says(warnings[1].text(), "no front-2.png, front-3.png"));
}

TEST(Include, MergesFilesButNotTwoValuesOfOneKey) {
    Sketch sketch("@");
    sketch.write("game.toml", "include = ['a.toml']\n[fog]\ndensity = 0.5");
    sketch.write("a.toml", "fog.start = 2\nlevels.one.map = 'map.txt'");
    const raster::Fog fog = sketch.load()->levels.front().fog;
    EXPECT_EQ(fog.density, 0.5);
    EXPECT_EQ(fog.start, 2);
    sketch.append("a.toml", "\nfog.density = 1");
    EXPECT_TRUE(says(error_of(sketch), "a.toml:3:15: `density` is already set at game.toml:3"));
    sketch.write("a.toml", "include = ['game.toml']");
    EXPECT_TRUE(says(error_of(sketch), "\"game.toml\" is included twice"));
}

TEST(Overrides, WinOverALevelsOwnValueAndNeedNoQuotes) {
    const Sketch sketch("@", "[levels.one.fog]\ndensity = 2\nstart = 3");
    const auto game =
        sketch.load({"fog.density=.25", "fog.color=102030", "fog.dither=True",
                     "screen.size=160x100", "title=1.5", "tilesets.default.wall.area=0,-.5,1,1.5"});
    const raster::Fog fog = game->levels.front().fog;
    EXPECT_EQ(fog.density, 0.25);
    EXPECT_EQ(fog.start, 3);
    EXPECT_EQ(fog.color, art::Color::rgb(0x102030));
    EXPECT_TRUE(fog.dither);
    EXPECT_EQ(game->screen.viewport, (Rect{0, 0, 160, 100}));
    EXPECT_EQ(game->title, "1.5");
    EXPECT_EQ(game->tilesets.at("t").walls.at("").area, (raster::Area{0, -0.5, 1, 1.5}));
}

TEST(Overrides, AreCheckedLikeTheFile) {
    for (const auto& [assignment, message] :
         {std::pair{"fog.densty=1", "--set: no key \"fog.densty\". Did you mean \"fog.density\"?"},
          {"fog.density=0,5", "must be a number from 0 to 10"},
          {"fog.density=nan", "must be a number from 0 to 10"},
          {"fog.density", "Write KEY=VALUE"},
          {"=3", "is not a key"},
          {"movement=free", "free movement can't take turns"},
          {"controls.use=spcae", "Did you mean \"space\"?"},
          {"include=more.toml", "Put it in game.toml"}}) {
        EXPECT_TRUE(says(error_of(Sketch("@"), {assignment}), message));
    }
}

TEST(Paths, StayInTheGamesFolderExceptOnTheCommandLine) {
    const Scratch scratch;
    write_file(scratch / "outside.png", formats::write_png(flat(red)));
    write_file(scratch / "game/map.txt", "@");
    std::filesystem::create_symlink(scratch / "outside.png", scratch / "game/link.png");
    for (const std::string& path :
         {std::string("../outside.png"), scratch / "outside.png", std::string("link.png")}) {
        write_file(scratch / "game/game.toml",
                   "levels.one.map = 'map.txt'\ntilesets.default.wall = '" + path + "'");
        EXPECT_TRUE(
            says(error_from([&] { open_game(scratch / "game"); }), "is outside the game's folder"));
    }
    const Game game = open_game(scratch / "game", {.wall = scratch / "outside.png"});
    EXPECT_TRUE(*game.tilesets.at("default").walls.at("").texture == flat(red));
}

TEST(Load, GivesTheSameGameHoweverItsFilesWereSaved) {
    const std::map<std::string, std::string> files{
        {"game.toml", "levels.one.map = 'map.txt'\nlegend.'=' = { floor = 'road' }\n"
                      "tilesets.default.floors.road = 'road.png'\n"},
        {"map.txt", "####\n#@.#\n#.k\n"},
        {"map.toml", "ground = '''\n\n ==\n'''\n"}};
    const auto level_saved_as = [&](const std::string& before, const std::string& line_end,
                                    const std::string& after, bool wide) {
        const auto saved = std::make_shared<MemoryFiles>();
        saved->contents["road.png"] = formats::write_png(flat(red));
        for (const auto& [name, text] : files) {
            std::string lines = before;
            for (char c : trimmed(text)) {
                lines += c == '\n' ? line_end : std::string{c};
            }
            std::string& bytes = saved->contents[name] = wide ? "\xff\xfe" : "";
            for (char c : lines + after) {
                bytes += wide ? std::string{c, '\0'} : std::string{c};
            }
        }
        return load_game(saved).levels[0].drawn;
    };
    const dungeon::Level plain = level_saved_as("", "\n", "\n", false);
    EXPECT_EQ(plain.surfaces[plain.cell({2, 1}).floor], "road");
    EXPECT_TRUE(level_saved_as("\xef\xbb\xbf", "\r\n", "", false) == plain);
    EXPECT_TRUE(level_saved_as("", "\r\n", "\r\n", true) == plain);
    EXPECT_TRUE(level_saved_as("\n \n", " \t\n", "  \n\n", false) == plain);
}

TEST(Paths, AreTakenAsWindowsAndMacOsSpellThem) {
    const std::pair<std::string, std::string> cases[] = {
        {R"("levels\cellar.txt")", "levels/cellar.txt"},
        {R"("my levels\new\bog.txt")", "my levels/new/bog.txt"},
        {R"("levels\under\tomb.TXT")", "levels/under/tomb.TXT"},
        {R"(".\\levels\\a.txt")", "levels/a.txt"},
        {"'entr\u00e9e/ca\u0301ve.txt'", "entre\u0301e/c\u00e1ve.txt"}};
    for (const auto& [typed, name] : cases) {
        const std::map<std::string, std::string> files{
            {"game.TOML", "levels.one.map = " + typed},
            {name, "@"},
            {with_ending(name, ".TOML"), "facing = 'east'"}};
        EXPECT_EQ(load_game(std::make_shared<MemoryFiles>(files)).levels[0].drawn.facing,
                  Facing::east)
            << typed;
    }
    EXPECT_TRUE(says(error_of(Sketch("@", "[things.sign]\ntext = \"a\\nb\\q\"")),
                     "game.toml:6:8: this is not valid TOML"));
}

TEST(Paths, ThatDifferOnlyInCaseAreToldSo) {
    EXPECT_TRUE(says(error_of(Sketch("@", "wall = 'Wall.png'")), "Only the case differs"));
    Sketch sketch("@");
    sketch.write("Map.toml", "facing = 'east'");
    EXPECT_TRUE(
        says(sketch.load()->warnings.at(0).text(), "Map.toml: warning: this file is not read"));
}

TEST(Load, KnowsATitleAboveAMapEvenIfTheLegendCanSpellIt) {
    EXPECT_TRUE(says(error_of(Sketch("\nThe Crypt\n###\n#@#")),
                     "map.txt:2:1: this line looks like a title"));
    EXPECT_TRUE(
        says(Sketch("A bad dam\n\n#@#").load()->warnings.at(0).text(), "looks like a title"));
    EXPECT_TRUE(Sketch("kmm\n.##\n@##").load()->warnings.empty());
}

TEST(Version1, AGameAndSettingsStillLoad) {
    const Game game =
        open_game(source_path("tests/samples/version-1/game").string(),
                  {.preferences = source_path("tests/samples/version-1/settings.toml").string()});
    EXPECT_EQ(game.warnings.size(), 0U);
    const dungeon::Level& level = game.levels.front().drawn;
    EXPECT_EQ(level.facing, Facing::east);
    EXPECT_EQ(level.surfaces[level.cell({2, 1}).floor], "road");
    EXPECT_EQ(level.decals, (std::vector<dungeon::Decal>{{"plate", {2, 0}, Facing::south}}));
    EXPECT_EQ(level.things.front().facing, Facing::west);

    const Tileset& tileset = game.tilesets.at("plain");
    EXPECT_EQ((tileset.patchwork[{10, 30}]), (raster::Offset{1, -1}));
    const raster::Pieces& repainted = tileset.walls.at("").drawn;
    ASSERT_EQ(repainted.size(), 1U);
    EXPECT_EQ(name_of(repainted.begin()->first), "side-0-1");

    EXPECT_EQ(game.preferences.scale, 2);
    EXPECT_FALSE(game.preferences.transitions);
    EXPECT_EQ(game.preferences.controls.at(Button::pad_y), "forward");
}

TEST(Manual, NamesEveryButton) {
    const std::string page = read_file(source_path("docs/controls.md"));
    for (const std::string& name : button_names()) {
        EXPECT_TRUE(name.size() == 1 || page.find("`" + name + "`") != page.npos) << name;
    }
}

} // namespace
} // namespace curio::game
