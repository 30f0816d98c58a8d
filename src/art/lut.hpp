// A colour look-up table: a curve for each channel, then a cube of colours. Either may be absent,
// and with neither it is neutral. Values are as image files hold them, with 1 for 255.
#pragma once

#include "art/image.hpp"

#include <array>
#include <cmath>
#include <vector>

namespace curio::art {

using Rgb = std::array<float, 3>;

constexpr Rgb rgb_of(Color color) {
    return {static_cast<float>(color.r) / 255, static_cast<float>(color.g) / 255,
            static_cast<float>(color.b) / 255};
}

/// The nearest from 0 to 255.
inline std::uint8_t byte_of(float value) {
    return static_cast<std::uint8_t>(value > 0 ? std::lrint(std::min(value, 1.0F) * 255) : 0);
}

inline constexpr int lut_side_limit = 129;
inline constexpr int lut_curve_limit = 65536;

struct Lut {
    struct Table {
        /// The entries along each axis: at least 2, or 0 if the table is absent.
        int side = 0;
        /// The inputs that its first and last entries stand for.
        Rgb least{0, 0, 0};
        Rgb most{1, 1, 1};
        /// In a cube red changes fastest, then green, then blue.
        std::vector<Rgb> entries;
    };

    std::string title;
    Table curves;
    Table cube;

    /// Curves are read linearly and the cube by tetrahedra, as grading tools do. Alpha is kept.
    Color operator()(Color color) const;
};

Image graded(Image image, const Lut& lut);

} // namespace curio::art
