// `./dev bench first-person`: two busy scenes from the expedition's art, beside three baselines.
#include "base/disk.hpp"
#include "base/text.hpp"
#include "baselines.hpp"
#include "comparison.hpp"
#include "formats/png.hpp"
#include "game/load.hpp"
#include "rules/session.hpp"

#include <fmt/core.h>

#include <cstring>

namespace curio::bench {
namespace {

const std::string here = CURIO_SOURCE_DIR "/bench/first_person/";
const std::string expedition = CURIO_SOURCE_DIR "/games/expedition";

struct Stage {
    Stage(const std::string& level, const std::string& map)
        : session(
              std::make_shared<game::Game>(game::open_game(
                  expedition, {.overrides = {fmt::format("levels.{}.map={}", level, map),
                                             "tilesets.garden.depth=4", "legend.f.floor=flags"}})),
              {.level = level}),
          view(session.game()) {
        view.draw(session.world());
    }

    rules::Session session;
    first_person::View view;
};

struct Scene : Stage {
    Scene(const std::string& level, const std::string& map, double over_sdl)
        : Stage(level, here + map + ".txt"), name(map), target_over_sdl(over_sdl),
          all_pieces(pieces_of_frame(view, session.world(), false), view.screen()),
          shown_pieces(pieces_of_frame(view, session.world(), true), view.screen()),
          plain(view, session.world(), session.game().tilesets.at(level).perspective),
          copy(view.screen().pixels) {
        plain.draw();
        if (all_pieces.pixels() != copy || shown_pieces.pixels() != copy ||
            plain.pixels() != copy) {
            throw Error(fmt::format("the baselines draw other pixels than Curio in {}.", name));
        }
        require_busy(view, session.world(), name);
        add(name + "/curio", [this] { view.draw(session.world()); });
        add(name + "/sdl", [this] { all_pieces.draw(); });
        add(name + "/sdl-shown", [this] { shown_pieces.draw(); });
        add(name + "/plain", [this] { plain.draw(); });
        add(name + "/memcpy",
            [this] { std::memcpy(copy.data(), view.screen().pixels.data(), copy.size().area()); });
    }

    void report(Timings& timings) const {
        const auto time = [&](const std::string& method) { return timings[name + "/" + method]; };
        fmt::print("{}, 320×200, identical pixels\n", name);
        print_time("Curio, from the World to the screen", time("curio"));
        print_time("SDL2 RLE blits of all the pieces", time("sdl"));
        print_time("SDL2 RLE blits given Curio's shortcuts for free", time("sdl-shown"));
        print_time("the plain method", time("plain"));
        print_time("memcpy of the frame", time("memcpy"));
        print_at_least("speed beside SDL2", time("sdl") / time("curio"), target_over_sdl);
        print_at_least("speed beside the plain method", time("plain") / time("curio"), 20);
        print_at_most("time beside memcpy", time("curio") / time("memcpy"), 8);
    }

    std::string name;
    double target_over_sdl;
    SdlBlits all_pieces;
    SdlBlits shown_pieces;
    PlainMethod plain;
    raster::Pixels copy;
};

/// The crypt in the corner of the largest map, the rest of it full of treasure.
std::string write_huge_crypt() {
    std::string text;
    const std::string crypt = read_file(here + "crypt.txt");
    const auto rows = split(crypt, '\n');
    for (std::size_t y = 0; y < 1024; ++y) {
        std::string row(y < rows.size() ? rows[y] : "");
        row.resize(1024, y % 8 == 7 ? '$' : '.');
        text += row + "\n";
    }
    const auto path = std::filesystem::temp_directory_path() / "curio-bench-huge-crypt.txt";
    write_file(path, text);
    return text_of(path);
}

void add_bake(const std::string& name, const art::Image& texture) {
    add(name, [artwork = raster::Artwork{.texture = std::make_shared<art::Image>(texture)}] {
        complete_pieces(artwork, raster::Perspective{}, raster::Use::wall);
    });
}

int measure(int argc, char** argv) {
    Scene crypt("crypt", "crypt", 3);
    Scene open("garden", "open", 2);
    const std::string huge_map = write_huge_crypt();
    Stage huge("crypt", huge_map);
    std::filesystem::remove(path_from(huge_map));
    add("huge", [&] { huge.view.draw(huge.session.world()); });
    const art::Image wall =
        formats::read_png(read_file(expedition + "/art/crypt.png"), "crypt.png");
    add_bake("bake", wall);
    add_bake("bake-large", resized(wall, {1024, 1024}));

    Timings timings = run(argc, argv);
    crypt.report(timings);
    open.report(timings);
    fmt::print("growth and baking\n");
    print_at_most("the crypt on a 1024×1024 map, beside its own",
                  timings["huge"] / timings["crypt/curio"], 1.1);
    print_time("every piece of a 192×160 wall (limit 50 ms)", timings["bake"]);
    print_time("every piece of a 1024×1024 wall", timings["bake-large"]);
    return 0;
}

} // namespace
} // namespace curio::bench

int main(int argc, char** argv) {
    try {
        return curio::bench::measure(argc, argv);
    } catch (const curio::Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
