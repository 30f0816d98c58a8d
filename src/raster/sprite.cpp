#include "raster/sprite.hpp"

#include <cmath>

namespace curio::raster {

Piece sprite_piece(const art::Image& image, SpriteSize size, const Perspective& perspective,
                   Offset cell) {
    const auto rounded = [](double value) {
        return static_cast<int>(std::lround(std::clamp(value, -1e5, 1e5)));
    };
    const Plane plane = perspective.plane(cell.ahead + 0.5);
    const double scale = size.height > 0 ? size.height * plane.height / image.height()
                                         : plane.height / perspective.plane(1.5).height;
    const int width = std::max(1, rounded(image.width() * scale));
    const int height = std::max(1, rounded(image.height() * scale));
    const Rect whole{rounded(plane.left + (cell.right + 0.5) * plane.width - width / 2.0),
                     rounded(plane.bottom() - size.lift * plane.height) - height, width, height};
    const Rect shown = overlap(whole, Rect::of(perspective.viewport()));
    const auto texel = [](int pixel, int pixels, int texels) {
        return static_cast<int>((2 * std::int64_t{pixel} + 1) * texels / (2 * pixels));
    };
    return {
        shown.corner(), make_grid(shown.size(), [&](Point p) {
            const Point at = p + shown.corner() - whole.corner();
            return image[{texel(at.x, width, image.width()), texel(at.y, height, image.height())}];
        })};
}

} // namespace curio::raster
