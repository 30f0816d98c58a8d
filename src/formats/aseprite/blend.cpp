// The modes are those of the W3C's Compositing and Blending, with three more from Photoshop.
#include "formats/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace curio::formats::aseprite {
namespace {

using art::Color;
/// Each from 0 to 1.
using Rgb = std::array<double, 3>;

std::uint8_t to_byte(int value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
}

template <typename Mix>
Color each_channel(Color below, Color above, int alpha, Mix mix) {
    return {to_byte(mix(below.r, above.r)), to_byte(mix(below.g, above.g)),
            to_byte(mix(below.b, above.b)), to_byte(alpha)};
}

/// a / b, rounded, and at most 1.
int quotient(int a, int b) {
    if (a == 0) {
        return 0;
    }
    return a >= b ? 255 : (255 * a + b / 2) / b;
}

int screened(int below, int above) {
    return below + above - scaled(below, above);
}

int lit_hard(int base, int light) {
    return light < 128 ? scaled(base, 2 * light) : screened(base, 2 * light - 255);
}

int lit_softly(double base, double light) {
    const double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double lit = light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base)
                                    : base + (2 * light - 1) * (lifted - base);
    return static_cast<int>(std::lround(255 * lit));
}

int mixed_channel(Blend mode, int below, int above) {
    switch (mode) {
    case Blend::multiply:
        return scaled(below, above);
    case Blend::screen:
        return screened(below, above);
    case Blend::overlay:
        return lit_hard(above, below);
    case Blend::darken:
        return std::min(below, above);
    case Blend::lighten:
        return std::max(below, above);
    case Blend::color_dodge:
        return quotient(below, 255 - above);
    case Blend::color_burn:
        return 255 - quotient(255 - below, above);
    case Blend::hard_light:
        return lit_hard(below, above);
    case Blend::soft_light:
        return lit_softly(below / 255.0, above / 255.0);
    case Blend::difference:
        return std::abs(below - above);
    case Blend::exclusion:
        return below + above - 2 * scaled(below, above);
    case Blend::addition:
        return below + above;
    case Blend::subtract:
        return below - above;
    case Blend::divide:
        return quotient(below, above);
    default:
        return above;
    }
}

double luminosity_of(const Rgb& color) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturation_of(const Rgb& color) {
    return std::ranges::max(color) - std::ranges::min(color);
}

Rgb with_luminosity(Rgb color, double wanted) {
    const double shift = wanted - luminosity_of(color);
    for (double& channel : color) {
        channel += shift;
    }
    const double grey = luminosity_of(color);
    const auto [least, most] = std::ranges::minmax(color);
    for (double& channel : color) {
        if (least < 0 && grey > least) {
            channel = grey + (channel - grey) * grey / (grey - least);
        }
        if (most > 1 && most > grey) {
            channel = grey + (channel - grey) * (1 - grey) / (most - grey);
        }
    }
    return color;
}

Rgb with_saturation(const Rgb& color, double wanted) {
    const auto [least, most] = std::minmax_element(color.begin(), color.end());
    Rgb result{};
    if (*most > *least) {
        std::ranges::transform(color, result.begin(), [&, low = *least, high = *most](double c) {
            return (c - low) * wanted / (high - low);
        });
        result[static_cast<std::size_t>(most - color.begin())] = wanted;
    }
    // Unlike the W3C, Aseprite leaves the first of two equal, least, neighbouring channels alone.
    const auto first = static_cast<std::size_t>(least - color.begin());
    if (first < 2 && color[first] == color[first + 1]) {
        result[first] = color[first];
    }
    return result;
}

Rgb mixed_whole(Blend mode, const Rgb& below, const Rgb& above) {
    switch (mode) {
    case Blend::hue:
        return with_luminosity(with_saturation(above, saturation_of(below)), luminosity_of(below));
    case Blend::saturation:
        return with_luminosity(with_saturation(below, saturation_of(above)), luminosity_of(below));
    case Blend::color:
        return with_luminosity(above, luminosity_of(below));
    default:
        return with_luminosity(below, luminosity_of(above));
    }
}

/// The colour that the mode makes of two opaque ones, with the alpha of `above`.
Color mixed(Blend mode, Color below, Color above) {
    if (mode < Blend::hue || mode > Blend::luminosity) {
        return each_channel(below, above, above.a,
                            [&](int b, int a) { return mixed_channel(mode, b, a); });
    }
    const auto rgb = [](Color c) { return Rgb{c.r / 255.0, c.g / 255.0, c.b / 255.0}; };
    const Rgb whole = mixed_whole(mode, rgb(below), rgb(above));
    const auto channel = [&](std::size_t i) { return to_byte(static_cast<int>(255 * whole[i])); };
    return {channel(0), channel(1), channel(2), above.a};
}

/// Requires that `below` is not clear.
Color over(Color below, Color above, int cover) {
    const int alpha = screened(below.a, cover);
    return each_channel(below, above, alpha,
                        [&](int b, int a) { return b + (a - b) * cover / alpha; });
}

/// Requires two colours of one alpha.
Color between(Color from, Color to, int amount) {
    return each_channel(from, to, from.a, [&](int f, int t) { return f + scaled(t - f, amount); });
}

} // namespace

Color blended(Color below, Color above, Blend mode, int opacity) {
    const int cover = scaled(above.a, opacity);
    if (cover == 0) {
        return below;
    }
    if (below.a == 0 || (mode == Blend::normal && cover == 255)) {
        return {above.r, above.g, above.b, to_byte(cover)};
    }
    const Color plain = over(below, above, cover);
    if (mode == Blend::normal) {
        return plain;
    }
    // The mode counts for as much as there is something below to blend with.
    const Color full = over(below, mixed(mode, below, above), cover);
    return between(between(plain, full, below.a), full, scaled(below.a, cover));
}

} // namespace curio::formats::aseprite
