#include "formats/map_markers.hpp"

#include <cmath>
#include <functional>

namespace curio::formats {
namespace {

using art::Color;
using dungeon::Kind;

constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuvwxyz";
// clang-format off
constexpr std::string_view font[] = {
    " ###    #   ####  ####  #  #  #####  ###  #####  ###   ###   ###  #### ",
    "#  ##  ##       #     # #  #  #     #         # #   # #   # #   # #   #",
    "# # #   #    ###   ###  ##### ####  ####     #   ###   #### ##### #### ",
    "##  #   #   #         #    #      # #   #   #   #   #     # #   # #   #",
    " ###   ###  ##### ####     #  ####   ###    #    ###   ###  #   # #### ",

    " #### ####  ##### #####  #### #   #  ###    ### #   # #     #   # #   #",
    "#     #   # #     #     #     #   #   #      #  #  #  #     ## ## ##  #",
    "#     #   # ####  ####  #  ## #####   #      #  ###   #     # # # # # #",
    "#     #   # #     #     #   # #   #   #   #  #  #  #  #     #   # #  ##",
    " #### ####  ##### #      ###  #   #  ###   ##   #   # ##### #   # #   #",

    " ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####",
    "#   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     # ",
    "#   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #  ",
    "#   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #   ",
    " ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####",
};
// clang-format on

/// The distance from a point to a shape's edge, negative inside. A cell runs from -1 to 1.
using Shape = std::function<double(double x, double y)>;

Shape disc(double middle_x, double middle_y, double radius) {
    return [=](double x, double y) { return std::hypot(x - middle_x, y - middle_y) - radius; };
}

Shape box(double left, double top, double right, double bottom) {
    return [=](double x, double y) { return std::max({left - x, x - right, top - y, y - bottom}); };
}

/// A triangle that points up.
Shape peak(double middle_x, double top, double bottom, double slope) {
    return [=](double x, double y) {
        return std::max((std::abs(x - middle_x) * slope - (y - top)) / std::hypot(slope, 1),
                        y - bottom);
    };
}

Shape diamond(double radius) {
    return [=](double x, double y) { return (std::abs(x) + std::abs(y) - radius) / std::sqrt(2); };
}

Shape operator+(const Shape& a, const Shape& b) {
    return [=](double x, double y) { return std::min(a(x, y), b(x, y)); };
}

Shape operator-(const Shape& a, const Shape& b) {
    return [=](double x, double y) { return std::max(a(x, y), -b(x, y)); };
}

/// A shape in a dark outline, with `detail` inked on it.
art::Image drawn(int side, Color color, const Shape& body, const Shape& detail = disc(0, 0, -1)) {
    const double half = side / 2.0;
    const double outline = side < 10 ? 0.5 : std::clamp(side / 16.0, 1.0, 2.0);
    return make_grid({side, side}, [&](Point pixel) {
        const double x = (pixel.x + 0.5) / half - 1;
        const double y = (pixel.y + 0.5) / half - 1;
        const auto cover = [](double pixels) { return std::clamp(0.5 - pixels, 0.0, 1.0); };
        const double distance = body(x, y) * half;
        Color shade = mix(map_ink, color, cover(distance) * (1 - cover(detail(x, y) * half)));
        shade.a = static_cast<std::uint8_t>(255 * cover(distance - outline));
        return shade;
    });
}

art::Image lettered(art::Image marker, int letter) {
    if (const int side = marker.width(); side >= 10) {
        const std::string text(1, static_cast<char>('a' + letter));
        stamp(marker, lettering(text, map_ink, std::max(1, side / 10)), {side / 2, side / 2});
    }
    return marker;
}

Shape key() {
    return (disc(-0.42, 0, 0.44) - disc(-0.42, 0, 0.16)) + box(-0.1, -0.14, 0.86, 0.12) +
           box(0.6, 0, 0.86, 0.5) + box(0.22, 0, 0.42, 0.38);
}

Shape ring(double outer, double inner) {
    return disc(0, 0, outer) - disc(0, 0, inner);
}

art::Image furniture_marker(Kind kind, int side) {
    const Shape slab = box(-0.86, -0.86, 0.86, 0.86);
    const Color wood = Color::rgb(0xc8914f);
    const Color pale = Color::rgb(0xc9ced8);
    switch (kind) {
    case Kind::wired_door:
        return drawn(side, wire_color, slab,
                     box(-0.5, -0.6, -0.3, 1) + box(-0.1, -0.6, 0.1, 1) + box(0.3, -0.6, 0.5, 1));
    case Kind::secret_wall:
        return drawn(side, Color::rgb(0x79819a), slab,
                     box(-1, -0.06, 1, 0.06) + box(-0.36, -1, -0.24, 0) + box(0.24, 0, 0.36, 1));
    case Kind::lever:
        return drawn(side, wire_color,
                     disc(0, -0.5, 0.3) + box(-0.1, -0.5, 0.1, 0.5) + box(-0.55, 0.4, 0.55, 0.76));
    case Kind::button:
        return drawn(side, wire_color, disc(0, 0, 0.56), ring(0.34, 0.22));
    case Kind::plate:
        return drawn(side, wire_color,
                     box(-0.68, -0.68, 0.68, 0.68) - box(-0.42, -0.42, 0.42, 0.42));
    case Kind::pit:
        return drawn(side, journey_color, disc(0, 0, 0.82), disc(0, 0, 0.68));
    case Kind::teleporter:
        return drawn(side, journey_color, ring(0.82, 0.58) + diamond(0.42));
    case Kind::stairs:
        return drawn(side, journey_color,
                     box(0.26, -0.76, 0.76, 0.76) + box(-0.26, -0.26, 0.76, 0.76) +
                         box(-0.76, 0.26, 0.76, 0.76));
    case Kind::spinner:
        return drawn(side, pale,
                     (ring(0.62, 0.38) - box(0, -1, 1, 0)) + peak(0.5, -0.5, 0.05, 1.5));
    case Kind::item:
        return drawn(side, Color::rgb(0xff8fc7), disc(0, 0.26, 0.46) + box(-0.16, -0.7, 0.16, 0));
    case Kind::chest:
        return drawn(side, wood, box(-0.76, -0.5, 0.76, 0.6),
                     box(-1, -0.14, 1, -0.04) + box(-0.12, -0.2, 0.12, 0.2));
    case Kind::alcove:
        return drawn(side, wood, box(-0.66, -0.7, 0.66, 0.66),
                     disc(0, -0.1, 0.38) + box(-0.38, -0.1, 0.38, 0.42));
    case Kind::shrine:
        return drawn(side, Color::rgb(0xfff0b0), peak(0, -0.8, 0.7, 2.2), disc(0, 0.24, 0.18));
    case Kind::fountain:
        return drawn(side, Color::rgb(0x5aa9ff), disc(0, 0.24, 0.5) + peak(0, -0.8, 0.06, 1.8));
    case Kind::sign:
        return drawn(side, wood, box(-0.7, -0.66, 0.7, 0.14) + box(-0.1, 0, 0.1, 0.8),
                     box(-0.44, -0.32, 0.44, -0.2));
    case Kind::person:
        return drawn(side, Color::rgb(0x8fe3a0), disc(0, -0.42, 0.3) + peak(0, -0.4, 0.76, 2.2));
    case Kind::shot:
        return drawn(side, Color::rgb(0xffb347), diamond(0.42));
    default:
        return drawn(side, Color::rgb(0x9aa3ad), disc(0, 0, 0.3));
    }
}

} // namespace

art::Image thing_marker(Kind kind, int letter, Color tint, int side) {
    const Shape slab = box(-0.86, -0.86, 0.86, 0.86);
    switch (kind) {
    case Kind::exit:
        return drawn(side, Color::rgb(0x4be37a), slab,
                     box(-0.62, -0.56, -0.2, 0.62) + box(-0.62, -0.16, 0.2, 0.62) +
                         box(-0.62, 0.24, 0.62, 0.62));
    case Kind::door:
        return drawn(side, Color::rgb(0xa9763f), disc(0, -0.15, 0.6) + box(-0.6, -0.15, 0.6, 0.8),
                     disc(0.28, 0.2, 0.12));
    case Kind::locked_door:
        return drawn(side, tint, slab, disc(0, -0.22, 0.32) + peak(0, -0.5, 0.58, 3.6));
    case Kind::key:
        return drawn(side, Color::rgb(0xffd83d), key());
    case Kind::gate:
        return lettered(drawn(side, tint, slab), letter);
    case Kind::gate_key:
        return side < 10 ? drawn(side, tint, key())
                         : lettered(drawn(side, tint, disc(0, 0, 0.88)), letter);
    case Kind::treasure:
        return drawn(side, Color::rgb(0x62ecff), diamond(0.72), box(-1, -0.12, 1, -0.06));
    case Kind::monster:
        return drawn(side, Color::rgb(0xe5484d),
                     disc(0, 0.1, 0.56) + peak(-0.36, -0.76, 0, 3) + peak(0.36, -0.76, 0, 3),
                     disc(-0.22, 0.05, 0.13) + disc(0.22, 0.05, 0.13));
    case Kind::barrel:
        return drawn(side, Color::rgb(0xe08a2e),
                     disc(0, 0, 0.74) - box(-1, -1, -0.48, 1) - box(0.48, -1, 1, 1) -
                         box(-1, -1, 1, -0.6) - box(-1, 0.6, 1, 1),
                     box(-1, -0.3, 1, -0.2) + box(-1, 0.2, 1, 0.3));
    case Kind::spikes:
        return drawn(side, Color::rgb(0xe4e8ee),
                     peak(-0.46, -0.4, 0.5, 4) + peak(0, -0.65, 0.5, 4.5) +
                         peak(0.46, -0.4, 0.5, 4));
    default:
        return furniture_marker(kind, side);
    }
}

art::Image start_marker(int side) {
    return drawn(side, Color::rgb(0xffffff), disc(0, 0, 0.88),
                 disc(0, -0.34, 0.24) + (disc(0, 0.46, 0.48) - box(-1, 0.54, 1, 1)));
}

art::Image ring_marker(Color tint, int side) {
    return drawn(side, tint, ring(0.86, 0.72));
}

art::Image lettering(std::string_view text, Color color, int scale) {
    const int width = 6 * static_cast<int>(text.size()) - 1;
    return make_grid({std::max(0, width) * scale, 5 * scale}, [&](Point pixel) {
        const auto x = static_cast<std::size_t>(pixel.x / scale);
        const auto y = static_cast<std::size_t>(pixel.y / scale);
        const std::size_t glyph = alphabet.find(text[x / 6]);
        const bool inked = glyph != alphabet.npos && x % 6 < 5 &&
                           font[glyph / 12 * 5 + y][glyph % 12 * 6 + x % 6] == '#';
        return inked ? color : Color{};
    });
}

void stamp(art::Image& onto, const art::Image& from, Point middle) {
    const Point corner = middle - Point{from.width() / 2, from.height() / 2};
    for (Point at : points(overlap(Rect::of(corner, from.size()), Rect::of(onto.size())))) {
        if (const Color color = from[at - corner]; color.a > 0) {
            onto[at] = mix(onto[at], color, color.a / 255.0);
        }
    }
}

} // namespace curio::formats
