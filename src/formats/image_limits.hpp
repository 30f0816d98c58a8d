// How much a file may make Curio draw. Each is checked before memory is taken.
#pragma once

#include "base/geometry.hpp"
#include "base/limits.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace curio::limits {

/// Of one image, one set of tiles, or all the frames or pieces that are taken from a file at once.
inline constexpr std::uint64_t image_pixels = std::uint64_t{image_side} * image_side;
/// Unpacked and blended to make those.
inline constexpr std::uint64_t layer_pixels = 8 * image_pixels;
inline constexpr int animation_frames = 256;

} // namespace curio::limits

namespace curio::formats {

/// Throws an Error, naming `file`, if a side is too long. `what` is "the image" or "a cel".
void require_image_size(Size size, const std::string& file, std::string_view what);

/// Throws an Error, naming `file`, past the limit. `what` is a plural: "its layers".
void require_pixels(std::uint64_t pixels, std::uint64_t limit, const std::string& file,
                    std::string_view what, std::string_view fix);

} // namespace curio::formats
