// A frame from art that is already prepared, so that one level's can serve many Sessions.
#pragma once

#include "views/first_person/view.hpp"

namespace curio::test {

/// Without `shortcuts`, every piece is painted, hidden or not. `background` shows through any gap.
inline raster::Pixels painted(first_person::Scenery& scenery, const rules::World& world,
                              bool shortcuts, std::uint8_t background) {
    first_person::Composition composition(scenery);
    raster::Painter painter(scenery.canvas(), composition.most_stamps(), shortcuts);
    composition.compose(world, 0, painter);
    raster::Pixels pixels(scenery.canvas().viewport, background);
    painter.paint(pixels.data());
    return pixels;
}

} // namespace curio::test
