// A flat picture, ready to be sampled for pixels that each cover any number of its texels.
#pragma once

#include "art/palette.hpp"

#include <optional>

namespace curio::raster {

enum class Filter : std::uint8_t {
    /// The mean of the texels that a pixel covers, mapped back to the texture's own colours.
    average,
    nearest,
};

/// What a pixel covers along one axis, in fractions of the texture.
struct Footprint {
    double centre = 0;
    double length = 0;

    Footprint flipped_if(bool flip) const { return {flip ? 1 - centre : centre, length}; }
};

class Texture {
public:
    /// A footprint, as the texels to read.
    struct Taps {
        static constexpr int most = 8;
        int centre = 0;
        int count = 0;
        std::array<int, most> texels{};
    };

    /// The image must outlive this.
    Texture(const art::Image& image, Filter filter);

    /// A ground wraps round past its edges; a wall stops at them.
    Taps columns(Footprint footprint, bool wrap) const;
    Taps rows(Footprint footprint, bool wrap) const;

    /// The centre alone decides whether the pixel is visible, so every filter gives one outline.
    art::Color sample(const Taps& columns, const Taps& rows);

private:
    Taps taps(Footprint footprint, int size, bool wrap) const;

    const art::Image* image_;
    Filter filter_;
    /// Empty if there are more than a palette holds; then the mean is left for the level to map.
    art::Palette colors_;
    std::optional<art::NearestColor> nearest_;
};

} // namespace curio::raster
