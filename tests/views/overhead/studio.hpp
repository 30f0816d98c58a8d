// A small game in flat colours and flat light, drawn on real GL with no display.
#pragma once

#include "formats/png.hpp"
#include "game/load.hpp"
#include "platform/gl_context.hpp"
#include "rules/session.hpp"
#include "script/scripts.hpp"
#include "support/pictures.hpp"
#include "views/overhead/renderer.hpp"
#include "views/overhead/view.hpp"

#include <gtest/gtest.h>

namespace curio::test {

using Rows = std::vector<std::string>;
using Texts = std::map<std::string, std::string>;

/// A floor shows exactly as it is painted: grey, between blue walls, on black.
inline constexpr const char* plain_game = R"(
levels.here.map = "here.txt"
fog.density = 0
tilesets.default = { wall = "blue.png", floor = "grey.png" }
things.monster = { sprite = { image = "green.png", height = 0.8 }, sight = 0, hp = 50 }
things.shot.sprite = { image = "blue.png", height = 0.2, lift = 0.4 }
things.ghost = { kind = "prop", sprite = { image = "green.png", height = 0.8, fog = false } }
legend.g.thing = "ghost"

[overhead]
player = { image = "yellow.png", height = 0.8 }
background = "#000000"
ambient = { color = "#ffffff", strength = 1 }
sun.strength = 0
height_fog.density = 0
light_scale = 0
camera = { cells = 9, follow_ms = 0 }
silhouettes = { player = "#ff00ff", monster = "#00ffff" }
)";

inline Rows hall(int side, const std::map<Point, char>& things) {
    Rows rows(std::size_t(side), std::string(std::size_t(side), '.'));
    for (const auto& [at, symbol] : things) {
        rows[std::size_t(at.y)][std::size_t(at.x)] = symbol;
    }
    return rows;
}

inline Texts plain_files(const Rows& rows, Texts files = {}) {
    for (const auto& [name, color] : {std::pair{"blue.png", blue},
                                      {"grey.png", grey},
                                      {"green.png", green},
                                      {"yellow.png", yellow}}) {
        files[name] = formats::write_png(flat(color, {4, 8}));
    }
    for (const std::string& row : rows) {
        files["here.txt"] += row + "\n";
    }
    files["game.toml"] += plain_game;
    return files;
}

/// The largest difference in any channel.
inline int difference_of(const art::Image& a, const art::Image& b) {
    int most = 0;
    for (const Point p : points(a.size())) {
        most = std::max({most, std::abs(a[p].r - b[p].r), std::abs(a[p].g - b[p].g),
                         std::abs(a[p].b - b[p].b)});
    }
    return most;
}

class Studio {
public:
    static constexpr Size size{320, 180};

    explicit Studio(game::Game loaded)
        : game(std::make_shared<game::Game>(std::move(loaded))),
          session(game, rules::Start{}, script::make_scripts(*game)),
          view(*game, game->preferences) {}
    /// `settings` are as for --set.
    explicit Studio(const Rows& rows, const std::vector<std::string>& settings = {},
                    const Texts& files = {})
        : Studio(game::load_game(std::make_shared<MemoryFiles>(plain_files(rows, files)),
                                 {.overrides = settings})) {}

    Studio& play(const std::string& words) {
        session.play(rules::parse_commands(words, "the test", *game));
        view.hear(session.events(), session.world(), clock_ms);
        return *this;
    }

    /// So much later. Every picture is also a check that GL has seen no error.
    art::Image picture(int later_ms = 0) {
        clock_ms += later_ms;
        scene = &view.compose(session.world(), clock_ms, size, quality);
        return draw(*scene);
    }

    art::Image draw(const overhead::Scene& drawn) {
        art::Image image = renderer.draw(drawn).read();
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        return image;
    }

    /// Of the middle of a cell, in the last picture.
    Point pixel(Point cell, float height = 0) const {
        return view.camera().pixel_of(overhead::above(overhead::middle_of(cell), height), size);
    }
    game::Outlook& outlook() { return view.styling(rules::level_name(session.world())).outlook; }

    std::shared_ptr<platform::GlContext> context = platform::GlContext::shared(false);
    std::shared_ptr<const game::Game> game;
    rules::Session session;
    overhead::View view;
    overhead::Renderer renderer;
    const overhead::Scene* scene = nullptr;
    game::Quality quality = game::Quality::low;
    std::int64_t clock_ms = 0;
};

} // namespace curio::test
