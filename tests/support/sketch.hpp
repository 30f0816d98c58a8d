// A game in memory, in flat colours and without fog: grey walls, a dark floor and a dark ceiling.
#pragma once

#include "formats/png.hpp"
#include "game/load.hpp"
#include "support/pictures.hpp"

namespace curio::test {

class Sketch {
public:
    static constexpr art::Color floor = art::Color::rgb(0x402010);
    static constexpr art::Color ceiling = art::Color::rgb(0x102040);

    /// `toml` follows the heading of the level's tileset, `t`.
    explicit Sketch(const std::string& map, const std::string& toml = "") {
        write("map.txt", map);
        write("game.toml", "[levels.one]\nmap = 'map.txt'\ntileset = 't'\n[tilesets.t]\n" + toml);
        paint("wall.png", flat(grey));
        paint("floor.png", flat(floor));
        paint("ceiling.png", flat(ceiling));
        const bool own_fog = toml.find("[fog]") != toml.npos;
        append("game.toml", std::string(own_fog ? "" : "\n[fog]\ndensity = 0") +
                                "\n[tilesets.default]\nwall = 'wall.png'\nfloor = 'floor.png'\n"
                                "ceiling = 'ceiling.png'\n");
    }

    void write(const std::string& name, const std::string& text) { files_.contents[name] = text; }
    void append(const std::string& name, const std::string& text) { files_.contents[name] += text; }
    void paint(const std::string& name, const art::Image& image) {
        write(name, formats::write_png(image));
    }

    std::shared_ptr<const game::Game> load(const std::vector<std::string>& overrides = {}) const {
        return std::make_shared<game::Game>(
            game::load_game(std::make_shared<MemoryFiles>(files_), {.overrides = overrides}));
    }

private:
    MemoryFiles files_;
};

} // namespace curio::test
