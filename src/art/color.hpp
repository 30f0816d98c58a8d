// A colour of eight bits a channel, as image files hold it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace curio::art {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    /// An opaque colour from 0xrrggbb.
    static constexpr Color rgb(std::uint32_t packed) {
        return {static_cast<std::uint8_t>(packed >> 16), static_cast<std::uint8_t>(packed >> 8),
                static_cast<std::uint8_t>(packed), 255};
    }
    /// 0xrrggbb
    constexpr std::uint32_t packed() const {
        return static_cast<std::uint32_t>(r << 16 | g << 8 | b);
    }
    /// A screen of palette indices can't blend, so a pixel is there or it is not.
    constexpr bool visible() const { return a >= 128; }
    friend constexpr bool operator==(Color, Color) = default;
};

/// From "#rrggbb" or "#rgb", with or without the "#".
std::optional<Color> parse_color(std::string_view text);
/// "#rrggbb"
std::string to_hex(Color color);

/// `amount` of the way (0 to 1) from one colour to the other. The result is opaque.
Color mix(Color from, Color to, double amount);

/// The square of a step in colour, weighted for the eye.
template <typename Number>
constexpr Number weighted_square(Number r, Number g, Number b) {
    return 3 * r * r + 4 * g * g + 2 * b * b;
}

/// How unlike two colours look.
constexpr int difference(Color a, Color b) {
    return weighted_square(a.r - b.r, a.g - b.g, a.b - b.b);
}

} // namespace curio::art
