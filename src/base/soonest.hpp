#pragma once

#include <initializer_list>
#include <optional>

namespace curio {

/// The least of some waits, of which nothing means for ever.
inline std::optional<int> soonest(std::initializer_list<std::optional<int>> times) {
    std::optional<int> first;
    for (std::optional<int> time : times) {
        first = time && (!first || *time < *first) ? time : first;
    }
    return first;
}

} // namespace curio
