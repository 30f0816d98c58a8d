#include "base/text.hpp"
#include "formats/atlas.hpp"
#include "formats/palettes.hpp"
#include "formats/png.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"
#include "support/program.hpp"

namespace curio::formats {
namespace {

using namespace test;

art::Image png_at(const std::string& file) {
    return read_png(read_file(file), file);
}

/// The files that have an answer beside them with this ending, without it.
std::vector<std::string> answered(const std::string& folder, const std::string& ending) {
    std::vector<std::string> stems;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_path(folder))) {
        if (const std::string name = entry.path().string(); name.ends_with(ending)) {
            stems.push_back(name.substr(0, name.size() - ending.size()));
        }
    }
    EXPECT_FALSE(stems.empty()) << folder;
    return stems;
}

TEST(Png, ReadsTheCorpusToItsKnownPixels) {
    CURIO_NEEDS_CORPUS();
    const Scratch scratch;
    for (const char* folder : {"png", "textures"}) {
        for (const std::string& stem : answered(folder, ".rgba.sha256")) {
            const art::Image image = png_at(stem + ".png");
            write_file(scratch / "rgba",
                       {reinterpret_cast<const char*>(image.data()), image.values().size_bytes()});
            EXPECT_EQ(run_program({"sha256sum", scratch / "rgba"}).out.substr(0, 64),
                      read_file(stem + ".rgba.sha256").substr(0, 64))
                << stem;
        }
    }
    for (const std::string& stem : answered("png", ".expected.png")) {
        const art::Image image = png_at(stem + ".png");
        const art::Image wanted = png_at(stem + ".expected.png");
        ASSERT_EQ(image.size(), wanted.size());
        for (Point p : points(image.size())) {
            for (auto channel : {&art::Color::r, &art::Color::g, &art::Color::b, &art::Color::a}) {
                ASSERT_NEAR(image[p].*channel, wanted[p].*channel, 1) << stem;
            }
        }
    }
}

TEST(Png, WritesWhatItReadsWithFewColoursOrMany) {
    for (int side : {3, 40}) {
        const art::Image image = make_grid({side, side}, [](Point p) {
            return art::Color{std::uint8_t(p.x), std::uint8_t(p.y), 9, std::uint8_t(255 - p.x)};
        });
        EXPECT_TRUE(read_png(write_png(image), "a.png") == image);
    }
}

TEST(Png, SaysWhatABadFileIs) {
    const auto error_of = [](const std::string& bytes) {
        return error_from([&] { read_png(bytes, "a.png"); });
    };
    EXPECT_TRUE(says(error_of("\xff\xd8\xff"), "a.png: this is a JPEG"));
    EXPECT_TRUE(says(error_of(write_png(quartered()).substr(0, 70)), "the PNG is damaged"));
    EXPECT_TRUE(says(error_of(write_png(flat(red, {8193, 1}))), "the limit is 8192"));
}

std::string hex_of(const std::string& bytes, const std::string& file) {
    std::string text;
    for (art::Color color : read_palette(bytes, file)) {
        text += art::to_hex(color).substr(1) + "\n";
    }
    return text;
}

TEST(Palettes, ReadTheCorpusToItsKnownColours) {
    CURIO_NEEDS_CORPUS();
    for (const std::string& stem : answered("palette", ".expected.hex")) {
        const std::string file = stem + "." + stem.substr(stem.rfind('_') + 1);
        EXPECT_EQ(hex_of(read_file(file), file), read_file(stem + ".expected.hex")) << file;
    }
}

TEST(Palettes, AreReadHoweverTheyWereTyped) {
    for (const char* text : {"ff8000\n000010", "\xef\xbb\xbf#FF8000\r\n\r\n #000010 \r\n",
                             "; Paint.NET\nFFFF8000\nFF000010\n",
                             "GIMP Palette\nName: x\n# note\n255 128   0\tOrange\n0 0 16\n",
                             "JASC-PAL\n0100\n2\n255 128 0\n0 0 16\n"}) {
        EXPECT_EQ(hex_of(text, "p.txt"), "ff8000\n000010\n");
    }
    EXPECT_EQ(hex_of(write_png(quartered()), "p.png"), "f00000\n00f000\n0000f0\nf0f000\n");
    EXPECT_TRUE(says(error_from([] { hex_of("ff8000\norange", "p.hex"); }), "p.hex:2:1: "));
    EXPECT_TRUE(says(error_from([] { hex_of("JASC-PAL\n0100\n3\n1 2 3\n", "p.pal"); }),
                     "p.pal:3:1: the header promises 3 colours, and the file has 1"));
}

