// Pictures whose every part can be told by its colour.
#pragma once

#include "art/image.hpp"

#include <ostream>
#include <set>

namespace curio::art {

inline std::ostream& operator<<(std::ostream& out, Color color) {
    return out << (color.visible() ? to_hex(color) : "clear");
}

} // namespace curio::art

namespace curio {

inline std::ostream& operator<<(std::ostream& out, Rect rect) {
    return out << rect.width << "x" << rect.height << " at " << rect.x << "," << rect.y;
}

} // namespace curio

namespace curio::test {

inline constexpr art::Color red = art::Color::rgb(0xf00000);
inline constexpr art::Color green = art::Color::rgb(0x00f000);
inline constexpr art::Color blue = art::Color::rgb(0x0000f0);
inline constexpr art::Color yellow = art::Color::rgb(0xf0f000);
inline constexpr art::Color white = art::Color::rgb(0xf0f0f0);
inline constexpr art::Color grey = art::Color::rgb(0x808080);

inline art::Image flat(art::Color color, Size size = {8, 8}) {
    return art::Image(size, color);
}

/// Red and green above, blue and yellow below.
inline art::Image quartered(Size size = {16, 16}) {
    return make_grid(size, [&](Point p) {
        const bool right = 2 * p.x >= size.width;
        return 2 * p.y < size.height ? (right ? green : red) : (right ? yellow : blue);
    });
}

inline int count_of(art::Color color, const art::Image& image) {
    return static_cast<int>(std::count(image.values().begin(), image.values().end(), color));
}

inline Rect bounds_of(art::Color color, const art::Image& image) {
    return art::visible_bounds(
        make_grid(image.size(), [&](Point p) { return image[p] == color ? color : art::Color{}; }));
}

inline std::set<std::uint32_t> colors_of(const art::Image& image) {
    std::set<std::uint32_t> colors;
    for (art::Color color : image.values()) {
        if (color.visible()) {
            colors.insert(color.packed());
        }
    }
    return colors;
}

} // namespace curio::test
