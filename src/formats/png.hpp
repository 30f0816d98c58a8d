// PNG files, through libspng.
#pragma once

#include "art/image.hpp"

#include <string>
#include <string_view>

namespace curio::formats {

bool is_png(std::string_view bytes);

/// Any colour type, depth or interlace. Throws an Error that names `file`.
art::Image read_png(std::string_view bytes, const std::string& file);

/// The file's bytes. Indexed when the image has 256 colours or fewer.
std::string write_png(const art::Image& image);

} // namespace curio::formats