class AtlasMaker : public testing::Test {
protected:
    void read(const std::string& name) {
        Problems problems;
        const std::string stem = corpus_path("atlas/" + name).string();
        atlas_ = read_atlas(DiskFiles{}, stem + ".json", problems);
        sheet_ = png_at(stem + ".png");
        EXPECT_EQ(problems.all().size(), 0U);
    }

    /// Whether the engine shows this part of the sheet, with its corner here.
    bool shows(const raster::Artwork& artwork, raster::Use use, raster::PieceId id, Point at,
               Rect on_sheet, bool mirrored = false) const {
        const raster::Perspective perspective(atlas_.perspective);
        return placed(complete_pieces(artwork, perspective, use), id, perspective) ==
               raster::Piece{at, flipped(cropped(sheet_, on_sheet), mirrored, false)};
    }

    Atlas atlas_;
    art::Image sheet_;
};

using enum raster::Shape;
using raster::Use;

TEST_F(AtlasMaker, TheStandAloneToolCountsXLeftwardsSlidesFrontsAndMirrorsSides) {
    CURIO_NEEDS_CORPUS();
    read("atlasmaker-unity/atlas");
    EXPECT_EQ(atlas_.perspective.viewport, (Size{320, 256}));
    EXPECT_EQ(atlas_.perspective.depth, 4);
    const Rect side_tile{274, 186, 54, 215};
    EXPECT_TRUE(shows(atlas_.wall, Use::wall, {side, {1, -1}}, {52, 15}, side_tile));
    EXPECT_TRUE(shows(atlas_.wall, Use::wall, {side, {1, 1}}, {214, 15}, side_tile, true));
    EXPECT_TRUE(shows(atlas_.wall, Use::wall, {front, {2, 1}}, {214, 58}, {274, 404, 108, 108}));
    EXPECT_TRUE(shows(atlas_.door, Use::decal, {front, {2, -1}}, {22, 74}, {128, 201, 62, 92}));
    EXPECT_TRUE(shows(atlas_.objects.at("object"), Use::sprite, {object, {2, 1}}, {219, 123},
                      {493, 405, 60, 35}));
    EXPECT_TRUE(atlas_.decals.contains("sign"));
    EXPECT_EQ(atlas_.floor.drawn.at({floor}).color_at({160, 200}), (sheet_[{107, 78}]));
    EXPECT_EQ(atlas_.ceiling.drawn.at({ceiling}).color_at({160, 30}), (sheet_[{493, 484}]));
}

TEST_F(AtlasMaker, TheAsepriteExtensionCountsXRightwards) {
    CURIO_NEEDS_CORPUS();
    read("atlasmaker-aseprite/dungeon");
    EXPECT_EQ(atlas_.perspective.viewport, (Size{176, 176}));
    EXPECT_EQ(atlas_.perspective.depth, 5);
    EXPECT_TRUE(shows(atlas_.wall, Use::wall, {side, {3, -2}}, {0, 58}, {33, 416, 33, 60}));
    EXPECT_TRUE(shows(atlas_.wall, Use::wall, {side, {3, 2}}, {143, 58}, {66, 416, 33, 60}));
    // Its layer of right-hand doors has every x negative.
    EXPECT_TRUE(shows(atlas_.door, Use::decal, {side, {1, 1}}, {139, 7}, {458, 162, 30, 162}));
}

TEST(Atlas, NamesTheValueThatIsWrong) {
    MemoryFiles files;
    const auto error_of = [&](const std::string& json) {
        files.contents["a.json"] = json;
        Problems problems;
        return error_from([&] { read_atlas(files, "a.json", problems); });
    };
    const std::string one_tile =
        R"({"layers": [{"tiles": [{"type": "front", "tile": {"x": 0, "y": -1},
        "screen": {"x": 8, "y": 8}, "coords": {"x": 0, "y": 0, "w": 40, "h": 40}}]}]})";
    EXPECT_TRUE(says(error_of("{\n,"), "a.json:2:1: "));
    EXPECT_TRUE(says(error_of(R"({"layers": []})"), "has no layer with the fronts of walls"));
    EXPECT_TRUE(says(error_of(one_tile), "no image \"a.png\" beside the atlas"));
    files.contents["a.png"] = write_png(flat(red));
    EXPECT_TRUE(says(error_of(one_tile), "layers[0].tiles[0] lies outside the 8"));
}

} // namespace
} // namespace curio::formats
