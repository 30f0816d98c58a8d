// The largest input that Curio takes. Anything past these is refused before memory is taken for it.
#pragma once

#include <cstddef>

namespace curio::limits {

inline constexpr int map_side = 1024;
inline constexpr int image_side = 8192;
inline constexpr int screen_side = 2048;
inline constexpr int view_depth = 12;
inline constexpr int nesting = 64;
inline constexpr std::size_t file_bytes = std::size_t{1} << 30;

} // namespace curio::limits
