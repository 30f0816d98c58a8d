// "Did you mean": the known name that a mistyped one is closest to.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curio {

/// Nothing, when no name is close enough to be a likely slip.
std::optional<std::string> closest(std::string_view typed, const std::vector<std::string>& known);

/// ` Did you mean "brick"?`, with the leading space, or nothing.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& known);

/// As did_you_mean, but lists the known names when none is close.
std::string suggest_or_list(std::string_view typed, const std::vector<std::string>& known);

template <typename Range>
std::vector<std::string> strings_of(const Range& names) {
    return {std::begin(names), std::end(names)};
}

template <typename Map>
std::vector<std::string> keys_of(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) {
        keys.emplace_back(entry.first);
    }
    return keys;
}

} // namespace curio
