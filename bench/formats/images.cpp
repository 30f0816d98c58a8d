#include "kinds.hpp"

#include "../../tests/support/image_files.hpp"
#include "formats/aseprite/parts.hpp"
#include "formats/atlas.hpp"
#include "formats/gltf.hpp"
#include "formats/images.hpp"
#include "formats/luts.hpp"
#include "formats/palettes.hpp"
#include "formats/png.hpp"
#include "formats/sound_files.hpp"

#include <fmt/core.h>

#include <cmath>
#include <random>

namespace curio::bench {
namespace {

using namespace formats;
namespace ase = test::ase;

art::Image noise(Size size) {
    std::minstd_rand random(1);
    return make_grid(size, [&](Point) { return art::Color::rgb(random() & 0x3f3f3f); });
}

void read_flat(const std::string& bytes) {
    read_image(bytes, "a.png");
}

std::string layers(int count, Size size) {
    ase::Frame frame{std::vector(static_cast<std::size_t>(count), ase::layer({.blend = 1}))};
    for (int layer = 0; layer < count; ++layer) {
        frame.chunks.push_back(ase::cel({layer}, noise(size)));
    }
    return ase::file({size}, {frame});
}

std::string frames(int count) {
    std::vector<ase::Frame> all(static_cast<std::size_t>(count), {{ase::cel({}, noise({64, 64}))}});
    all[0].chunks.insert(all[0].chunks.begin(), ase::layer({}));
    return ase::file({{64, 64}}, all);
}

std::string atlas(int count) {
    const auto layer = [](int index) {
        return fmt::format(R"("wall{}_front": {{"tiles": [{{"x": 0, "z": -1, "screen_coords":
            {{"x": 8, "y": 8}}, "atlas_coords": {{"x": 0, "y": 0, "w": 16, "h": 16}}}}]}})",
                           index);
    };
    return R"({"layers": {)" + repeated(count, layer, ",") + "}}";
}

void read_an_atlas(const std::string& json) {
    static const std::string sheet = write_png(noise({16, 16}));
    Problems problems;
    read_atlas(MemoryFiles({{"a.json", json}, {"a.png", sheet}}), "a.json", problems);
}

/// As near to so many entries as a cube comes.
int side_for(int entries) {
    return static_cast<int>(std::lround(std::cbrt(entries)));
}

std::string cube(int entries) {
    const int side = side_for(entries);
    return fmt::format("LUT_3D_SIZE {}\n", side) + repeated(side * side * side, [](int i) {
               return fmt::format("0.{0:06} 0.{0:06} 0.5\n", i);
           });
}

std::string strip(int entries) {
    const int side = side_for(entries);
    const auto level = [&](int step) { return static_cast<std::uint8_t>(step * 255 / (side - 1)); };
    const art::Image speckle = noise({side * side, side});
    return write_png(make_grid(speckle.size(), [&](Point p) {
        const auto red = static_cast<std::uint8_t>(level(p.x % side) ^ (speckle[p].r & 1));
        return art::Color{red, level(p.y), level(p.x / side), 255};
    }));
}

/// Each node shows a mesh of its own, of `triangles`.
std::string model(int nodes, int triangles) {
    const std::string positions = repeated(triangles, [](int i) {
        const std::array<float, 9> corners{0, 0, static_cast<float>(i), 1, 0, 0, 0, 1, 0};
        return std::string(reinterpret_cast<const char*>(corners.data()), sizeof corners);
    });
    std::string json = fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [{0}]}}], "nodes": [{1}],
        "meshes": [{2}], "buffers": [{{"byteLength": {3}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {3}}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {4}, "type": "VEC3"}}]}})",
        repeated(
            nodes, [](int i) { return std::to_string(i); }, ","),
        repeated(
            nodes, [](int i) { return fmt::format(R"({{"mesh": {}}})", i); }, ","),
        repeated(
            nodes, [](int) { return R"({"primitives": [{"attributes": {"POSITION": 0}}]})"; }, ","),
        positions.size(), 3 * triangles);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const std::string chunks = ase::counted(4, json.size()) + "JSON" + json +
                               ase::counted(4, positions.size()) + "BIN" + '\0' + positions;
    return "glTF" + ase::counted(4, 2) + ase::counted(4, chunks.size() + 12) + chunks;
}

void read_model(const std::string& bytes) {
    SharedTextures textures;
    MemoryFiles files;
    files.contents["m.glb"] = bytes;
    read_gltf(files, "m.glb", textures);
}

} // namespace

std::vector<Kind> image_kinds() {
    const auto read_a_lut = [](const char* file) {
        return [file](const std::string& bytes) { read_lut(bytes, file); };
    };
    return {
        {"PNG, pixels", 100,
         [](int rows) {
             return write_png(noise({1024, rows}));
         },
         read_flat},
        {"Aseprite, pixels", 100,
         [](int rows) {
             return layers(1, {1024, rows});
         },
         read_flat},
        {"Aseprite, layers", 500,
         [](int count) {
             return layers(count, {8, 8});
         },
         read_flat},
        {"Aseprite, frames", 25, frames,
         [](const std::string& bytes) { reel_of(aseprite::read_document(bytes, "a.ase"), {}); }},
        {"Palette, colours", 2000,
         [](int count) {
             return "GIMP Palette\n" + repeated(count, [](int) { return "12 34 56\tInk\n"; });
         },
         [](const std::string& bytes) { read_colors(bytes, "a.gpl"); }},
        {"Atlas, layers", 400, atlas, read_an_atlas},
        {".cube, entries", 13 * 13 * 13, cube, read_a_lut("a.cube")},
        {"LUT strip, entries", 26 * 26 * 26, strip, read_a_lut("a.png")},
        {"glTF, triangles", 2000, [](int count) { return model(1, count); }, read_model},
        {"glTF, meshes", 200, [](int count) { return model(count, 1); }, read_model},
        {"WAV, samples", 100'000,
         [](int count) { return write_wav(art::Samples(static_cast<std::size_t>(count))); },
         [](const std::string& bytes) { sound_length(bytes, "a.wav"); }}};
}

} // namespace curio::bench
