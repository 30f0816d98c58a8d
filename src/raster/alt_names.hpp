// The words that say how alt pieces are made, in game.toml and on the command line.
#pragma once

#include "raster/bake.hpp"

#include <array>

namespace curio::raster {

inline constexpr std::array<std::string_view, 4> alt_names{"none", "flip-x", "flip-y", "flip-xy"};

/// Nothing for "none", or for any other word.
constexpr std::optional<Flip> flip_named(std::string_view name) {
    const Flip flip{name == "flip-x" || name == "flip-xy", name == "flip-y" || name == "flip-xy"};
    return flip.x || flip.y ? std::optional(flip) : std::nullopt;
}

} // namespace curio::raster
