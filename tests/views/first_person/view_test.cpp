// In the default perspective the wall ahead is 192x160 at 64,16, and the horizon is row 88.
#include "views/first_person/view.hpp"

#include "rules/session.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/sketch.hpp"
#include "views/first_person/painted.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size + 1);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    ++allocations;
    const auto line = static_cast<std::size_t>(alignment);
    return std::aligned_alloc(line, (size / line + 1) * line);
}

void operator delete(void* memory, std::align_val_t) noexcept {
    std::free(memory);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace curio::test {
namespace {

struct Shot {
    art::Image image;
    std::optional<int> next_change_ms;
    std::string warnings;
};

Shot shot_of(const Sketch& sketch, const rules::Start& start = {}, const std::string& words = "",
             int clock_ms = 0) {
    rules::Session session(sketch.load(), start);
    session.play(rules::parse_commands(words, "test", session.game()));
    first_person::View view(session.game());
    Shot shot{.next_change_ms = view.draw(session.world(), clock_ms)};
    show(view.screen(), shot.image);
    for (const Problem& warning : view.take_warnings()) {
        shot.warnings += warning.text();
    }
    return shot;
}

art::Image picture_of(const Sketch& sketch, const rules::Start& start = {}) {
    return shot_of(sketch, start).image;
}

art::Color pixel_of(const Sketch& sketch, Point p, const rules::Start& start = {}) {
    return picture_of(sketch, start)[p];
}

const std::string corridor = ".\n.\n.\n@";
const std::string statue = "[legend]\nS = { thing = 'statue' }\n[things.statue.sprite]\n";

TEST(Sprites, ShrinkAndRiseWithDistance) {
    Sketch sketch("S\n.\n.\n@", statue + "image = 'red.png'");
    sketch.paint("red.png", flat(red, {30, 60}));
    EXPECT_EQ(bounds_of(red, picture_of(sketch, {.cell = Point{0, 1}})), (Rect{145, 87, 30, 60}));
    EXPECT_EQ(bounds_of(red, picture_of(sketch, {.cell = Point{0, 2}})), (Rect{151, 87, 18, 36}));
}

TEST(Sprites, AreHiddenByTheWallsBesideThemHoweverWide) {
    Sketch sketch("S\n@", statue + "image = 'red.png'");
    sketch.paint("red.png", flat(red, {400, 60}));
    EXPECT_EQ(bounds_of(red, picture_of(sketch)), (Rect{96, 87, 128, 60}));
    sketch.write("map.txt", "S\n#\n@");
    EXPECT_EQ(count_of(red, picture_of(sketch)), 0);
}

TEST(Sprites, ShowTheSideThatFacesTheCamera) {
    Sketch sketch("@..\n.S.\n...",
                  statue + "image = 'red.png'\nback = 'white.png'\nleft = 'q.png'");
    sketch.paint("red.png", flat(red, {40, 40}));
    sketch.paint("white.png", flat(white, {40, 40}));
    sketch.paint("q.png", quartered({40, 40}));
    const Point lower_left{150, 140};
    EXPECT_EQ(pixel_of(sketch, lower_left, {.cell = Point{1, 2}, .facing = Facing::north}), red);
    EXPECT_EQ(pixel_of(sketch, lower_left, {.cell = Point{1, 0}, .facing = Facing::south}), white);
    // It looks south, which is to the left for a camera that looks west.
    EXPECT_EQ(pixel_of(sketch, lower_left, {.cell = Point{2, 1}, .facing = Facing::west}), blue);
    EXPECT_EQ(pixel_of(sketch, lower_left, {.cell = Point{0, 1}, .facing = Facing::east}), yellow);
}

TEST(Sprites, AskForAFrameOnlyWhileTheirAnimationShows) {
    Sketch sketch("S\n@", statue + "image = 'q.png'\nframes = 2\nframe_ms = 100");
    sketch.paint("q.png", quartered({80, 40}));
    const Shot early = shot_of(sketch, {}, "", 30);
    EXPECT_GT(count_of(red, early.image), 0);
    EXPECT_EQ(count_of(green, early.image), 0);
    EXPECT_EQ(early.next_change_ms, 70);
    EXPECT_EQ(bounds_of(green, shot_of(sketch, {}, "", 130).image), bounds_of(red, early.image));
    sketch.write("map.txt", "S\n#\n@");
    EXPECT_EQ(shot_of(sketch).next_change_ms, std::nullopt);
}

TEST(Decals, KeepTheirPlaceOnFrontsAndReadForwardsOnBothHands) {
    Sketch sketch(" !\n @",
                  "decals.q = { texture = 'q.png', area = [0.25, 0.25, 0.5, 0.5], filter = "
                  "'nearest' }\n[legend]\n'!' = { decal = 'q' }");
    sketch.paint("q.png", quartered());
    EXPECT_EQ(bounds_of(red, picture_of(sketch)), (Rect{112, 56, 48, 40}));
    // A side's decal runs from distance 1.25 to 1.75, where half a cell is 77 and 55 pixels.
    sketch.write("map.txt", "!.\n @");
    art::Image shown = picture_of(sketch);
    EXPECT_EQ(bounds_of(red, shown).x, 83);
    EXPECT_EQ(bounds_of(green, shown).right(), 105);
    sketch.write("map.txt", ".!\n@");
    shown = picture_of(sketch);
    EXPECT_EQ(bounds_of(red, shown).x, 215);
    EXPECT_EQ(bounds_of(green, shown).right(), 237);
}

TEST(Doors, StandInTheirWallAndLeaveAHoleWhenOpen) {
    Sketch sketch(".\n'\n@",
                  "things.door.door = { texture = 'red.png', area = [0.25, 0.25, 0.5, 0.75] }");
    sketch.paint("red.png", flat(red));
    const art::Image closed = picture_of(sketch);
    EXPECT_EQ(bounds_of(red, closed), (Rect{112, 56, 96, 120}));
    EXPECT_EQ((closed[{160, 30}]), grey);
    const art::Image open = shot_of(sketch, {}, "forward").image;
    EXPECT_EQ(count_of(red, open), 0);
    EXPECT_EQ((open[{160, 170}]), Sketch::floor);
    EXPECT_EQ((open[{100, 170}]), grey);

    sketch.write("map.txt", "'.\n @");
    const Rect from_the_side = bounds_of(red, picture_of(sketch));
    EXPECT_EQ(from_the_side.x, 83);
    EXPECT_EQ(from_the_side.right(), 105);
    EXPECT_EQ(from_the_side.bottom(), 158);
}

TEST(Alts, TakeTurnsAlongACorridorSoThatAStepShows) {
    Sketch sketch(corridor, "wall = { texture = 'wall.png', alt = 'red.png' }");
    sketch.paint("red.png", flat(red));
    const art::Image before = picture_of(sketch);
    const art::Image after = picture_of(sketch, {.cell = Point{0, 2}});
    for (int x : {30, 90, 230, 290}) {
        EXPECT_NE((before[{x, 88}]), (after[{x, 88}])) << x;
    }
    EXPECT_NE((before[{30, 88}]), (before[{90, 88}]));
}

TEST(Walls, MayOverhangTheirRectangle) {
    Sketch sketch("@", "wall = { texture = 'red.png', area = [0, -0.05, 1, 1.05] }");
    sketch.paint("red.png", flat(red));
    const art::Image shown = picture_of(sketch);
    EXPECT_EQ((shown[{160, 8}]), red);
    EXPECT_EQ((shown[{160, 7}]), Sketch::ceiling);
    EXPECT_EQ((shown[{160, 176}]), Sketch::floor);
}

TEST(Walls, MayBeDrawnByHandInALayoutOfTheirOwn) {
    std::string toml = "depth = 4\nrects = [[80, 20, 160, 140], [112, 48, 96, 84], [128, 62, 64, "
                       "56], [136, 69, 48, 42], [144, 76, 32, 28]]\n"
                       "[tilesets.t.wall]\npieces = 'w'\n[tilesets.t.wall.layout]\n";
    std::map<std::string, art::Image> pieces;
    const int sides_by_depth[] = {1, 1, 2, 4, 5};
    for (int ahead = 0; ahead <= 4; ++ahead) {
        for (int aside = 1; aside <= sides_by_depth[ahead]; ++aside) {
            toml +=
                fmt::format("side-{}-{} = [{}, {}, 9, 5]\n", ahead, aside, 10 * aside, 20 * ahead);
            pieces[fmt::format("side-{}-{}", ahead, aside)] = flat(red, {9, 5});
        }
        if (ahead > 0) {
            toml += fmt::format("front-{} = [150, 120, 20, 3]\n", ahead);
            pieces[fmt::format("front-{}", ahead)] = flat(blue, {20, 3});
        }
    }
    const std::string open = "...........\n";
    Sketch sketch(open + "#..........\n" + open + open + open + ".....@.....", toml);
    for (const auto& [name, image] : pieces) {
        sketch.paint("w/" + name + ".png", image);
    }
    EXPECT_EQ(sketch.load()->warnings.size(), 0U);
    EXPECT_EQ(bounds_of(red, picture_of(sketch)), (Rect{50, 80, 9, 5}));
    sketch.write("map.txt", open + "......#....\n" + open + open + open + ".....@.....");
    EXPECT_EQ(bounds_of(red, picture_of(sketch)), (Rect{301, 80, 9, 5}));
    EXPECT_EQ(bounds_of(blue, picture_of(sketch)), (Rect{198, 120, 20, 3}));
}

TEST(Grounds, AFinishedPictureIsUsedAsItIs) {
    Sketch sketch("...\n.@.", "floor = 'q.png'\nceiling = { picture = 'half.png' }");
    sketch.paint("q.png", quartered({320, 200}));
    sketch.paint("half.png", quartered({320, 88}));
    for (int y : {0, 1}) {
        const art::Image shown = picture_of(sketch, {.cell = Point{1, y}});
        EXPECT_EQ((shown[{159, 199}]), blue);
        EXPECT_EQ((shown[{160, 199}]), yellow);
        EXPECT_EQ((shown[{160, 0}]), green);
    }
}

TEST(Grounds, AFolderWithOnlyAnAltStillHasAFloor) {
    Sketch sketch("@", "floor = 'pieces'");
    sketch.paint("pieces/floor-alt.png", flat(red, {320, 200}));
    EXPECT_EQ(pixel_of(sketch, {160, 199}), red);
}

TEST(Grounds, ARoadNarrowsOnToTheHorizon) {
    std::string map;
    for (int row = 0; row < 8; ++row) {
        map += "......=......\n";
    }
    Sketch sketch(map + "......@......",
                  "floors.road = 'red.png'\n[legend]\n'=' = { floor = 'road' }");
    sketch.paint("red.png", flat(red));
    const art::Image shown = picture_of(sketch);
    for (int y = 90; y < 176; y += 5) {
        EXPECT_NEAR(count_of(red, cropped(shown, {0, y, 320, 1})), (y + 0.5 - 88) * 192 / 88, 2.5);
    }
}

TEST(Grounds, FollowTheArtistsPatchwork) {
    Sketch sketch("=\n@", "patchwork = 'p.png'\nfloors.road = 'red.png'\n[legend]\n"
                          "'=' = { floor = 'road' }");
    sketch.paint("red.png", flat(red));
    art::Image patchwork({320, 200});
    paste(patchwork, flat(art::Color::rgb(0x010203), {10, 4}), {150, 190});
    sketch.paint("p.png", patchwork);
    sketch.write("p.toml", "[cells]\n'#010203' = [0, 1]");
    EXPECT_EQ(bounds_of(red, cropped(picture_of(sketch), {0, 180, 320, 20})),
              (Rect{150, 10, 10, 4}));

    patchwork[{7, 195}] = art::Color::rgb(0x010204);
    sketch.paint("p.png", patchwork);
    EXPECT_TRUE(
        says(error_from([&] { sketch.load(); }), "p.png: the colour #010204 at pixel 7,195"));
}

const std::string outdoors = "sky = 'sky.png'\nceilings.roof = 'ceiling.png'\n[fog]\ncolor = "
                             "'#f0f0f0'\ndensity = 0.01\n[legend]\n_ = { ceiling = 'roof' }";

TEST(Sky, TurnsWithThePlayerAndGivesWayToARoof) {
    Sketch sketch("...\n.@_\n...", outdoors);
    sketch.paint("sky.png", quartered({1280, 88}));
    EXPECT_EQ(pixel_of(sketch, {160, 30}), red);
    EXPECT_EQ(pixel_of(sketch, {160, 30}, {.facing = Facing::south}), green);
    EXPECT_EQ(pixel_of(sketch, {160, 17}, {.facing = Facing::east}), Sketch::ceiling);
}

TEST(Sky, ALongHallEndsInFogAndOneOutOfSightShowsNothing) {
    Sketch sketch("_\n_\n.\n.\n.\n.\n@", outdoors);
    sketch.paint("sky.png", flat(blue));
    EXPECT_EQ(count_of(white, picture_of(sketch)), 0);
    EXPECT_EQ(bounds_of(white, picture_of(sketch, {.cell = Point{0, 5}})), (Rect{141, 74, 38, 32}));
}

TEST(Fog, ThickensWithDistanceTowardsItsColour) {
    const Sketch sketch(corridor, "[fog]\ncolor = '#0000f0'\ndensity = 0.5");
    for (int cells : {0, 1, 2}) {
        const art::Color wall = pixel_of(sketch, {160, 88}, {.cell = Point{0, cells}});
        const double clear = std::exp(-0.5 * cells);
        EXPECT_NEAR(wall.r, 128 * clear, 4);
        EXPECT_NEAR(wall.b, 240 - 112 * clear, 4);
    }
}

TEST(Fog, DithersInTheColoursOfANamedPalette) {
    Sketch sketch(".\n@", "[screen]\npalette = 'p.hex'\n[fog]\ndensity = 0.7\ndither = true");
    sketch.write("p.hex", "000000\n808080");
    const art::Image shown = picture_of(sketch);
    EXPECT_EQ(colors_of(shown), (std::set<std::uint32_t>{0x000000, 0x808080}));
    // Half of the light gets through to the far wall.
    EXPECT_NEAR(count_of(grey, cropped(shown, {144, 72, 32, 32})), 512, 130);
}

art::Image rainbow(int colors) {
    return make_grid({192, 160}, [&](Point p) {
        return art::Color::rgb(0x800000 + (p.y * 192 + p.x) % colors * 37);
    });
}

TEST(Palette, IsExactUpTo256Colours) {
    Sketch sketch("@", "wall = { texture = 'rainbow.png', alt = 'none' }\n[fog]");
    sketch.paint("rainbow.png", rainbow(254));
    const Shot shot = shot_of(sketch);
    EXPECT_TRUE(cropped(shot.image, {64, 16, 192, 160}) == rainbow(254));
    EXPECT_EQ(shot.warnings, "");
}

TEST(Palette, NamesTheArtThatLosesColours) {
    Sketch sketch("@", "wall = 'rainbow.png'");
    sketch.paint("rainbow.png", rainbow(255));
    const Shot shot = shot_of(sketch);
    EXPECT_TRUE(says(shot.warnings, "so these lose some: rainbow.png. "));
    EXPECT_EQ((shot.image[{160, 199}]), Sketch::floor);
}

TEST(Screen, KeepsItsBorderRoundASmallViewport) {
    Sketch sketch(corridor, "[screen]\nviewport = [8, 6, 176, 120]\nborder = 'red.png'");
    sketch.paint("red.png", flat(red, {320, 200}));
    const art::Image shown = picture_of(sketch);
    EXPECT_EQ(count_of(red, shown), 320 * 200 - 176 * 120);
    EXPECT_TRUE(cropped(shown, {8, 6, 176, 120}) ==
                picture_of(Sketch(corridor, "[screen]\nsize = [176, 120]")));
}

TEST(Expedition, IsDrawnWithNoAllocationAndAsTheLongWayWould) {
    const auto game =
        std::make_shared<game::Game>(game::open_game(source_path("games/expedition").string()));
    for (const game::LevelPlan& plan : game->levels) {
        first_person::View view(*game);
        rules::Session walk(game, {.level = plan.name});
        view.draw(walk.world());
        EXPECT_EQ(view.take_warnings().size(), 0U);
        for (int move = 0; move < 12; ++move) {
            walk.apply(
                rules::Command{move % 3 == 0 ? rules::Verb::turn_left : rules::Verb::forward});
            const std::size_t before = allocations;
            view.draw(walk.world(), 77 * move);
            ASSERT_EQ(allocations, before);
        }
        std::set<Point> taken;
        for (const dungeon::Thing& thing : plan.drawn.things) {
            taken.insert(thing.at);
        }
        for (Point cell : points(plan.drawn.cells.size())) {
            for (int way = 0; way < 4 && !plan.drawn.solid(cell) && !taken.contains(cell); ++way) {
                const rules::Session session(game, {1, plan.name, cell, facings[way]});
                ASSERT_TRUE(painted(view.scenery(), session.world(), true, 0) ==
                            painted(view.scenery(), session.world(), false, 255))
                    << cell.x << "," << cell.y;
            }
        }
    }
}

} // namespace
} // namespace curio::test
