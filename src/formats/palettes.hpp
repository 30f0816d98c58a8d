// Palette files: .hex, GIMP's .gpl, JASC .pal, Adobe's .act, Paint.NET's .txt, or a swatch image.
#pragma once

#include "art/palette.hpp"

#include <string>
#include <string_view>

namespace curio::formats {

/// In the file's order, with any repeats. Throws an Error that names `file`.
art::Palette read_palette(std::string_view bytes, const std::string& file);

} // namespace curio::formats
