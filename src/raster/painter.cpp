#include "raster/painter.hpp"

#include "raster/wide.hpp"

namespace curio::raster {
namespace {

/// Whether any of the stamp reaches past what is hidden. If so, it then hides what is behind it.
CURIO_WIDE bool shows_past(std::int16_t* __restrict hidden, const Stamp& stamp) {
    const Skyline& extent = stamp.extent();
    std::int16_t shown = 0;
    for (std::size_t block = 0; block < extent.size() && shown >= 0;
         block += Stamp::skyline_block) {
        // Left rolled, the compiler turns this into a few vector instructions.
#pragma GCC unroll 1
        for (std::size_t i = 0; i < Stamp::skyline_block; ++i) {
            shown |= static_cast<std::int16_t>(hidden[block + i] - extent[block + i]);
        }
    }
    if (shown >= 0) {
        return false;
    }
    const Skyline& solid = stamp.solid();
    for (std::size_t i = 0, count = solid.size(); i < count; ++i) {
        hidden[i] = std::max(hidden[i], solid[i]);
    }
    return true;
}

} // namespace

Painter::Painter(const Canvas& canvas, std::size_t most_stamps, bool shortcuts)
    : shortcuts_(shortcuts),
      hidden_(2 * static_cast<std::size_t>(canvas.viewport.width) + Stamp::skyline_block) {
    stamps_.reserve(most_stamps);
}

void Painter::begin() {
    stamps_.clear();
    std::fill(hidden_.begin(), hidden_.end(), std::int16_t{0});
}

bool Painter::add_if_shown(const Stamp& stamp) {
    if (shortcuts_ && !shows_past(hidden_.data() + stamp.skyline_start(), stamp)) {
        return false;
    }
    stamps_.push_back(&stamp);
    return true;
}

void Painter::paint(std::uint8_t* corner) const {
    for (auto stamp = stamps_.rbegin(); stamp != stamps_.rend(); ++stamp) {
        (*stamp)->draw(corner);
    }
}

} // namespace curio::raster
