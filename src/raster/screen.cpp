#include "raster/screen.hpp"

namespace curio::raster {

void show(const Screen& screen, art::Image& image) {
    if (image.size() != screen.pixels.size()) {
        image = art::Image(screen.pixels.size());
    }
    std::array<art::Color, art::palette_limit> colors{};
    std::copy(screen.palette.begin(), screen.palette.end(), colors.begin());
    const std::uint8_t* indices = screen.pixels.data();
    std::transform(indices, indices + image.size().area(), image.data(),
                   [&](std::uint8_t index) { return colors[index]; });
}

} // namespace curio::raster
