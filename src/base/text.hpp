// Text as people's editors save it, turned into plain UTF-8, and small operations on it.
#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curio {

/// UTF-8 with "\n" line ends, from UTF-8 or UTF-16 with any line ends and perhaps a byte-order
/// mark. Throws an Error, naming `file`, for anything else.
std::string decode_text(std::string_view bytes, const std::string& file);

/// A malformed byte becomes U+FFFD.
std::u32string code_points(std::string_view utf8);
std::string to_utf8(char32_t code_point);

std::vector<std::string_view> split(std::string_view text, char separator);
/// The stretches between runs of white space.
std::vector<std::string_view> words(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// Nothing, unless all of the text is one whole number.
std::optional<int> parse_int(std::string_view text, int base = 10);
std::optional<std::uint64_t> parse_seed(std::string_view text);
/// Two whole numbers, such as "4,2". There may be spaces round each.
std::optional<Point> parse_point(std::string_view text, char separator = ',');

} // namespace curio
