#include "target.hpp"

#include "formats/tiled_write.hpp"
#include "game/convert_map.hpp"
#include "game/import_maps.hpp"
#include "support/editor_samples.hpp"

namespace curio::fuzz {
namespace {

/// Reads the file, gives it the built-in meanings, and links its levels.
void fuzz_map(std::string_view input, const std::string& name) {
    static const game::Game game = game::built_in_game();
    const auto files = unbundled(input, name);
    Problems problems;
    game::Importer importer(game::Section(game::game_keys(), game.settings.get()), game, problems);
    std::vector<game::LevelPlan> levels;
    importer.add(*files, name, "", {}, {.name = "map", .tileset = "default"}, levels);
    importer.finish(levels);
    if (name != "map.ldtk") {
        formats::copy_tiled(*files, name, "..");
    }
}

Inputs tmx_seeds() {
    using enum test::Packing;
    Inputs seeds = samples(".tmx") + examples("xml");
    for (test::Packing packing : {csv, xml, base64, zlib}) {
        seeds.push_back(test::sample_tmx({5, 4}, packing));
    }
    return seeds;
}

} // namespace

std::vector<Target> map_targets() {
    return {{"tiled-xml", [](std::string_view input) { fuzz_map(input, "map.tmx"); }, tmx_seeds},
            {"tiled-json", [](std::string_view input) { fuzz_map(input, "map.tmj"); },
             [] {
                 return samples(".tmj") + samples("map.json") + Inputs{test::sample_tmj({5, 4})};
             }},
            {"ldtk", [](std::string_view input) { fuzz_map(input, "map.ldtk"); },
             [] {
                 return samples(".ldtk") + Inputs{test::sample_ldtk({5, 4})};
             }}};
}

} // namespace curio::fuzz
