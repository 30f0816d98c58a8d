// Any image that Curio takes: a PNG or an Aseprite file, told apart by its bytes.
#pragma once

#include "art/image.hpp"

#include <string>
#include <string_view>

namespace curio::formats {

/// One frame, counted from 0, as its editor shows it. Throws an Error that names `file`, and says
/// what the file is if it is of another format.
art::Image read_image(std::string_view bytes, const std::string& file, int frame = 0);

/// Whether the name ends as such a file's does, in either case.
bool has_image_ending(std::string_view file);
bool has_aseprite_ending(std::string_view file);

/// Whether the bytes begin as such a file's do.
bool is_image(std::string_view bytes);

} // namespace curio::formats
