#include "art/lut.hpp"

#include <algorithm>

namespace curio::art {
namespace {

/// Where an input lies along one axis of a table: so far past this entry, which is not the last.
struct Place {
    std::size_t entry;
    float past;
};

Place place_in(const Lut::Table& table, const Rgb& input, std::size_t axis) {
    const float share = (input[axis] - table.least[axis]) / (table.most[axis] - table.least[axis]);
    const float steps =
        (share > 0 ? std::min(share, 1.0F) : 0) * static_cast<float>(table.side - 1);
    const int entry = std::min(static_cast<int>(steps), table.side - 2);
    return {static_cast<std::size_t>(entry), steps - static_cast<float>(entry)};
}

Rgb through_curves(const Lut::Table& curves, const Rgb& input) {
    Rgb output{};
    for (std::size_t c = 0; c < output.size(); ++c) {
        const auto [entry, past] = place_in(curves, input, c);
        output[c] = curves.entries[entry][c] * (1 - past) + curves.entries[entry + 1][c] * past;
    }
    return output;
}

/// The tetrahedron round an input is the walk across its cell that takes the axes in the order of
/// how far along each the input lies.
Rgb through_cube(const Lut::Table& cube, const Rgb& input) {
    std::array<std::pair<float, std::size_t>, 3> legs{};
    std::size_t at = 0;
    std::size_t stride = 1;
    for (std::size_t axis = 0; axis < legs.size(); ++axis) {
        const auto [entry, past] = place_in(cube, input, axis);
        legs[axis] = {past, stride};
        at += entry * stride;
        stride *= static_cast<std::size_t>(cube.side);
    }
    std::sort(legs.rbegin(), legs.rend());
    Rgb output = cube.entries[at];
    for (const auto& [past, step] : legs) {
        for (std::size_t c = 0; c < output.size(); ++c) {
            output[c] += (cube.entries[at + step][c] - cube.entries[at][c]) * past;
        }
        at += step;
    }
    return output;
}

} // namespace

Color Lut::operator()(Color color) const {
    Rgb value = rgb_of(color);
    if (curves.side > 0) {
        value = through_curves(curves, value);
    }
    if (cube.side > 0) {
        value = through_cube(cube, value);
    }
    return {byte_of(value[0]), byte_of(value[1]), byte_of(value[2]), color.a};
}

Image graded(Image image, const Lut& lut) {
    for (Color& color : image.values()) {
        color = lut(color);
    }
    return image;
}

} // namespace curio::art
