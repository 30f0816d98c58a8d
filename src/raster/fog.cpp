#include "raster/fog.hpp"

#include <cmath>

namespace curio::raster {
namespace {

constexpr int pattern_size = 16;

/// Entries whose mean is near `wanted`, darkest first. Each makes up for those before it.
std::array<std::uint8_t, pattern_size> pattern_for(art::Color wanted, const art::Palette& palette,
                                                   art::NearestColor& nearest) {
    std::array<std::uint8_t, pattern_size> pattern{};
    std::array<int, 3> owed{};
    // Paying only part of what is owed keeps to colours that are close to each other.
    const auto aim = [](int channel, int debt) {
        return static_cast<std::uint8_t>(std::clamp(channel + debt / 2, 0, 255));
    };
    for (std::uint8_t& index : pattern) {
        index = nearest({aim(wanted.r, owed[0]), aim(wanted.g, owed[1]), aim(wanted.b, owed[2])});
        const art::Color got = palette[index];
        owed = {owed[0] + wanted.r - got.r, owed[1] + wanted.g - got.g, owed[2] + wanted.b - got.b};
    }
    const auto light = [&](std::uint8_t index) {
        return std::pair{art::difference(palette[index], {}), index};
    };
    std::sort(pattern.begin(), pattern.end(), [&](auto a, auto b) { return light(a) < light(b); });
    return pattern;
}

} // namespace

double Fog::amount(double distance) const {
    const double closing = density > 0 ? std::clamp(end - distance, 0.0, 1.0) : 1;
    return 1 - closing * std::exp(-density * std::max(0.0, distance - start));
}

FogTables::FogTables(const art::Palette& palette, art::Color color, bool dither)
    : dither_(dither),
      tables_({static_cast<int>(palette.size()) * (dither ? pattern_size : 1), steps + 1}) {
    art::NearestColor nearest(palette);
    std::uint8_t* entry = tables_.data();
    for (int step = 0; step <= steps; ++step) {
        for (art::Color clear : palette) {
            const art::Color wanted = art::mix(clear, color, double(step) / steps);
            if (dither) {
                entry =
                    std::copy_n(pattern_for(wanted, palette, nearest).data(), pattern_size, entry);
            } else {
                *entry++ = nearest(wanted);
            }
        }
    }
}

std::uint8_t FogTables::fogged(std::uint8_t index, double amount, Point at) const {
    constexpr int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const int column = dither_ ? index * pattern_size + bayer[at.y & 3][at.x & 3] : index;
    return tables_[{column, (static_cast<int>(2 * amount * steps) + 1) / 2}];
}

} // namespace curio::raster
