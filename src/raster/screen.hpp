// A mode-13h screen: a plain array of palette indices.
#pragma once

#include "art/palette.hpp"

namespace curio::raster {

using Pixels = Grid<std::uint8_t>;

struct Screen {
    Pixels pixels;
    art::Palette palette;
};

/// Looks every pixel up in the palette. `image` is reused if it has the right size.
void show(const Screen& screen, art::Image& image);

} // namespace curio::raster
