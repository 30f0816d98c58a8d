// Other ways to draw the very same frame. Each is handed its pieces ready, in painting order.
#pragma once

#include "views/first_person/view.hpp"

#include <SDL.h>

namespace curio::bench {

/// A piece as an ordinary picture with a colour key.
struct KeyedPiece {
    Point at;
    raster::Pixels pixels;
    std::uint8_t key = 0;
    bool ground = false;
};

/// Far to near.
std::vector<KeyedPiece> pieces_of_frame(first_person::View& view, const rules::World& world,
                                        bool shortcuts);

/// Throws an Error unless three floors and four sprites each show in at least 40 pixels.
void require_busy(first_person::View& view, const rules::World& world, const std::string& name);

/// One run-length-encoded SDL_BlitSurface a piece.
class SdlBlits {
public:
    SdlBlits(std::vector<KeyedPiece> pieces, const raster::Screen& like);

    void draw();
    const raster::Pixels& pixels() const { return pixels_; }

private:
    using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

    std::vector<KeyedPiece> pieces_;
    raster::Pixels pixels_;
    Surface screen_;
    std::vector<Surface> surfaces_;
};

/// Looks up the cell of every ground pixel, and tests every other pixel for transparency.
class PlainMethod {
public:
    PlainMethod(first_person::View& view, const rules::World& world,
                const raster::Perspective& perspective);

    void draw();
    const raster::Pixels& pixels() const { return pixels_; }

private:
    const dungeon::Level* level_;
    rules::Pose camera_;
    int horizon_;
    raster::Patchwork patchwork_;
    /// Full-size pictures, by Surface.
    std::vector<raster::Pixels> floors_;
    std::vector<raster::Pixels> ceilings_;
    std::vector<KeyedPiece> pieces_;
    raster::Pixels pixels_;
};

} // namespace curio::bench
