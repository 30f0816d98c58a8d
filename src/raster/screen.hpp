// A mode-13h screen: a plain array of palette indices.
#pragma once

#include "art/palette.hpp"
#include "raster/wide.hpp"

namespace curio::raster {

/// Like a Grid, but aligned for wide copies.
class Pixels {
public:
    Pixels() = default;
    explicit Pixels(Size size, std::uint8_t index = 0) : size_(size), bytes_(size.area(), index) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    std::uint8_t* data() { return bytes_.data(); }
    const std::uint8_t* data() const { return bytes_.data(); }
    std::uint8_t& operator[](Point p) { return data()[p.y * size_.width + p.x]; }
    std::uint8_t operator[](Point p) const { return data()[p.y * size_.width + p.x]; }
    friend bool operator==(const Pixels&, const Pixels&) = default;

private:
    Size size_;
    AlignedBytes bytes_;
};

struct Screen {
    Pixels pixels;
    art::Palette palette;
};

/// Looks every pixel up in the palette. `image` is reused if it has the right size.
void show(const Screen& screen, art::Image& image);

} // namespace curio::raster
