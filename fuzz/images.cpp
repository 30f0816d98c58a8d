#include "target.hpp"

#include "formats/aseprite/editor.hpp"
#include "formats/atlas.hpp"
#include "formats/images.hpp"
#include "formats/palettes.hpp"
#include "formats/piece_canvas.hpp"
#include "formats/png.hpp"
#include "support/image_files.hpp"

namespace curio::fuzz {
namespace {

using namespace formats;
namespace ase = test::ase;

/// An image that is large but allowed is only slow, so the fuzzer's time goes to the others.
bool is_merely_large(Size size) {
    return std::max(size.width, size.height) <= 8192 && size.area() > Size{320, 256}.area();
}

/// Mends each chunk's checksum, which no mutation would get right.
std::string resealed(std::string_view png) {
    std::string mended(png.substr(0, 8));
    for (png.remove_prefix(mended.size()); png.size() >= 12;) {
        std::size_t length = 0;
        for (char byte : png.substr(0, 4)) {
            length = length << 8 | static_cast<std::uint8_t>(byte);
        }
        length = std::min(length, png.size() - 12);
        mended += test::png::chunk(std::string(png.substr(4, length + 4)));
        png.remove_prefix(length + 12);
    }
    return mended;
}

void fuzz_png(std::string_view input) {
    const art::Image image = read_png(input.size() % 8 == 0 ? input : resealed(input), "a.png");
    if (image.size().area() <= 1024) {
        require(read_png(write_png(image), "b.png") == image, "a PNG is written as it was read");
    }
}

void try_edits(const aseprite::Document& document) {
    aseprite::Edits edits;
    edits.added.emplace(0, aseprite::NewLayer{.name = "new", .cel = {.image = art::Image({1, 1})}});
    const std::size_t count = document.layers.size();
    if (count > 0 && document.layers.back().kind == aseprite::Layer::Kind::image) {
        edits.removed.push_back(count - 1);
    }
    const std::string bytes = edited(document, edits);
    const auto reads_back = [&] {
        require(aseprite::read_document(bytes, "b").layers.size() + edits.removed.size() ==
                    count + 1,
                "an edit adds and removes its layers");
    };
    require(Problems().attempt(reads_back), "an edited file can be read");
}

void fuzz_aseprite(std::string_view input) {
    if (!aseprite::is_aseprite(input)) {
        return;
    }
    const aseprite::Document document = aseprite::read_document(std::string(input), "a.aseprite");
    if (document.pixel_bytes == 4) {
        try_edits(document);
    }
    Problems refusals;
    const aseprite::View corner{.area = {-8, -8, 64, 64}};
    refusals.attempt([&] { render(document, {&corner, 1}); });
    const auto has_large_key = [](const aseprite::Slice& slice) {
        return std::ranges::any_of(slice.keys,
                                   [](auto key) { return is_merely_large(key.second.size()); });
    };
    if (is_merely_large(document.canvas) || std::ranges::any_of(document.slices, has_large_key)) {
        return;
    }
    std::vector<raster::Reel> reels;
    for (const char* name : {"", "idle", "back", "box", "walls/front-1"}) {
        refusals.attempt([&] {
            const auto part = *name != '\0' ? part_named(document, name, {}) : aseprite::Part{};
            reels.push_back(reel_of(document, part));
        });
    }
    refusals.attempt([&] { bring_into_step(reels, 100, {}); });
    static const raster::Perspective perspective({.viewport = {32, 32}, .depth = 2});
    raster::Artwork artwork;
    const PieceFolder pieces =
        read_piece_canvas(document, {}, perspective, raster::Use::wall, refusals);
    place_pieces(pieces, {}, perspective, raster::Use::wall, artwork, refusals);
    complete_pieces(artwork, perspective, raster::Use::wall);
}

/// Every kind of chunk, in each colour mode.
Inputs aseprite_seeds() {
    Inputs seeds = samples(".aseprite");
    for (int depth : {8, 16, 32}) {
        const auto pixels = [&](std::size_t count) {
            std::string bytes;
            while (bytes.size() < count * static_cast<std::size_t>(depth) / 8) {
                bytes += static_cast<char>(depth == 8 ? bytes.size() % 3 : 255 - bytes.size() * 7);
            }
            return bytes;
        };
        const ase::Frame first{
            {ase::chunk(0x11, test::little(1, {1, 0, 0, 1, 63, 9, 0})),
             ase::palette({{}, {9, 90, 200, 255}, {200, 9, 90, 140}}),
             ase::tileset({2, 2}, 2, test::deflated(pixels(8), 0)),
             ase::layer({.name = "paper", .flags = ase::background}),
             ase::layer({.name = "walls", .kind = ase::group, .blend = 3, .opacity = 200}),
             ase::layer({.name = "front-1", .level = 1, .blend = 12}),
             ase::layer({.name = "side-1-1", .kind = ase::tilemap, .level = 1, .blend = 9}),
             ase::tags({{"idle", 0, 2, 2}, {"back", 1, 2, 1, 1}, {"front-2", 1, 1}}),
             ase::slice("box", {{0, 0, 4, 4}, {1, 1, 4, 4}}),
             ase::slice("side-0-1", {{1, 1, 2, 2}}), ase::raw_cel({0}, {4, 4}, pixels(16)),
             ase::packed_cel({.layer = 2, .at = {1, -1}, .z = 1}, {3, 3},
                             test::deflated(pixels(9), 0)),
             ase::note("curio-bake 1 0@0,0 0 0 1 1"),
             ase::tile_cel({3}, {2, 1}, {1, 1 | ase::flip_x})}};
        seeds.push_back(
            ase::file({.canvas = {6, 5}, .depth = depth, .flags = depth == 32 ? 3 : 1},
                      {first, {{ase::linked_cel({2}, 0)}, 30}, {{ase::linked_cel({3}, 0)}}}));
    }
    return seeds;
}

/// The first byte chooses the name's ending.
void fuzz_palette(std::string_view input) {
    const std::string file = input.starts_with('a') ? "p.act" : "p.pal";
    input.remove_prefix(std::min<std::size_t>(1, input.size()));
    if (!is_image(input)) {
        const art::Palette palette = read_colors(input, file);
        require(read_colors(write_hex(palette), "p.hex") == palette, "a palette survives .hex");
    }
}

Inputs palette_seeds() {
    using namespace std::string_literals;
    return {" ff8000\n#000010\n",
            " ; Paint.NET\r\nFFFF8000\r\n",
            " GIMP Palette\nName: x\nColumns: 4\n#\n255 128 0\tOrange\n",
            " JASC-PAL\n0100\n2\n255 128 0\n0 0 16\n",
            " \xff\xfe"
            "1\0002\0003\0\n\0"s,
            " RIFF....PAL data....\0\3\1\0rgb."s,
            "a" + std::string(768, 'x') + "\0\5\0\0"s};
}

void fuzz_atlas(std::string_view input) {
    static const std::string sheet = write_png(art::Image({64, 64}, art::Color::rgb(0x808080)));
    const auto files = unbundled(input, "atlas.json");
    files->contents.emplace("atlas.png", sheet);
    Problems problems;
    const Atlas atlas = read_atlas(*files, "atlas.json", problems);
    const raster::Perspective perspective(atlas.perspective);
    if (perspective.viewport().area() <= 4096) {
        pieces_needed(perspective, raster::Use::wall, atlas.wall.area);
    }
}

Inputs atlas_seeds() {
    Inputs seeds = samples("wall/atlas.json");
    seeds.emplace_back(R"({"resolution": {"width": 64, "height": 48}, "layers": [
      {"name": "wall", "mode": 0, "tiles": [{"type": "front", "tile": {"x": 0, "y": -1},
        "screen": {"x": 12, "y": 4}, "coords": {"x": 0, "y": 0, "w": 40, "h": 40}}]},
      {"tiles": [{"type": "ground", "tile": {"x": 1, "y": -1},
        "screen": {"x": 2, "y": 40}, "coords": {"x": 0, "y": 0, "w": 9, "h": 4}}]}]})");
    seeds.emplace_back(R"({"layers": {"walls_front": {"tiles": [{"x": 0, "z": -1,
        "screen_coords": {"x": 8, "y": 4}, "atlas_coords": {"x": 0, "y": 0, "w": 40, "h": 40}}]},
      "door_left": {"tiles": [{"x": -1, "z": 0,
        "screen_coords": {"x": 0, "y": 0}, "atlas_coords": {"x": 0, "y": 0, "w": 8, "h": 48}}]}}})");
    return seeds;
}

Inputs png_seeds() {
    Inputs seeds = samples(".png");
    std::erase_if(seeds, [](const std::string& seed) { return seed.size() > 2048; });
    return seeds;
}

} // namespace

std::vector<Target> image_targets() {
    return {{"png", fuzz_png, png_seeds},
            {"aseprite", fuzz_aseprite, aseprite_seeds},
            {"palette", fuzz_palette, palette_seeds},
            {"atlas", fuzz_atlas, atlas_seeds}};
}

} // namespace curio::fuzz
