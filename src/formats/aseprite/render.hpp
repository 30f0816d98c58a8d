// Flattens an Aseprite file's layers into images.
#pragma once

#include "formats/aseprite/document.hpp"

#include <span>

namespace curio::formats::aseprite {

/// One image to make.
struct View {
    /// Must be one of the document's.
    int frame = 0;
    /// This layer or group alone, even if it is hidden. Otherwise all that is visible.
    std::optional<std::size_t> layer;
    /// On the canvas, or partly off it.
    Rect area;
};

/// Cuts each view's area down to the cels that it shows. Throws as render() does.
void tighten(const Document& document, std::span<View> views);

/// An image for each view. Counts the work of them all first, and throws an Error if it is past the
/// limits; also for damaged pixels.
std::vector<art::Image> render(const Document& document, std::span<const View> views);

} // namespace curio::formats::aseprite
