// A sheet is a screenshot with a neutral LUT below it. Whatever an image editor does to the colours
// of the one it does to the other, so the edited sheet is the LUT of that edit.
#pragma once

#include "art/lut.hpp"

#include <optional>
#include <string>

namespace curio::formats {

/// Throws an Error if the sheet would be larger than an image may be.
art::Image make_sheet(const art::Image& screenshot);

/// Nothing if the picture can't be recognised as a sheet. Throws an Error, which names `file`, for
/// one that was resized, cropped, blurred or edited unevenly.
std::optional<art::Lut> read_sheet(const art::Image& picture, const std::string& file);

} // namespace curio::formats
