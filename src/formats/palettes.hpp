// Palette files: .hex, GIMP's .gpl, JASC or RIFF .pal, Adobe's .act, Paint.NET's .txt, or an image.
#pragma once

#include "art/palette.hpp"

#include <string>
#include <string_view>

namespace curio::formats {

/// In the file's order, with any repeats. An image gives each of its colours once, and an indexed
/// Aseprite file its palette. Throws an Error that names `file`.
art::Palette read_colors(std::string_view bytes, const std::string& file);

/// The same, refused unless a screen can hold them all.
art::Palette read_palette(std::string_view bytes, const std::string& file);

/// One rrggbb a line.
std::string write_hex(const art::Palette& palette);

} // namespace curio::formats
