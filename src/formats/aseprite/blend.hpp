// Aseprite's blend modes, rounded as it rounds them, so that a file looks as it did in the editor.
#pragma once

#include "art/color.hpp"

namespace curio::formats::aseprite {

/// In the order of their numbers in a file.
enum class Blend : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

/// a × b / 255, rounded.
constexpr int scaled(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// `opacity` is from 0 to 255.
art::Color blended(art::Color below, art::Color above, Blend mode, int opacity);

} // namespace curio::formats::aseprite
