// Any bytes as printable ASCII, since a script's strings need not be UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace curio::rules::saving {

/// `%XX` stands for `%`, `"`, `\` and each byte that is not printable ASCII.
std::string escaped(std::string_view bytes);
/// Nothing, if a `%` lacks its two digits.
std::optional<std::string> unescaped(std::string_view text);

} // namespace curio::rules::saving
