// Paints a Tableau over the scene, in full colour. Only a frame with effects pays for any of this.
#pragma once

#include "views/first_person/effects/tableau.hpp"
#include "views/first_person/view.hpp"

namespace curio::first_person {

/// The figures and lights. `picture` shows the frame that `view` has just drawn.
void paint_in_depth(const Tableau& tableau, View& view, const raster::Perspective& perspective,
                    Rect viewport, art::Image& picture);

/// The wash, and with `shake` the shake.
void paint_on_glass(const Tableau& tableau, bool shake, std::int64_t clock_ms, Rect viewport,
                    art::Image& picture);

/// For a game that keeps to a palette of its own.
void keep_to_palette(const art::Palette& palette, Rect viewport, art::Image& picture);

} // namespace curio::first_person
