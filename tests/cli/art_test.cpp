// `curio new`, `run`, `shot`, `bake` and `keys`, as an artist uses them.
#include "support/artist.hpp"

#include <nlohmann/json.hpp>

namespace curio::test {
namespace {

TEST_F(Artist, ANewGameIsSoundAndShowsItsOwnArt) {
    succeed({"new", "mine"});
    succeed({"check", "mine"});
    const auto state = nlohmann::json::parse(curio({"run", "mine", "--json"}).out);
    EXPECT_EQ(state["outcome"], "playing");
    paint("mine/art/floor.png", flat(red));
    EXPECT_EQ((shot({}, "mine")[{160, 199}]), red);
    refuse({"new", "mine"}, "not an empty folder");
}

TEST_F(Artist, RunWalksABareMap) {
    const auto state =
        nlohmann::json::parse(curio({"run", "map.txt", "--do", "forward east*5", "--json"}).out);
    EXPECT_EQ(state["player"]["x"], 2);
    EXPECT_EQ(state["player"]["y"], 1);
    EXPECT_EQ(state["player"]["facing"], "east");
    refuse({"run", "mpa.txt"}, "Did you mean \"map.txt\"?");
}

TEST_F(Artist, AShotIsTheScreenOrTheViewportAlone) {
    const std::string small = "screen.viewport=8,8,176,120";
    EXPECT_EQ(shot({"--set", small}).size(), (Size{176, 120}));
    EXPECT_TRUE(shot({"--scale", "2"}) == resized(shot({}), {640, 400}));
    succeed({"shot", "map.txt", "--set", small, "-o", "all.png"});
    EXPECT_EQ(picture("all.png").size(), (Size{320, 200}));
    refuse({"shot", "map.txt", "--wall", "brik.png", "-o", "none.png"},
           "Did you mean \"brick.png\"?");
    EXPECT_FALSE(exists("none.png"));
}

TEST_F(Artist, ABakedFolderAndItsAtlasShowWhatTheTextureDoes) {
    bake();
    const art::Image wanted = shot({"--wall", "brick.png"});
    EXPECT_TRUE(shot({"--wall", "out"}) == wanted);
    EXPECT_TRUE(shot({"--atlas", "out/atlas.json"}) == wanted);
    succeed({"bake", "brick.png", "--as", "floor", "-o", "out"});
    succeed({"bake", "brick.png", "--as", "ceiling", "-o", "out"});
    EXPECT_TRUE(shot({"--atlas", "out/atlas.json", "--set",
                      "tilesets.default.patchwork=out/patchwork.png"}) ==
                shot({"--wall", "brick.png", "--floor", "brick.png", "--ceiling", "brick.png"}));
}

TEST_F(Artist, EachPieceIsOnTheSheetWithClearPixelsAllRound) {
    bake();
    const art::Image sheet = picture("out/sheet.png");
    const auto records = manifest().records;
    EXPECT_EQ(records.size(), 32U);
    for (const auto& [id, record] : records) {
        const Rect rect = record.on_sheet;
        art::Image padded({rect.width + 4, rect.height + 4});
        paste(padded, picture("out/" + name_of(id) + ".png"), {2, 2});
        EXPECT_TRUE(cropped(sheet, Rect::of(rect.corner() - Point{2, 2}, padded.size())) == padded)
            << name_of(id);
    }
}

TEST_F(Artist, ARepaintedFileIsUsedAndSurvivesAnyNumberOfBakes) {
    bake();
    paint("out/front-1.png", flat(white, {192, 160}));
    std::filesystem::remove(folder_ / "out/front-1-alt.png");
    EXPECT_EQ(wall_ahead(), white);
    EXPECT_EQ((shot({"--wall", "out", "--at", "1,0"})[{100, 50}]), white);
    paint("brick.png", flat(grey));
    bake();
    EXPECT_TRUE(says(curio({"bake", "brick.png", "-o", "out"}).out, "Kept your own: front-1."));
    EXPECT_TRUE(picture("out/front-1.png") == flat(white, {192, 160}));
    EXPECT_TRUE(picture("out/front-2.png") == flat(grey, {96, 80}));
}

TEST_F(Artist, APieceRepaintedOnTheSheetIsUsedAndKept) {
    bake();
    repaint_on_sheet("front-1", white);
    repaint_on_sheet("front-1-alt", white);
    EXPECT_EQ(wall_ahead(), white);
    EXPECT_EQ(wall_ahead("--atlas", "out/atlas.json"), white);
    bake();
    EXPECT_TRUE(picture("out/front-1.png") == flat(white, {192, 160}));
    repaint_on_sheet("front-1", red);
    paint("out/front-1.png", flat(blue, {192, 160}));
    refuse({"bake", "brick.png", "-o", "out"}, "repainted both here and on sheet.png");
}

TEST_F(Artist, APieceDrawnBeforeAnyBakeIsKept) {
    paint("out/front-1.png", flat(white, {192, 160}));
    bake();
    EXPECT_TRUE(picture("out/front-1.png") == flat(white, {192, 160}));
    paint("out/front-1.png", flat(white, {190, 160}));
    refuse({"shot", "map.txt", "--wall", "out", "-o", "x.png"}, "must be 192x160");
}

TEST_F(Artist, ABakeFollowsThePerspectiveTheAreaAndThePalette) {
    write_file(folder_ / "p.hex", "ff0000\n0000ff\n");
    succeed({"bake", "brick.png", "--as", "decal", "--area", ".25,.25,.5,.5", "--palette", "p.hex",
             "--set", "tilesets.default.rects=[[60,20,200,120]]", "-o", "out"});
    EXPECT_EQ(picture("out/front-1.png").size(), (Size{100, 60}));
    EXPECT_EQ(colors_of(picture("out/sheet.png")), (std::set<std::uint32_t>{0xff0000, 0x0000ff}));
    EXPECT_TRUE(exists("out/side-1-1-right.png"));
    EXPECT_FALSE(exists("out/front-1-alt.png"));
}

TEST_F(Artist, TheVersion1SamplesStillShowTheirArt) {
    const std::string game = source_path("tests/samples/version-1/game").string();
    const art::Image shown = shot({}, game);
    for (art::Color color : {red, green, blue, yellow, grey}) {
        EXPECT_GT(count_of(color, shown), 0) << color;
    }
    const art::Image from_atlas = shot({"--atlas", game + "/art/wall/atlas.json"});
    EXPECT_EQ(from_atlas.size(), (Size{64, 40}));
    EXPECT_EQ((from_atlas[{0, 20}]), red);
}

TEST(Reference, IsWhatCurioKeysPrints) {
    EXPECT_TRUE(read_file(source_path("docs/reference.md")) == run_curio({"keys"}).out)
        << "Run: build/curio keys > docs/reference.md";
}

} // namespace
} // namespace curio::test
