// Colour look-up tables in any of the files that artists keep them in: .cube, strips, Hald
// pictures, and Curio's own sheets.
#pragma once

#include "art/lut.hpp"

#include <string>
#include <string_view>

namespace curio::formats {

/// The way that green rises in each tile of a strip.
enum class Green : std::uint8_t { automatic, down, up };
inline constexpr std::array<std::string_view, 3> green_names{"auto", "down", "up"};

/// A picture if `file` is named as one or the bytes are a PNG's, else a .cube. Throws an Error that
/// names `file`.
art::Lut read_lut(std::string_view bytes, const std::string& file, Green green = Green::automatic);

/// Adobe's .cube, or Resolve's with a shaper.
art::Lut read_cube(std::string_view bytes, const std::string& file);
std::string write_cube(const art::Lut& lut);

} // namespace curio::formats
