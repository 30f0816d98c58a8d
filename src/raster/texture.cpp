#include "raster/texture.hpp"

#include <cmath>

namespace curio::raster {
namespace {

int floored(double value) {
    const int whole = static_cast<int>(value);
    return value < whole ? whole - 1 : whole;
}

} // namespace

Texture::Texture(const art::Image& image, Filter filter) : image_(&image), filter_(filter) {
    if (filter == Filter::nearest) {
        return;
    }
    const std::vector<art::Swatch> swatches = art::swatches_of(image, art::palette_limit);
    if (!swatches.empty() && swatches.size() <= art::palette_limit) {
        for (const art::Swatch& swatch : swatches) {
            colors_.push_back(swatch.color);
        }
        nearest_.emplace(colors_);
    }
}

Texture::Taps Texture::columns(Footprint footprint, bool wrap) const {
    return taps(footprint, image_->width(), wrap);
}

Texture::Taps Texture::rows(Footprint footprint, bool wrap) const {
    return taps(footprint, image_->height(), wrap);
}

Texture::Taps Texture::taps(Footprint footprint, int size, bool wrap) const {
    const auto inside = [&](int texel) {
        return wrap ? (texel % size + size) % size : std::clamp(texel, 0, size - 1);
    };
    const double centre = (wrap ? footprint.centre - std::floor(footprint.centre)
                                : std::clamp(footprint.centre, 0.0, 1.0)) *
                          size;
    const int covered = floored(std::min(footprint.length, 1.0) * size + 0.5);
    Taps taps{.centre = inside(floored(centre + 1e-6)), .count = 1};
    taps.texels[0] = taps.centre;
    if (filter_ == Filter::average && covered > 1) {
        // An odd stride meets both colours of a dither pattern.
        const int stride = ((covered + Taps::most - 1) / Taps::most) | 1;
        taps.count = (covered + stride - 1) / stride;
        const int first = floored(centre - (taps.count - 1) * stride / 2.0 + 1e-6);
        for (int i = 0; i < taps.count; ++i) {
            taps.texels[static_cast<std::size_t>(i)] = inside(first + i * stride);
        }
    }
    return taps;
}

art::Color Texture::sample(const Taps& columns, const Taps& rows) {
    const art::Color centre = (*image_)[{columns.centre, rows.centre}];
    if (!centre.visible()) {
        return {};
    }
    int r = 0;
    int g = 0;
    int b = 0;
    int count = 0;
    for (int y : std::span(rows.texels).first(static_cast<std::size_t>(rows.count))) {
        for (int x : std::span(columns.texels).first(static_cast<std::size_t>(columns.count))) {
            if (const art::Color texel = (*image_)[{x, y}]; texel.visible()) {
                r += texel.r;
                g += texel.g;
                b += texel.b;
                ++count;
            }
        }
    }
    if (count <= 1) {
        return art::Color::rgb(centre.packed());
    }
    const auto mean = [count](int sum) {
        return static_cast<std::uint8_t>((sum + count / 2) / count);
    };
    const art::Color average{mean(r), mean(g), mean(b), 255};
    return nearest_ ? colors_[(*nearest_)(average)] : average;
}

} // namespace curio::raster
