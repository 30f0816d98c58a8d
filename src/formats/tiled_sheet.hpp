// The tileset that goes with a written Tiled map: a plain marker for each wall, ground and thing.
#pragma once

#include "art/image.hpp"
#include "dungeon/level.hpp"

namespace curio::formats {

class TileSheet {
public:
    static constexpr int side = 32;
    static constexpr int columns = 8;

    enum class Role : std::uint8_t { wall, floor, ceiling, decal, start, obstacle, thing };
    static constexpr std::array<std::string_view, 5> role_names{"wall", "floor", "ceiling", "decal",
                                                                "start"};

    struct Tile {
        Role role = Role::wall;
        /// Empty for a plain wall or floor.
        std::string name;
        dungeon::Kind kind = dungeon::Kind::prop;
        int letter = 0;
    };

    static Tile tile_of(const dungeon::ThingType& type) {
        return {Role::thing, type.name, type.kind, type.letter};
    }

    /// Adds the tile if it is new.
    std::uint32_t gid(const Tile& tile);
    const std::vector<Tile>& tiles() const { return tiles_; }
    art::Image picture() const;

private:
    std::vector<Tile> tiles_;
    std::map<std::pair<Role, std::string>, std::uint32_t> gids_;
};

} // namespace curio::formats
