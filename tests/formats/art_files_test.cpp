#include "base/text.hpp"
#include "formats/atlas.hpp"
#include "formats/palettes.hpp"
#include "formats/png.hpp"
#include "support/errors.hpp"
#include "support/image_files.hpp"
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

/// Unfiltered rows of samples, in one pass or in Adam7's seven.
std::string png_rows(const png::Header& header, const Grid<std::vector<int>>& samples) {
    const std::vector<Rect> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string rows;
    for (Rect pass : header.interlaced ? adam7 : std::vector<Rect>{{0, 0, 1, 1}}) {
        for (int y = pass.y; y < samples.height() && pass.x < samples.width(); y += pass.height) {
            rows += '\0';
            int used = 0;
            for (int x = pass.x; x < samples.width(); x += pass.width) {
                for (int sample : samples[{x, y}]) {
                    for (int bit = header.depth - 1; bit >= 0; --bit, ++used) {
                        rows.append(used % 8 == 0 ? 1 : 0, '\0');
                        rows.back() |= char((sample >> bit & 1) << (7 - used % 8));
                    }
                }
            }
        }
    }
    return rows;
}

void expect_png_reads(const png::Header& header, bool keyed) {
    constexpr std::size_t channels[] = {1, 0, 3, 1, 2, 0, 4};
    const int most = (1 << header.depth) - 1;
    std::mt19937 random(1);
    auto samples = make_grid(header.size, [&](Point) {
        std::vector<int> pixel(channels[header.color_type]);
        std::ranges::generate(pixel, [&] { return int(random()) & most; });
        return pixel;
    });
    const std::vector<int> key = samples[{0, 0}];
    // Only the very same samples are clear, and not those that round to them.
    samples[{1, 0}] = key;
    samples[{1, 0}].front() ^= 1;
    const bool indexed = header.color_type == 3;
    std::string palette = "PLTE";
    std::string clear = indexed ? "tRNS\x40" : "tRNS";
    for (int index = 0; indexed && index <= most; ++index) {
        palette += little(1, {index, 255 - index, 7});
    }
    for (int sample : indexed ? std::vector<int>{} : key) {
        clear += little(1, {sample >> 8, sample});
    }
    const std::string chunks =
        (indexed ? png::chunk(palette) : "") + (keyed ? png::chunk(clear) : "");
    const art::Image image =
        read_png(png::file(header, deflated(png_rows(header, samples)), chunks), "a.png");
    for (Point p : points(header.size)) {
        const std::vector<int>& s = samples[p];
        const auto level = [&](std::size_t i) { return s[s.size() < 3 ? 0 : i] * 255.0 / most; };
        const double alpha = s.size() % 2 == 0   ? s.back() * 255.0 / most
                             : keyed && s == key ? 0
                                                 : 255;
        const std::array wanted =
            indexed ? std::array{1.0 * s[0], 255.0 - s[0], 7.0, keyed && s[0] == 0 ? 64.0 : 255}
                    : std::array{level(0), level(1), level(2), alpha};
        const std::array got{image[p].r, image[p].g, image[p].b, image[p].a};
        for (std::size_t i = 0; i < 4; ++i) {
            ASSERT_NEAR(got[i], wanted[i], header.depth == 16 ? 1 : 0)
                << "type " << header.color_type << ", depth " << header.depth << ", channel " << i;
        }
    }
}

TEST(Png, ReadsEveryColourTypeDepthAndInterlaceWithTransparency) {
    const std::map<int, std::vector<int>> depths{
        {0, {1, 2, 4, 8, 16}}, {2, {8, 16}}, {3, {1, 2, 4, 8}}, {4, {8, 16}}, {6, {8, 16}}};
    for (const auto& [type, of_type] : depths) {
        for (int depth : of_type) {
            for (int way = 0; way < 8; ++way) {
                const Size size = way < 4 ? Size{13, 11} : Size{2, 1};
                expect_png_reads({size, depth, type, way % 2 == 1}, (way & 2) != 0 && type < 4);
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
    EXPECT_TRUE(says(error_of("GIF89a"), "this is a GIF, not a PNG"));
    EXPECT_TRUE(says(error_of("BM6"), "this is a BMP"));
    EXPECT_TRUE(says(error_of("RIFF....WEBPVP8 "), "this is a WebP"));
    EXPECT_TRUE(says(error_of("RIFF....WAVEfmt "), "this is not a PNG"));
    EXPECT_TRUE(says(error_of("8BPS"), "this is a Photoshop file"));
    std::string flawed = write_png(quartered());
    flawed[flawed.size() - 13] ^= 1;
    EXPECT_TRUE(says(error_of(flawed), "the PNG is damaged"));
    EXPECT_TRUE(says(error_of(write_png(quartered()).substr(0, 70)), "the PNG is damaged"));
    EXPECT_TRUE(says(error_of(write_png(flat(red, {8193, 1}))), "the limit is 8192"));
}

std::string hex_of(const std::string& bytes, const std::string& file) {
    return write_hex(read_palette(bytes, file));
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
                             "; Paint.NET\nFFFF8000 ; orange\nFF000010\n",
                             "GIMP Palette\nName: x\n# note\n255 128   0\tOrange\n0 0 16\n",
                             "JASC-PAL\n0100\n2\n255 128 0\n0 0 16\n"}) {
        EXPECT_EQ(hex_of(text, "p.txt"), "ff8000\n000010\n");
    }
    EXPECT_EQ(hex_of(write_png(quartered()), "p.png"), "f00000\n00f000\n0000f0\nf0f000\n");
    EXPECT_EQ(hex_of("RIFF....PAL data...." + little(2, {0x300, 1}) + "abc.", "p.pal"), "616263\n");
    EXPECT_TRUE(says(error_from([] { hex_of("ASEF", "p.ase"); }), "this is an Adobe swatch file"));
    EXPECT_TRUE(says(error_from([] { hex_of("JASC-PAL\n0100\n1 2 3\n4 5 6", "p.pal"); }),
                     "p.pal:3:1: the third line"));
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
    std::string vast = one_tile;
    for (int i = 0; i < 17; ++i) {
        vast.insert(vast.rfind("]}]}"), R"(, {"type": "object", "tile": {"x": 0, "y": -1},
        "screen": {"x": 0, "y": 0}, "coords": {"x": 0, "y": 0, "w": 2048, "h": 2048}})");
    }
    EXPECT_TRUE(says(error_of(vast), "its tiles come to more than the limit of 67 million"));
}

} // namespace
} // namespace curio::formats
