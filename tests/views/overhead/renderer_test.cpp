// The passes, by their pixels.
#include "base/disk.hpp"
#include "base/random.hpp"
#include "formats/luts.hpp"
#include "support/paths.hpp"
#include "views/overhead/studio.hpp"

#include <cmath>

namespace curio::test {
namespace {

using art::Color;
using art::Image;
using overhead::Vec3;

constexpr Color magenta = Color::rgb(0xff00ff);
constexpr Color cyan = Color::rgb(0x00ffff);
constexpr Color black = Color::rgb(0);
constexpr Point middle{15, 15};
const Rows open_floor = hall(31, {{middle, '@'}});

TEST(Silhouette, ShowsExactlyWhatAWallHidesInItsSidesColour) {
    const std::map<Point, char> figures{{middle, '@'}, {{11, 15}, 'm'}};
    std::map<Point, char> walled = figures;
    walled.insert({{{16, 16}, '#'}, {{12, 16}, '#'}});
    const Image whole = Studio(hall(31, figures)).picture();
    const Image off = Studio(hall(31, walled), {"overhead.silhouette=false"}).picture();
    const Image on = Studio(hall(31, walled)).picture();
    for (const Point p : points(on.size())) {
        const bool hidden = off[p].b > 150 && off[p].r == 0;
        const Color wanted = hidden && whole[p].r > 200                      ? magenta
                             : hidden && whole[p].g > 200 && whole[p].r == 0 ? cyan
                                                                             : off[p];
        ASSERT_EQ(on[p], wanted) << p.x << "," << p.y;
    }
    EXPECT_GT(count_of(magenta, on), 20);
    EXPECT_GT(count_of(cyan, on), 20);
}

TEST(Silhouette, IsNotSetOffByOtherCharactersTheFloorOrAWallBehind) {
    Studio studio(hall(31, {{middle, '@'}, {{16, 16}, 'm'}, {{14, 15}, '#'}, {{15, 14}, '#'}}));
    studio.picture();
    overhead::Scene scene = *studio.scene;
    for (overhead::Item& item : scene.items) {
        // A giant, who hides the player and stands knee-deep in the floor.
        if (item.role == overhead::Role::monster) {
            item.matrix.values[5] *= 3;
            item.matrix.values[13] -= 0.5F;
        }
    }
    const Image on = studio.draw(scene);
    studio.outlook().silhouette = false;
    EXPECT_EQ(on, studio.draw(scene));
}

TEST(Silhouette, IsNotSetOffByAModelsOwnLimbs) {
    Studio studio(open_floor,
                  {"player.model=" + source_path("games/library/models/librarian.glb").string(),
                   "overhead.camera.cells=3"});
    for (int turn = 0; turn < 4; ++turn) {
        studio.play("turn-left").outlook().silhouette = true;
        const Image on = studio.picture(500);
        studio.outlook().silhouette = false;
        EXPECT_EQ(on, studio.picture());
        EXPECT_LT(count_of(grey, on), 320 * 180 - 500);
    }
}

TEST(Dithering, DissolvesOnlyTheWallInFrontOfThePlayer) {
    Studio studio(hall(31, {{middle, '@'}, {{16, 16}, '#'}, {{14, 14}, '#'}, {{19, 15}, '#'}}),
                  {"overhead.silhouette=false"});
    const Image solid = studio.picture();
    studio.outlook().dither_walls = true;
    const Image dithered = studio.picture();
    const Point feet = studio.pixel(middle, 0.15F);
    EXPECT_EQ(solid[feet].r, 0);
    EXPECT_GT(dithered[feet].r, 200);
    for (const Point kept : {studio.pixel({14, 14}, 1), studio.pixel({19, 15}, 1)}) {
        const Rect patch{kept.x - 2, kept.y - 2, 4, 4};
        EXPECT_EQ(cropped(dithered, patch), cropped(solid, patch));
    }
}

TEST(Fog, RisesWithDistanceAndDensityTowardsItsColour) {
    Studio studio(open_floor, {"fog.density=0.5", "fog.color=#ff0000"});
    const Image thin = studio.picture();
    studio.outlook().fog.density = 1.5F;
    const Image thick = studio.picture();
    EXPECT_EQ(thin[studio.pixel({16, 16})], grey);
    int nearer = grey.r;
    for (int steps = 1; steps <= 4; ++steps) {
        const Point at = studio.pixel(middle - Point{steps, steps}) + Point{12, 0};
        EXPECT_GT(thin[at].r, nearer) << steps;
        EXPECT_GT(thick[at].r, thin[at].r) << steps;
        EXPECT_NEAR(thin[at].g, 255 - thin[at].r, 2) << steps;
        nearer = thin[at].r;
    }
}

TEST(Fog, ThickensBelowItsHeight) {
    Studio studio(hall(31, {{middle, '@'}, {{13, 15}, '#'}}),
                  {"overhead.height_fog={color='#ff0000',density=2,top=0.5}"});
    const Image image = studio.picture();
    const Color wanted = art::mix(grey, Color::rgb(0xff0000), 1 - std::exp(-2 * 0.5));
    const Color floor = image[studio.pixel({17, 15})];
    EXPECT_NEAR(floor.r, wanted.r, 2);
    EXPECT_NEAR(floor.g, wanted.g, 2);
    EXPECT_EQ(image[studio.pixel({13, 15}, 1)].r, 0);
}

TEST(Sun, CastsShadowsThatFollowWhatMoves) {
    Studio studio(hall(31, {{middle, '@'}, {{12, 14}, '#'}}),
                  {"overhead.ambient.strength=0.25", "overhead.camera.yaw=0",
                   "overhead.sun={color='#ffffff',strength=1,from=180,height=20}"});
    studio.quality = game::Quality::medium;
    const int shaded = grey.r / 4;
    const double lit = grey.r * (0.25 + std::sin(overhead::radians(20)));
    const Image before = studio.picture();
    EXPECT_NEAR(before[studio.pixel({12, 12})].r, shaded, 1);
    EXPECT_NEAR(before[studio.pixel({12, 10})].r, lit, 2);
    EXPECT_NEAR(before[studio.pixel({15, 13})].r, shaded, 1);
    const Image after = studio.play("east").picture(1000);
    EXPECT_NEAR(after[studio.pixel({15, 13})].r, lit, 2);
    EXPECT_NEAR(after[studio.pixel({16, 13})].r, shaded, 1);
    EXPECT_NEAR(after[studio.pixel({12, 12})].r, shaded, 1);
    studio.outlook().sun.shadows = false;
    EXPECT_NEAR(studio.picture()[studio.pixel({12, 12})].r, lit, 2);
}

TEST(Lamps, AddUpOnEveryPixelAsTheManualSays) {
    Studio studio(open_floor, {"overhead.ambient.strength=0"});
    studio.picture();
    overhead::Scene scene = *studio.scene;
    std::erase_if(scene.items,
                  [](const auto& item) { return item.role != overhead::Role::ground; });
    scene.lamps.clear();
    Random random(1);
    const auto up_to = [&](float most) { return most * float(random.below(1000)) / 1000; };
    for (int i = 0; i < 64; ++i) {
        scene.lamps.push_back({{8 + up_to(15), 0.3F + up_to(1), 8 + up_to(15)},
                               {up_to(0.6F), up_to(0.6F), up_to(0.6F)},
                               1 + up_to(3)});
    }
    const Image wanted = make_grid(Studio::size, [&](Point p) {
        Vec3 sum;
        for (const overhead::Lamp& lamp : scene.lamps) {
            const Vec3 way = lamp.at - scene.camera.point_at(p, Studio::size, 0);
            const float near = std::max(0.0F, 1 - dot(way, way) / (lamp.radius * lamp.radius));
            sum = sum + lamp.color * (near * near * (0.3F + 0.7F * art::unit(way).y));
        }
        sum = sum * (grey.r / 255.0F);
        return Color{art::byte_of(sum.x), art::byte_of(sum.y), art::byte_of(sum.z), 255};
    });
    EXPECT_GT(colors_of(wanted).size(), 5000U);
    EXPECT_LE(difference_of(studio.draw(scene), wanted), 2);
}

TEST(Emission, ShowsInTheDarkWithAHalo) {
    Studio studio(hall(31, {{middle, '@'}, {{12, 15}, 'g'}}), {"overhead.ambient.strength=0"});
    const Image plain = studio.picture();
    EXPECT_EQ(colors_of(plain), (std::set{black.packed(), green.packed()}));
    const Rect body = bounds_of(green, plain);
    studio.quality = game::Quality::medium;
    const Image glowing = studio.picture();
    EXPECT_GT((glowing[{body.right() + 1, body.y + body.height / 2}].g), 30);
    EXPECT_EQ((glowing[{body.right() + 30, body.y}]), black);
}

/// Clear but for one dot.
std::string dot_of(Color color, Point at) {
    Image image({400, 400});
    paste(image, flat(color), at);
    return formats::write_png(image);
}

TEST(Parallax, EachLayerShiftsByItsDepthAndItsDrift) {
    Texts files{{"near.png", dot_of(red, {40, 350})}, {"far.png", dot_of(white, {80, 340})}};
    files["game.toml"] = "include = 'layers.toml'\n";
    files["layers.toml"] =
        "[overhead.parallax]\nnear = { image = 'near.png', depth = 2, scale = 2 }\n"
        "far = { image = 'far.png', depth = 5, scale = 2, drift = [0, 3] }";
    // Each layer is then pixel for pixel, with 20 pixels to a cell.
    Studio studio({"@" + std::string(30, '.')}, {"overhead.camera.yaw=0"}, files);
    const auto dots = [&] {
        studio.picture(0);
        overhead::Scene bare = *studio.scene;
        bare.items.clear();
        const Image image = studio.draw(bare);
        return std::pair{bounds_of(red, image).corner(), bounds_of(white, image).corner()};
    };
    const auto [near, far] = dots();
    ASSERT_NE(near, Point{});
    ASSERT_NE(far, Point{});
    studio.play("east*2").clock_ms += 2000;
    const auto [near_after, far_after] = dots();
    EXPECT_EQ(near_after - near, (Point{-40 / 2, 0}));
    EXPECT_EQ(far_after - far, (Point{-40 / 5, 6}));
}

TEST(Parallax, TakesAnyNumberOfLayersFromFarToNear) {
    std::string layers = "[overhead.parallax]\n";
    Color wanted = black;
    for (int i = 0; i < 6; ++i) {
        const Color tint = i % 2 == 0 ? magenta : cyan;
        layers += std::string(1, char('z' - i)) +
                  " = { image = 'w.png', opacity = 0.4, depth = " + std::to_string(9 - i) +
                  ", tint = '" + art::to_hex(tint) + "' }\n";
        wanted = art::mix(wanted, tint, 0.4);
    }
    Studio studio({"@"}, {},
                  {{"game.toml", "include = 'layers.toml'\n"},
                   {"w.png", formats::write_png(flat(Color::rgb(0xffffff)))},
                   {"layers.toml", layers}});
    EXPECT_LE(difference_of(cropped(studio.picture(), {0, 0, 8, 8}), flat(wanted)), 2);
}

TEST(Parallax, TilesWithoutSeamsAllRoundTheLevelAndNeverOverIt) {
    Studio studio({"...", ".@.", "..."}, {},
                  {{"game.toml", "include = 'layers.toml'\n"},
                   {"sky.png", formats::write_png(flat(white, {7, 5}))},
                   {"layers.toml", "[overhead.parallax.sky]\nimage = 'sky.png'\nscale = 1.3\n"
                                   "drift = [7, 3]\ntint = '#ff0000'"}});
    const Image tinted = studio.picture(12345);
    studio.outlook().parallax["sky"].opacity = 0;
    const Image without = studio.picture();
    EXPECT_GT(count_of(black, without), 30000);
    EXPECT_EQ(tinted, make_grid(without.size(),
                                [&](Point p) { return without[p] == black ? red : without[p]; }));
}

art::Lut cube_of(Color (*change)(Color)) {
    art::Lut lut{.cube = {.side = 18}};
    for (int i = 0; i < 18 * 18 * 18; ++i) {
        const auto step = [](int index) { return std::uint8_t(index % 18 * 15); };
        lut.cube.entries.push_back(
            art::rgb_of(change({step(i), step(i / 18), step(i / 324), 255})));
    }
    return lut;
}

Color unchanged(Color color) {
    return color;
}

Color moody(Color color) {
    return {std::uint8_t(color.g * color.g / 255), std::uint8_t(255 - color.b),
            std::uint8_t((color.r * 3 + color.g) / 4), 255};
}

/// Puts a picture through the grading pass alone.
Image graded_on_gpu(const Image& image, const game::GradeBlend& grade) {
    overhead::Targets targets;
    targets.resize(image.size());
    glBindTexture(GL_TEXTURE_2D, targets.lit.object.name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width(), image.height(), GL_RGBA,
                    GL_UNSIGNED_BYTE, image.data());
    overhead::Scene scene{.grade = grade};
    scene.camera.size = image.size();
    return flipped(overhead::GradePass().draw(scene, targets).read(), false, true);
}

TEST(Grade, MatchesTheProcessorsAndANeutralOneChangesNoPixel) {
    const auto context = platform::GlContext::shared(false);
    Random random(1);
    const Image noise =
        make_grid({512, 256}, [&](Point) { return Color::rgb(std::uint32_t(random.next())); });
    const game::Grade neutral{std::make_shared<art::Lut>(cube_of(unchanged))};
    const game::Grade strong{std::make_shared<art::Lut>(cube_of(moody))};
    EXPECT_EQ(difference_of(graded_on_gpu(noise, {.to = neutral}), noise), 0);
    EXPECT_LE(difference_of(graded_on_gpu(noise, {.to = strong}), art::graded(noise, *strong.lut)),
              1);
    const game::GradeBlend blend{strong, {neutral.lut, 0.5}, 0.3};
    EXPECT_LE(difference_of(graded_on_gpu(noise, blend),
                            make_grid(noise.size(), [&](Point p) { return blend(noise[p]); })),
              1);
}

TEST(Grade, MatchesTheProcessorsForEveryLutOfTheCorpus) {
    CURIO_NEEDS_CORPUS();
    const auto context = platform::GlContext::shared(false);
    const Image probe = formats::read_png(read_file(corpus_path("lut/probe.png")), "probe.png");
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_path("lut"))) {
        const std::string file = entry.path().string();
        if (file.ends_with(".cube") ||
            (file.ends_with(".png") && file.find("expected") == file.npos &&
             !file.ends_with("probe.png"))) {
            const game::Grade grade{
                std::make_shared<art::Lut>(formats::read_lut(read_file(file), file))};
            EXPECT_LE(
                difference_of(graded_on_gpu(probe, {.to = grade}), art::graded(probe, *grade.lut)),
                file.find("neutral") != file.npos ? 0 : 1)
                << file;
            ++count;
        }
    }
    EXPECT_GE(count, 10);
}

