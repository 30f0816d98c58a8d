#include "art/color.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::art {

std::optional<Color> parse_color(std::string_view text) {
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    std::string digits(text);
    if (text.size() == 3) {
        digits = {text[0], text[0], text[1], text[1], text[2], text[2]};
    }
    const auto packed = parse_int(digits, 16);
    if (digits.size() != 6 || digits.front() == '-' || !packed) {
        return std::nullopt;
    }
    return Color::rgb(static_cast<std::uint32_t>(*packed));
}

std::string to_hex(Color color) {
    return fmt::format("#{:06x}", color.packed());
}

Color mix(Color from, Color to, double amount) {
    const auto channel = [amount](int a, int b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * amount));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), 255};
}

} // namespace curio::art
