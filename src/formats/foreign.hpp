// Files that people take for ones that Curio reads, known by their first bytes.
#pragma once

#include <optional>
#include <string_view>

namespace curio::formats {

/// "a JPEG", or nothing for a format that is not known.
std::optional<std::string_view> foreign_format(std::string_view bytes);

} // namespace curio::formats
