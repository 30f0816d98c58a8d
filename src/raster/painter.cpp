#include "raster/painter.hpp"

namespace curio::raster {

Painter::Painter(const Canvas& canvas, std::size_t most_stamps, bool shortcuts)
    : shortcuts_(shortcuts),
      hidden_(2 * static_cast<std::size_t>(canvas.viewport.width) + Stamp::skyline_block) {
    stamps_.reserve(most_stamps);
}

void Painter::begin() {
    stamps_.clear();
    std::fill(hidden_.begin(), hidden_.end(), std::int16_t{0});
}

bool Painter::hides(const Stamp& stamp) const {
    const std::int16_t* hidden = hidden_.data() + stamp.skyline_start();
    const Skyline& extent = stamp.extent();
    for (std::size_t block = 0; block < extent.size(); block += Stamp::skyline_block) {
        std::int16_t shown = 0;
        // Left rolled, the compiler turns this into a few vector instructions.
#pragma GCC unroll 1
        for (std::size_t i = 0; i < Stamp::skyline_block; ++i) {
            shown |= static_cast<std::int16_t>(hidden[block + i] - extent[block + i]);
        }
        if (shown < 0) {
            return false;
        }
    }
    return true;
}

bool Painter::add_if_shown(const Stamp& stamp) {
    if (shortcuts_ && hides(stamp)) {
        return false;
    }
    stamps_.push_back(&stamp);
    std::int16_t* hidden = hidden_.data() + stamp.skyline_start();
    const std::int16_t* solid = stamp.solid().data();
    for (std::size_t i = 0, count = stamp.solid().size(); i < count; ++i) {
        hidden[i] = std::max(hidden[i], solid[i]);
    }
    return true;
}

void Painter::paint(std::uint8_t* corner) const {
    for (auto stamp = stamps_.rbegin(); stamp != stamps_.rend(); ++stamp) {
        (*stamp)->draw(corner);
    }
}

} // namespace curio::raster
