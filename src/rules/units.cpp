#include "rules/units.hpp"

namespace curio::rules {

Point scaled_to(Point way, int length) {
    // Small ways are magnified first, so that the root's rounding does not show.
    std::int64_t x = way.x;
    std::int64_t y = way.y;
    if (x == 0 && y == 0) {
        return {};
    }
    while (std::max(std::abs(x), std::abs(y)) < (1 << 14)) {
        x *= 4;
        y *= 4;
    }
    const std::int64_t square = x * x + y * y;
    std::int64_t root = std::abs(x) + std::abs(y);
    for (std::int64_t next = (root + square / root) / 2; next < root;
         next = (root + square / root) / 2) {
        root = next;
    }
    const auto part = [&](std::int64_t side) {
        return static_cast<int>((2 * side * length + (side < 0 ? -root : root)) / (2 * root));
    };
    return {part(x), part(y)};
}

} // namespace curio::rules
