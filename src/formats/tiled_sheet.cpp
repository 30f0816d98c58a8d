#include "formats/tiled_sheet.hpp"

#include "dungeon/legend.hpp"
#include "formats/map_markers.hpp"

namespace curio::formats {
namespace {

using art::Color;
using art::Image;
using Role = TileSheet::Role;

constexpr int side = TileSheet::side;
constexpr Color white = Color::rgb(0xffffff);

/// The first four are the colours of the built-in gates.
Color nth_tint(std::size_t n) {
    constexpr std::array<std::uint32_t, 8> tints{0xff8f7a, 0x8fe36a, 0x8fbaff, 0xffe066,
                                                 0xe9a2ff, 0x7af0d6, 0xffb066, 0xc9a27a};
    return Color::rgb(tints[n % tints.size()]);
}

Image bricks(Color color) {
    return make_grid({side, side}, [&](Point p) {
        const bool mortar = p.y % 8 == 7 || (p.x + p.y / 8 * 8) % 16 == 15;
        return mortar ? mix(color, map_ink, 0.45) : color;
    });
}

Image flagstone(Color color) {
    return make_grid({side, side}, [&](Point p) {
        return p.x == side - 1 || p.y == side - 1 ? mix(color, map_ink, 0.12) : color;
    });
}

Image stripes(Color color) {
    return make_grid({side, side}, [&](Point p) { return (p.x + p.y) % 8 < 2 ? color : Color{}; });
}

/// The first letters of its name, along the foot or the top.
void label(Image& image, const std::string& name, bool at_top) {
    const Image letters = lettering(name.substr(0, 5), white, 1);
    Image plate({letters.width() + 2, letters.height() + 2}, map_ink);
    stamp(plate, letters, {plate.width() / 2, plate.height() / 2});
    paste(image, plate, {(side - plate.width()) / 2, at_top ? 0 : side - plate.height()});
}

Image marker(const TileSheet::Tile& tile, Color tint) {
    const double own = tile.name.empty() ? 0 : 0.4;
    switch (tile.role) {
    case Role::wall:
        return bricks(mix(Color::rgb(0x4a5060), tint, own));
    case Role::floor:
        return flagstone(mix(Color::rgb(0xb9b4a6), tint, own));
    case Role::ceiling:
        return stripes(tint);
    case Role::decal:
        return ring_marker(tint, side);
    case Role::start:
        return start_marker(side);
    case Role::obstacle:
        return stripes(map_ink);
    case Role::thing:
        break;
    }
    const bool lettered = tile.kind == dungeon::Kind::gate || tile.kind == dungeon::Kind::gate_key;
    return thing_marker(
        tile.kind, tile.letter,
        lettered ? nth_tint(static_cast<std::size_t>(tile.letter)) : Color::rgb(0xffd83d), side);
}

} // namespace

std::uint32_t TileSheet::gid(const Tile& tile) {
    const auto [known, fresh] =
        gids_.try_emplace({tile.role, tile.name}, static_cast<std::uint32_t>(tiles_.size() + 1));
    if (fresh) {
        tiles_.push_back(tile);
    }
    return known->second;
}

Image TileSheet::picture() const {
    const int count = static_cast<int>(tiles_.size());
    Image sheet({columns * side, (count + columns - 1) / columns * side});
    for (int id = 0; const Tile& tile : tiles_) {
        Image image = marker(tile, nth_tint(static_cast<std::size_t>(id)));
        const bool usual = tile.role == Role::thing &&
                           tile.name == dungeon::default_thing(tile.kind, tile.letter).name;
        if (!usual && !tile.name.empty()) {
            label(image, tile.name, tile.role == Role::ceiling);
        }
        paste(sheet, image, Point{id % columns, id / columns} * side);
        ++id;
    }
    return sheet;
}

} // namespace curio::formats
