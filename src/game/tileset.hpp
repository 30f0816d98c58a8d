// The art of a level, as the artist made it. Views derive what they need from it.
#pragma once

#include "raster/artwork.hpp"
#include "raster/patchwork.hpp"
#include "raster/sprite.hpp"

#include <array>

namespace curio::game {

struct Sprite {
    /// Which way it looks, as the camera sees it. A quarter turn clockwise leads to the next.
    enum Side : std::uint8_t { back, right, front, left };

    /// All four are set, or none. The frames of an animation lie side by side.
    std::array<raster::SharedImage, 4> sides;
    raster::SpriteSize size;
    /// Its name, frames and fog; and from an atlas, a drawn picture for each cell.
    raster::Artwork art;

    bool empty() const { return !sides[front] && art.drawn.empty(); }
};

struct Door {
    raster::Artwork closed;
    /// Empty if an open door leaves only its hole.
    raster::Artwork open;
};

/// A thing is drawn as a door if it has one, else as its sprite.
struct Look {
    Sprite sprite;
    Door door;
    /// In its other state, if that looks different.
    Sprite on;
    /// When it hangs on a wall.
    Door decal;
};

/// The ceiling that is no ceiling.
inline constexpr std::string_view sky_name = "sky";

struct Tileset {
    using Artworks = std::map<std::string, raster::Artwork>;

    raster::Perspective perspective;
    /// The artist's own, or empty.
    raster::Patchwork patchwork;
    /// By the names that levels use, and "" for the plain one. Outdoors has no plain ceiling.
    Artworks walls;
    Artworks floors;
    Artworks ceilings;
    Artworks decals;
    /// Its texture is the panorama.
    raster::Artwork sky;
    /// For every thing of the game.
    std::map<std::string, Look> looks;
    double side_shade = 0;

    bool is_sky(const std::string& ceiling) const { return !ceilings.contains(ceiling); }
};

} // namespace curio::game
