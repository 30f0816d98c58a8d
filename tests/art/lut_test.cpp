#include "base/disk.hpp"
#include "base/random.hpp"
#include "formats/images.hpp"
#include "formats/lut_sheet.hpp"
#include "formats/luts.hpp"
#include "formats/png.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"

namespace curio::test {
namespace {

using art::Color;
using art::Image;
using Edit = Color (*)(Color);

Image noise(Size size = {96, 64}) {
    Random random(7);
    return make_grid(size, [&](Point) { return Color::rgb(std::uint32_t(random.next())); });
}

Image edited(const Image& image, Edit edit) {
    return make_grid(image.size(), [&](Point p) { return edit(image[p]); });
}

int largest_gap(const Image& a, const Image& b) {
    int gap = 0;
    for (Point p : points(a.size())) {
        gap = std::max({gap, abs(a[p].r - b[p].r), abs(a[p].g - b[p].g), abs(a[p].b - b[p].b)});
    }
    return gap;
}

art::Lut lut_of(const Image& picture) {
    return formats::read_lut(formats::write_png(picture), "lut.png");
}

std::string refusal_of(const Image& picture) {
    return error_from([&] { lut_of(picture); });
}

Color color_of(double r, double g, double b) {
    const auto byte = [](double v) { return std::uint8_t(std::lround(std::clamp(v, 0.0, 255.0))); };
    return {byte(r), byte(g), byte(b), 255};
}

/// Of a table with 16 steps a side.
Color input_of(int r, int g, int b) {
    return color_of(17 * r, 17 * g, 17 * b);
}

const Edit negative = [](Color c) { return color_of(255 - c.r, 255 - c.g, 255 - c.b); };
const Edit swapped = [](Color c) { return color_of(c.g, c.b, c.r); };
const Edit sepia = [](Color c) {
    const double light = 0.3 * c.r + 0.59 * c.g + 0.11 * c.b;
    return color_of(light, 0.8 * light + 10, 0.5 * light);
};
const Edit solarised = [](Color c) {
    const auto arch = [](double v) { return v * (255 - v) / 128; };
    return color_of(arch(c.r), arch(c.g), arch(c.b));
};

TEST(Luts, OfOtherToolsGiveTheirExpectedPicturesAndSurviveBeingWrittenAsCubes) {
    CURIO_NEEDS_CORPUS();
    const auto image = [](const std::filesystem::path& path) {
        return formats::read_image(read_file(path), path);
    };
    const Image probe = image(corpus_path("lut/probe.png"));
    int tried = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(corpus_path("lut"))) {
        const auto expected = std::filesystem::path(file).replace_extension(".expected.png");
        if (!exists(expected) || file.is_directory()) {
            continue;
        }
        SCOPED_TRACE(file.path());
        const art::Lut lut = formats::read_lut(read_file(file), file.path());
        EXPECT_LE(largest_gap(graded(probe, lut), image(expected)), 1);
        EXPECT_EQ(graded(probe, lut) == probe,
                  says(file.path(), "neutral") || says(file.path(), "Demo"));
        EXPECT_LE(largest_gap(graded(probe, formats::read_cube(formats::write_cube(lut), "a.cube")),
                              image(expected)),
                  1);
        ++tried;
    }
    EXPECT_GE(tried, 14);
}

TEST(Cubes, ApplyResolvesShaperAndThenItsTable) {
    // The shaper takes 0, 1 and 2 to 0, 8 and 10. The table takes 0 to 10 to 0 to 1, as B, G, R.
    const std::string text =
        "# \xa9 someone\r\nLUT_1D_SIZE 3\r\nLUT_1D_INPUT_RANGE 0 2\r\n"
        "LUT_3D_SIZE\t2\nLUT_3D_INPUT_RANGE 0.0 1e1\n\n0 0 0\n8 8 8\n10 10 +10\n"
        "0 0 0\n0 0 1\n0 1 0\n0 1 1\n1 0 0\n1 0 1\n1 1 0\n1 1 1 # the end";
    const art::Lut lut = formats::read_cube(text, "a.cube");
    EXPECT_EQ(lut({255, 100, 50, 9}), (Color{40, 80, 204, 9}));
    EXPECT_EQ(formats::read_cube(formats::write_cube(lut), "b.cube")({255, 100, 50, 9}),
              (Color{40, 80, 204, 9}));
}

TEST(Cubes, AreRefusedWithThePlaceAndTheCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "a.cube: this is not a LUT"},
        {"LUT_3D_SIZE 130\n", "a.cube:1:13: LUT_3D_SIZE must be from 2 to the limit of 129"},
        {"LUT_1D_SIZE 1\n", "must be from 2"},
        {"LUT_3D_SIZ 2\n", "Did you mean \"LUT_3D_SIZE\"?"},
        {"0 0 0\n", "a.cube:1:1: the table starts before its size"},
        {"LUT_1D_SIZE 2\n0 0 0\n1 0,5 1\n", "a.cube:3:3: \"0,5\" is not a number"},
        {"LUT_1D_SIZE 2\n0 0 0\nnan 1 1\n", "\"nan\" is not a number"},
        {"LUT_1D_SIZE 2\n0 0 0\n1 1\n", "needs 3 numbers"},
        {"LUT_3D_SIZE 129\n0 0 0\n", "ends after 1 of its 2146689 rows"},
        {"LUT_1D_SIZE 2\n0 0 0\n1 1 1\n1 1 1\n", "a.cube:4:1: the table has more than the 2 rows"},
        {"LUT_1D_SIZE 2\nDOMAIN_MIN 0 1 0\n0 0 0\n1 1 1\n", "the domain is empty"}};
    for (const auto& refused : cases) {
        EXPECT_TRUE(
            says(error_from([&] { formats::read_lut(refused.first, "a.cube"); }), refused.second));
    }
}

