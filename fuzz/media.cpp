#include "target.hpp"

#include "art/score.hpp"
#include "formats/gltf.hpp"
#include "formats/lut_sheet.hpp"
#include "formats/luts.hpp"
#include "formats/sound_files.hpp"
#include "support/image_files.hpp"
#include "support/small_model.hpp"

namespace curio::fuzz {
namespace {

using namespace formats;

void try_out(const art::Lut& lut) {
    for (std::uint32_t packed : {0x000000U, 0xffffffU, 0x80ff01U, 0x123456U}) {
        lut(art::Color::rgb(packed));
    }
}

void fuzz_cube(std::string_view input) {
    const art::Lut lut = read_cube(input, "a.cube");
    try_out(lut);
    Problems().attempt([&] { try_out(read_cube(write_cube(lut), "b.cube")); });
}

Inputs cube_seeds() {
    const std::string corners = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n";
    return {"TITLE \"a\"\n# note\nLUT_3D_SIZE 2\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 2 1\n" + corners,
            "LUT_1D_SIZE 3\r\nLUT_1D_INPUT_RANGE -0.5 1e1\r\n0 0 0\r\n.5 .4 .3\r\n1 1 1",
            "LUT_1D_SIZE 2\nLUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 1\n0 0 0\n1 1 1\n" + corners};
}

int byte_at(std::string_view input, std::size_t at) {
    return static_cast<std::uint8_t>(input[at]);
}

/// A sheet is too large to be an input, so the input crops a sound one and paints blocks on it.
void fuzz_sheet(std::string_view input) {
    static const art::Image sound = make_sheet(art::Image({64, 40}, art::Color::rgb(0x406080)));
    art::Image sheet = sound;
    for (int edits = 0; input.size() >= 8 && edits < 16; input.remove_prefix(8), ++edits) {
        const Point at{byte_at(input, 0) * sound.width() / 256,
                       byte_at(input, 1) * sound.height() / 256};
        const Size size{byte_at(input, 2) + 1, byte_at(input, 3) + 1};
        const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(input[i]); };
        const Rect kept =
            overlap(Rect::of(sheet.size()), {at.x / 8, at.y / 8, sheet.width() + 1 - size.width,
                                             sheet.height() + 1 - size.height});
        if (channel(7) == 'c' && !kept.empty()) {
            sheet = cropped(sheet, kept);
        } else {
            paste(sheet, art::Image(size, {channel(4), channel(5), channel(6), channel(7)}), at);
        }
    }
    if (const auto lut = read_sheet(sheet, "sheet.png")) {
        try_out(*lut);
    }
}

/// The input is a width, and then bare pixels.
void fuzz_lut_picture(std::string_view input) {
    namespace ase = test::ase;
    const int width = input.empty() ? 0 : byte_at(input, 0);
    const Size size{width, width == 0 ? 0 : static_cast<int>(input.size() - 1) / 4 / width};
    const std::string pixels(input.substr(input.empty() ? 0 : 1));
    const std::string file =
        ase::file({size}, {{{ase::layer({}), ase::raw_cel({}, size, pixels)}}});
    try_out(read_lut(file, "a.aseprite", static_cast<Green>(input.size() % 3)));
}

/// Four entries each way, as a Hald picture and as a strip.
Inputs lut_picture_seeds() {
    Inputs seeds{"\x08", "\x10"};
    for (int i = 0; i < 64; ++i) {
        seeds[0] += test::little(1, {i % 4 * 85, i / 4 % 4 * 85, i / 16 * 85, 255});
        seeds[1] += test::little(1, {i % 4 * 85, i / 16 * 85, i / 4 % 4 * 85, 255});
    }
    return seeds;
}

void fuzz_gltf(std::string_view input) {
    SharedTextures textures;
    const std::string name = input.starts_with("glTF") ? "m.glb" : "m.gltf";
    const auto files = unbundled(input, name);
    const art::Model model = read_gltf(*files, name, textures);
    describe_gltf(*files, name);
    art::Pose pose = rest_pose(model);
    for (const art::Clip& clip : model.clips) {
        apply_clip(clip, clip.seconds / 3, pose);
    }
    const std::vector<art::Matrix> bones = bone_matrices(model, pose);
    for (const art::Mesh& mesh : model.meshes) {
        for (std::uint32_t index : mesh.indices) {
            require(index < mesh.vertices.size(), "a triangle's corners are vertices");
        }
        for (const art::Vertex& vertex : mesh.vertices) {
            require(std::ranges::max(vertex.bones) < bones.size(), "a vertex follows real bones");
            skinned(vertex, bones);
        }
    }
}

Inputs gltf_seeds() {
    Inputs seeds = samples(".glb");
    auto small = test::small_model();
    seeds.push_back(small["models/m.gltf"] + "\n=== the buffer.bin\n" +
                    small["models/the buffer.bin"]);
    return seeds;
}

void fuzz_sound(std::string_view input) {
    Problems().attempt([&] { art::parse_score(input.substr(0, 400)); });
    require(sound_length(input, "a.wav") >= 0, "a sound lasts no less than no time");
}

Inputs sound_seeds() {
    Inputs seeds = samples(".ogg");
    seeds.insert(seeds.end(), {write_wav(art::Samples(20)), "C4 F#3 - . | Bb2+E4 x"});
    return seeds;
}

} // namespace

std::vector<Target> media_targets() {
    return {{"cube", fuzz_cube, cube_seeds},
            {"lut-picture", fuzz_lut_picture, lut_picture_seeds},
            {"lut-sheet", fuzz_sheet,
             [] {
                 return Inputs{"\x80\xf0\1\1rgb\xff", "\1\1\1\1...c"};
             }},
            {"gltf", fuzz_gltf, gltf_seeds},
            {"sound", fuzz_sound, sound_seeds}};
}

} // namespace curio::fuzz
