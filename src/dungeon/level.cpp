#include "dungeon/level.hpp"

#include "base/problems.hpp"

#include <algorithm>

namespace curio::dungeon {

std::optional<Kind> kind_named(std::string_view name) {
    const auto* found = std::find(kind_names.begin(), kind_names.end(), name);
    if (found == kind_names.end()) {
        return std::nullopt;
    }
    return static_cast<Kind>(found - kind_names.begin());
}

Surface Level::surface(const std::string& name) {
    const auto index = std::find(surfaces.begin() + plain, surfaces.end(), name) - surfaces.begin();
    if (index == std::ssize(surfaces)) {
        if (index > 255) {
            throw Error("a level can use at most 254 named walls and grounds. Split it in two.");
        }
        surfaces.push_back(name);
    }
    return static_cast<Surface>(index);
}

} // namespace curio::dungeon
