#include "raster/patchwork.hpp"

#include "base/problems.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <set>

namespace curio::raster {
namespace {

/// The hue tells the column and the shade tells the row.
art::Color color_for(Offset cell) {
    constexpr std::array<std::uint32_t, 7> hues{0xf2c94c, 0x56ccf2, 0xeb5757, 0x6fcf97,
                                                0xbb6bd9, 0xf2994a, 0x4f7cf0};
    const auto hue = static_cast<std::size_t>(((cell.right + 3 * cell.ahead) % 7 + 7) % 7);
    return art::mix(art::Color::rgb(hues[hue]), art::Color::rgb(0x202030),
                    1 - std::pow(0.86, std::abs(cell.ahead)));
}

} // namespace

Patchwork make_patchwork(const Perspective& perspective) {
    Patchwork patchwork(perspective.viewport());
    const double last_wall = perspective.depth() + 1;
    const double reach = perspective.reach(perspective.depth()) + 1;
    for (int y = 0; y < patchwork.height(); ++y) {
        const double distance = perspective.distance_at_row(y + 0.5);
        const int ahead = static_cast<int>(std::min(distance, last_wall));
        // A road narrows on to the horizon; a roof in the distance stands as a block above it.
        const bool floor = y >= perspective.horizon();
        const Plane plane = perspective.plane(floor ? distance : std::min(distance, last_wall));
        for (int x = 0; x < patchwork.width(); ++x) {
            const double across = std::floor((x + 0.5 - plane.left) / plane.width);
            patchwork[{x, y}] = {ahead, static_cast<int>(std::clamp(across, -reach, reach))};
        }
    }
    return patchwork;
}

PatchworkPicture picture_of(const Patchwork& patchwork) {
    PatchworkPicture picture;
    std::map<Offset, art::Color> colors;
    picture.image = make_grid(patchwork.size(), [&](Point p) {
        const Offset cell = patchwork[p];
        if (!colors.contains(cell)) {
            std::uint32_t packed = color_for(cell).packed();
            while (!picture.table.try_emplace(packed, cell).second) {
                packed = (packed + 0x000808) & 0xffffff;
            }
            colors[cell] = art::Color::rgb(packed);
        }
        return colors[cell];
    });
    return picture;
}

Patchwork read_patchwork(const PatchworkPicture& picture, const Perspective& perspective,
                         const std::string& file) {
    const Size wanted = perspective.viewport();
    if (picture.image.size() != wanted) {
        throw Error({file}, fmt::format("the patchwork is {}x{}, and must be the size of the "
                                        "viewport, {}x{}.",
                                        picture.image.width(), picture.image.height(), wanted.width,
                                        wanted.height));
    }
    Patchwork patchwork = make_patchwork(perspective);
    Problems problems;
    std::set<std::uint32_t> unlisted;
    for (Point p : points(wanted)) {
        const art::Color color = picture.image[p];
        if (!color.visible()) {
            continue;
        }
        if (const auto entry = picture.table.find(color.packed()); entry != picture.table.end()) {
            patchwork[p] = entry->second;
        } else if (unlisted.size() < 5 && unlisted.insert(color.packed()).second) {
            problems.error({file}, fmt::format("the colour {} at pixel {},{} is not in the "
                                               "patchwork's table. List it, or repaint it with a "
                                               "hard pencil in a colour that is listed.",
                                               art::to_hex(color), p.x, p.y));
        }
    }
    problems.throw_if_failed();
    return patchwork;
}

} // namespace curio::raster