TEST(LutPictures, AreUnderstoodInEveryLayoutWhateverTheEdit) {
    constexpr int side = 16;
    const auto tiled = [](int across, bool green_up) {
        return make_grid({across * side, side / across * side}, [&](Point p) {
            return input_of(p.x % side, green_up ? side - 1 - p.y % side : p.y % side,
                            p.x / side + p.y / side * across);
        });
    };
    const Image hald = make_grid(
        {64, 64}, [](Point p) { return input_of(p.x % side, p.x / side + p.y % 4 * 4, p.y / 4); });
    for (const Image& layout :
         {tiled(16, false), tiled(16, true), tiled(1, false), tiled(4, false), hald}) {
        EXPECT_EQ(graded(noise(), lut_of(layout)), noise());
        EXPECT_EQ(refusal_of(edited(layout, solarised)), "no error");
        for (Edit edit : {negative, swapped, sepia}) {
            EXPECT_LE(
                largest_gap(graded(noise(), lut_of(edited(layout, edit))), edited(noise(), edit)),
                1);
        }
    }
}

TEST(Sheets, MakeTheGameLookLikeTheEdit) {
    for (Size size : {Size{1, 1}, Size{901, 33}}) {
        EXPECT_EQ(graded(noise(), lut_of(formats::make_sheet(noise(size)))), noise());
    }
    const Image sheet = formats::make_sheet(quartered({320, 200}));
    for (Edit edit : {negative, swapped, sepia, solarised}) {
        EXPECT_LE(largest_gap(graded(noise(), lut_of(edited(sheet, edit))), edited(noise(), edit)),
                  1);
    }
}

TEST(Sheets, OfTheFirstLayoutAreStillRead) {
    const auto path = source_path("tests/samples/version-1/negative-sheet.png");
    EXPECT_EQ(graded(noise(), formats::read_lut(read_file(path), path)), edited(noise(), negative));
}

TEST(Sheets, ThatWereResizedOrCroppedSaySo) {
    const Image sheet = formats::make_sheet(quartered({640, 360}));
    ASSERT_EQ(sheet.size(), (Size{676, 600}));
    for (Size size :
         {Size{338, 300}, Size{675, 600}, Size{512, 512}, Size{256, 16}, Size{64, 64}}) {
        EXPECT_TRUE(says(refusal_of(resized(sheet, size)), "resized")) << size.width;
    }
    EXPECT_TRUE(
        says(refusal_of(resized(sheet, {1352, 1200})), "made 676x600, and is now 1352x1200"));
    for (Rect part : {Rect{1, 0, 675, 600}, Rect{0, 0, 676, 599}, Rect{0, 376, 676, 224},
                      Rect{50, 50, 512, 512}, Rect{0, 400, 256, 16}, Rect{0, 0, 1, 1}}) {
        EXPECT_TRUE(says(refusal_of(cropped(sheet, part)), "cropped")) << part;
    }
}

TEST(Sheets, ThatWereFilteredSaySo) {
    const Image sheet = formats::make_sheet(quartered());
    const auto filtered = [&](Point neighbour, double amount) {
        return make_grid(sheet.size(), [&](Point p) {
            const Color own = sheet[p];
            const Color other = sheet.value_or(p + neighbour, own);
            return color_of(own.r + (other.r - own.r) * amount, own.g + (other.g - own.g) * amount,
                            own.b + (other.b - own.b) * amount);
        });
    };
    EXPECT_TRUE(says(refusal_of(filtered({1, 0}, 0.05)), "blurred"));
    EXPECT_TRUE(says(refusal_of(filtered({0, 1}, 0.5)), "blurred"));
    EXPECT_TRUE(says(refusal_of(filtered({0, 1}, -0.2)), "sharpened"));
    const Image shaded = make_grid(sheet.size(), [&](Point p) {
        return art::mix(sheet[p], {}, std::max(0, p.x - 400) / 1000.0);
    });
    EXPECT_TRUE(says(refusal_of(shaded), "vignette"));
}

} // namespace
} // namespace curio::test
