#include "raster/painter.hpp"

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
    : shortcuts_(shortcuts), canvas_(canvas), right_(canvas.viewport.width),
      hidden_(2 * static_cast<std::size_t>(canvas.viewport.width) + Stamp::skyline_block) {
    stamps_.reserve(most_stamps);
}

void Painter::begin() {
    stamps_.clear();
    left_ = 0;
    right_ = canvas_.viewport.width;
    std::fill(hidden_.begin(), hidden_.end(), std::int16_t{0});
}

Rect Painter::window(Rect rect) {
    constexpr int stride = 8;
    const auto above = static_cast<std::int16_t>(canvas_.horizon - rect.y);
    const auto below = static_cast<std::int16_t>(rect.bottom() - canvas_.horizon);
    const auto hides_from = [&](int x) {
        const std::int16_t* hidden = hidden_.data() + 2 * x;
        std::int16_t shown = 0;
        for (int i = 0; i < 2 * stride; i += 2) {
            shown |= static_cast<std::int16_t>((hidden[i] - above) | (hidden[i + 1] - below));
        }
        return shown >= 0;
    };
    while (shortcuts_ && left_ + stride <= right_ && hides_from(left_)) {
        left_ += stride;
    }
    while (shortcuts_ && left_ + stride <= right_ && hides_from(right_ - stride)) {
        right_ -= stride;
    }
    return shortcuts_ ? Rect::between(left_, rect.y, right_, rect.bottom())
                      : Rect{INT32_MIN / 4, rect.y, INT32_MAX / 2, rect.height};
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
