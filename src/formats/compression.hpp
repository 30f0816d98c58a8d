// Compressed data inside other files, unpacked within a size that is known beforehand.
#pragma once

#include "base/problems.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace curio::formats {

enum class Compression : std::uint8_t { zlib, gzip, zstd };

/// Exactly `size` bytes, which the caller has held to its limits; no more is ever unpacked. Throws
/// an Error at `origin` for data that is damaged, or longer or shorter than that. `what` begins the
/// message: `layer "walls"`.
std::string decompress(std::string_view bytes, Compression how, std::size_t size,
                       const Origin& origin, std::string_view what);

/// No zlib or gzip stream of this length unpacks to more.
constexpr std::size_t most_inflated(std::size_t packed_size) {
    return 1032 * packed_size;
}

/// As a zlib stream.
std::string compress(std::string_view bytes);

} // namespace curio::formats
