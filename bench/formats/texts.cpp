#include "kinds.hpp"

#include "../../tests/support/editor_samples.hpp"
#include "base/text.hpp"
#include "dungeon/text_map.hpp"
#include "game/convert_map.hpp"
#include "game/import_maps.hpp"
#include "game/load.hpp"
#include "game/settings.hpp"
#include "rules/saving/save.hpp"

#include <fmt/core.h>

namespace curio::bench {
namespace {

constexpr int map_width = 500;

std::string text_map(int rows) {
    return "@" + repeated(rows, [](int) {
                     return repeated(map_width / 10, [](int) { return "..#...m.#."; }) + "\n";
                 }).substr(1);
}

std::shared_ptr<MemoryFiles> one_file(const std::string& name, const std::string& bytes) {
    auto files = std::make_shared<MemoryFiles>();
    files->contents[name] = bytes;
    return files;
}

std::string things(int count) {
    return "levels.one.map = 'map.txt'\n" + repeated(count, [](int index) {
               return fmt::format("[things.rat{:05}]\nkind = 'monster'\nhp = 3\n", index);
           });
}

void read_toml(const std::string& bytes) {
    Problems problems;
    read_settings(game::game_keys(), one_file("game.toml", bytes), "game.toml", game::Layer::game,
                  problems);
    problems.throw_if_failed();
}

void load_whole(const std::string& bytes) {
    const auto files = one_file("game.toml", bytes);
    files->contents["map.txt"] = "@>";
    game::load_game(files);
}

/// Read, and made into a level.
Kind editor_maps(const std::string& name, const std::string& file, std::string (*sample)(Size)) {
    return {name, 20,
            [sample](int rows) {
                return sample({map_width, rows});
            },
            [file](const std::string& bytes) {
                static const game::Game game = game::built_in_game();
                Problems problems;
                game::Importer importer({game::game_keys(), game.settings.get()}, game, problems);
                std::vector<game::LevelPlan> levels;
                importer.add(*one_file(file, bytes), file, "", {}, {.tileset = "default"}, levels);
                importer.finish(levels);
                problems.throw_if_failed();
            }};
}

template <test::Packing packing>
std::string tmx_as(Size size) {
    return test::sample_tmx(size, packing);
}

std::shared_ptr<const game::Game> game_on(const std::string& map) {
    return std::make_shared<game::Game>(game::load_map(one_file("map.txt", map), "map.txt"));
}

Kind saves() {
    const auto games = std::make_shared<std::map<std::size_t, std::shared_ptr<const game::Game>>>();
    return {"Save, cells and monsters", 4,
            [games](int rows) {
                const auto game = game_on(text_map(rows));
                std::string save = write_save(rules::start_playing(game, {}, {}, nullptr));
                (*games)[save.size()] = game;
                return save;
            },
            [games](const std::string& bytes) {
                rules::read_save(bytes, "a.save", games->at(bytes.size()), nullptr);
            }};
}

Kind replays() {
    return {"Replay, commands", 2000,
            [](int count) {
                const auto words = repeated(count, [](int) { return "forward turn-left*2 "; });
                return rules::write_recording({.game = "map.txt", .commands = words});
            },
            [game = game_on("@")](const std::string& bytes) {
                rules::parse_commands(rules::read_recording(bytes, "a").commands, "a", *game);
            }};
}

} // namespace

std::vector<Kind> text_kinds() {
    return {
        {"Text map, rows", 100, text_map,
         [](const std::string& bytes) { dungeon::read_text_map(decode_text(bytes, "a"), "a"); }},
        {"game.toml, things: read", 500, things, read_toml},
        {"game.toml, things: the whole game loaded", 500, things, load_whole},
        editor_maps("Tiled .tmx, rows as CSV", "a.tmx", tmx_as<test::Packing::csv>),
        editor_maps("Tiled .tmx, rows as XML", "a.tmx", tmx_as<test::Packing::xml>),
        editor_maps("Tiled .tmx, rows in zlib", "a.tmx", tmx_as<test::Packing::zlib>),
        editor_maps("Tiled .tmj, rows", "a.tmj", test::sample_tmj),
        editor_maps("LDtk, rows", "a.ldtk", test::sample_ldtk),
        saves(),
        replays()};
}

} // namespace curio::bench
