// The four directions of the grid.
#pragma once

#include "base/geometry.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace curio {

enum class Facing : std::uint8_t { north, east, south, west };

inline constexpr std::array facings{Facing::north, Facing::east, Facing::south, Facing::west};
inline constexpr std::array<std::string_view, 4> facing_names{"north", "east", "south", "west"};

/// Turned clockwise by so many quarters; negative turns left.
constexpr Facing turned(Facing facing, int quarters) {
    return static_cast<Facing>((static_cast<int>(facing) + quarters) & 3);
}

constexpr Facing opposite(Facing facing) {
    return turned(facing, 2);
}

constexpr Point step(Facing facing) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<std::size_t>(facing)];
}

constexpr std::string_view name_of(Facing facing) {
    return facing_names[static_cast<std::size_t>(facing)];
}

constexpr std::optional<Facing> facing_named(std::string_view name) {
    for (Facing facing : facings) {
        if (name_of(facing) == name) {
            return facing;
        }
    }
    return std::nullopt;
}

} // namespace curio
