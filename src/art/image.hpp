// Full-colour pictures, as the artist made them.
#pragma once

#include "art/color.hpp"
#include "base/grid.hpp"

#include <string>

namespace curio::art {

/// Transparent when new.
using Image = Grid<Color>;

/// Like paste(), but only the visible pixels.
void overlay(Image& onto, const Image& from, Point at);

/// The smallest rectangle round the visible pixels.
Rect visible_bounds(const Image& image);

/// Equal for images that look the same, however their files were saved.
std::string fingerprint(const Image& image);

} // namespace curio::art