TEST(Grade, BlendsFromOneLevelToTheNext) {
    Studio studio(hall(31, {{middle, '@'}, {{16, 15}, '>'}}), {},
                  {{"game.toml", "include = 'more.toml'\n"},
                   {"dark.cube", "LUT_1D_SIZE 2\n0 0 0\n0 0 0\n"},
                   {"more.toml", "[levels.next]\nmap = 'here.txt'\n"
                                 "grade = { lut = 'dark.cube', blend_ms = 1000 }"}});
    const Point floor{20, 20};
    EXPECT_EQ(studio.picture()[floor], grey);
    EXPECT_EQ(studio.play("east").picture(16)[floor], grey);
    EXPECT_EQ(studio.picture(250)[floor].r, 96);
    EXPECT_EQ(studio.picture(750)[floor], black);
}

TEST(Level, TakesNoMoreDrawCallsOrTrianglesForBeingLarge) {
    const auto tally = [](int side) {
        std::map<Point, char> things;
        for (const Point cell : points(Size{side, side})) {
            if (cell.x % 2 == 0 && cell.y % 2 == 0) {
                things[cell] = "#0#$"[(cell.x / 2 + cell.y / 2) % 4];
            }
        }
        things[{25, 25}] = '@';
        Studio studio(hall(side, things), {"overhead.sun.strength=1"});
        studio.quality = game::Quality::medium;
        studio.picture();
        return studio.renderer.targets.tally;
    };
    const overhead::Tally small = tally(50);
    const overhead::Tally large = tally(400);
    EXPECT_LT(small.draw_calls, 20);
    EXPECT_EQ(large.draw_calls, small.draw_calls);
    EXPECT_EQ(large.triangles, small.triangles);
}

TEST(Renderer, DrawsTheGamesAtEveryQualityAndEveryLayerWithNoError) {
    for (const char* name : {"games/library", "games/expedition"}) {
        Studio studio(game::open_game(source_path(name).string()));
        std::set<std::string> seen;
        for (const auto quality :
             {game::Quality::low, game::Quality::high, game::Quality::medium}) {
            studio.quality = quality;
            seen.insert(art::fingerprint(studio.picture()));
        }
        for (std::size_t layer = 1; layer < overhead::showing_names.size(); ++layer) {
            studio.renderer.showing = static_cast<overhead::Showing>(layer);
            seen.insert(art::fingerprint(studio.picture()));
        }
        EXPECT_EQ(seen.size(), 8U) << name;
    }
}

} // namespace
} // namespace curio::test
