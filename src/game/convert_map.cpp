#include "game/convert_map.hpp"

#include "base/disk.hpp"
#include "base/suggest.hpp"
#include "dungeon/text_map.hpp"
#include "formats/tiled_write.hpp"
#include "game/import_maps.hpp"
#include "game/load.hpp"
#include "game/load_level.hpp"

#include <fmt/format.h>

namespace curio::game {
namespace {

namespace fs = std::filesystem;

/// From the folder of `out` to that of `in`.
std::string way_back(const std::string& in, const std::string& out) {
    const auto folder = [](const std::string& file) {
        std::error_code code;
        return fs::weakly_canonical(fs::absolute(path_from(file)).parent_path(), code);
    };
    return joined("", text_of(folder(in).lexically_relative(folder(out))));
}

void warn_of_losses(const dungeon::Level& level, const dungeon::Legend& legend,
                    const std::string& out, Problems& problems) {
    std::set<std::string> lost;
    for (const dungeon::Thing& thing : level.things) {
        lost.insert(thing.type.name);
    }
    lost.insert(level.surfaces.begin(), level.surfaces.end());
    for (const dungeon::Decal& decal : level.decals) {
        lost.insert(decal.name);
    }
    for (const auto& [glyph, meaning] : legend) {
        for (const std::string& name :
             {meaning.thing ? meaning.thing->name : "", meaning.wall.value_or(""), meaning.floor,
              meaning.ceiling, meaning.decal}) {
            lost.erase(name);
        }
    }
    lost.erase("");
    if (!lost.empty()) {
        problems.warn({out}, fmt::format("the legend has no character for: {}. Each is written as "
                                         "another of its kind, or left out. Write a .tmj to keep "
                                         "them.",
                                         fmt::join(lost, ", ")));
    }
    if (!level.details.empty()) {
        problems.warn({out}, "a text map holds no wires, destinations, contents or text, so those "
                             "are left out. Write a .tmj to keep them.");
    }
}

} // namespace

Game built_in_game() {
    const std::map<std::string, std::string> files{{"map.txt", "@"}};
    return load_map(std::make_shared<MemoryFiles>(files), "map.txt");
}

std::vector<dungeon::ThingType> things_to_place(const Game& game) {
    std::vector<dungeon::ThingType> types;
    for (const auto& entry : game.things) {
        if (entry.second.type.kind != dungeon::Kind::shot) {
            types.push_back(entry.second.type);
        }
    }
    std::ranges::stable_sort(types, {}, &dungeon::ThingType::kind);
    return types;
}

Game read_levels(const std::string& path, const MapOptions& options) {
    Game game = options.game.empty() ? built_in_game() : open_game(options.game);
    const auto disk = std::make_shared<DiskFiles>();
    const LevelPlan base{.name = "map"};
    std::vector<LevelPlan> levels;
    Problems problems;
    problems.attempt([&] {
        if (formats::has_editor_ending(path)) {
            Importer importer(Section(game_keys(), game.settings.get()), game, problems);
            importer.add(*disk, path, "", {}, base, levels);
            importer.finish(levels);
        } else {
            load_text_map(disk, path, game, levels.emplace_back(base), problems);
        }
    });
    problems.throw_if_failed();
    game.levels = std::move(levels);
    game.warnings = problems.all();
    return game;
}

std::vector<Problem> convert_map(const std::string& in, const std::string& out,
                                 const MapOptions& options) {
    const bool to_text = ending_of(out) == ".txt";
    if (!to_text && ending_of(out) != ".tmj") {
        throw Error({out}, "a map is written as text or for Tiled. End the name in .txt or .tmj.");
    }
    if (!to_text && options.level.empty() && formats::has_editor_ending(in) &&
        formats::read_editor_file(DiskFiles{}, in).editor == formats::EditorFile::Editor::tiled) {
        write_file(path_from(out), formats::copy_tiled(DiskFiles{}, in, way_back(in, out)));
        return {};
    }
    const Game game = read_levels(in, options);
    const LevelPlan* plan =
        options.level.empty() ? game.levels.data() : game.find_level(options.level);
    if (plan == nullptr) {
        throw Error({"--level"}, fmt::format("no level \"{}\".{}", options.level,
                                             suggest_or_list(options.level, game.level_names())));
    }
    Problems problems;
    for (const Problem& warning : game.warnings) {
        problems.add(warning);
    }
    if (game.levels.size() > 1 && options.level.empty()) {
        problems.warn({in}, fmt::format("it has {} levels, and only \"{}\" is written. Choose "
                                        "another with --level.",
                                        game.levels.size(), plan->name));
    }
    if (!plan->drawn.cells.contains(plan->drawn.start)) {
        problems.warn({out}, "the map has no start yet, so it can't be played.");
    }
    if (to_text) {
        warn_of_losses(plan->drawn, game.legend, out, problems);
        write_file(path_from(out), write_text_map(plan->drawn, game.legend));
    } else {
        formats::save_tiled(out, plan->drawn, things_to_place(game));
    }
    return problems.all();
}

} // namespace curio::game
