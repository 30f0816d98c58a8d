#include "raster/fog.hpp"

#include <cmath>

namespace curio::raster {

double Fog::amount(double distance) const {
    const double closing = density > 0 ? std::clamp(end - distance, 0.0, 1.0) : 1;
    return 1 - closing * std::exp(-density * std::max(0.0, distance - start));
}

FogTables::FogTables(const art::Palette& palette, art::Color color, bool dither)
    : steps_(dither ? dithered_steps : smooth_steps), dither_(dither) {
    art::NearestColor nearest(palette);
    tables_ = make_grid({static_cast<int>(palette.size()), steps_ + 1}, [&](Point p) {
        const art::Color clear = palette[static_cast<std::size_t>(p.x)];
        return nearest(art::mix(clear, color, double(p.y) / steps_));
    });
}

std::uint8_t FogTables::fogged(std::uint8_t index, double amount, Point at) const {
    constexpr int bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const double threshold = dither_ ? (bayer[at.y & 3][at.x & 3] + 0.5) / 16 : 0.5;
    return tables_[{index, static_cast<int>(amount * steps_ + threshold)}];
}

} // namespace curio::raster
