#include "views/overhead/cutouts.hpp"

#include <cmath>

namespace curio::overhead {
namespace {

/// The visible pixels of a row lie within this.
Rect span_of(const art::Image& image, int y) {
    const Rect span = art::visible_bounds(cropped(image, {0, y, image.width(), 1}));
    return {span.x, y, span.width, span.height};
}

art::Image first_frame(const raster::Artwork& artwork) {
    return artwork.texture ? artwork.frame(0) : *flat_picture(artwork);
}

/// As it lies on a face of wall of this size.
art::Image on_face(const raster::Artwork& artwork, Size face) {
    if (artwork.empty()) {
        return art::Image(face);
    }
    const art::Image image = first_frame(artwork);
    const raster::Area& area = artwork.area;
    const auto texel = [](int pixel, int pixels, double start, double length, int texels) {
        const double along = ((pixel + 0.5) / pixels - start) / std::max(length, 1e-3);
        return int(std::floor(along * texels));
    };
    return make_grid(face, [&](Point p) {
        return image.value_or({texel(p.x, face.width, area.x, area.width, image.width()),
                               texel(p.y, face.height, area.y, area.height, image.height())},
                              {});
    });
}

art::Color mean_of(const art::Image& image) {
    art::Color mean = art::Color::rgb(0x808080);
    std::array<std::int64_t, 4> sums{};
    for (const art::Color color : image.values()) {
        sums = {sums[0] + color.r * color.a, sums[1] + color.g * color.a,
                sums[2] + color.b * color.a, sums[3] + color.a};
    }
    const auto channel = [&](std::size_t i) { return std::uint8_t(sums[i] / sums[3]); };
    return sums[3] == 0 ? mean : art::Color{channel(0), channel(1), channel(2), 255};
}

} // namespace

raster::SharedImage flat_picture(const raster::Artwork& artwork) {
    if (artwork.texture) {
        return artwork.texture;
    }
    const auto faces_us = [](raster::PieceId id) {
        return id.shape == raster::Shape::front || id.shape == raster::Shape::object;
    };
    const art::Image* best = nullptr;
    for (const auto& [id, piece] : artwork.drawn) {
        if (faces_us(id) && !piece.image.empty() &&
            (best == nullptr || piece.image.size().area() > best->size().area())) {
            best = &piece.image;
        }
    }
    if (best != nullptr) {
        return std::make_shared<art::Image>(*best);
    }
    // A ground that was drawn in perspective gives only its colour, and a seam to show its cells.
    const art::Color color =
        mean_of(artwork.drawn.empty() ? art::Image{} : artwork.drawn.begin()->second.image);
    return std::make_shared<art::Image>(make_grid({32, 32}, [&](Point p) {
        return art::mix(color, art::Color::rgb(0), p.x == 0 || p.y == 0 ? 0.3 : 0);
    }));
}

double solidity(const art::Image& image) {
    const auto visible = std::count_if(image.values().begin(), image.values().end(),
                                       [](art::Color color) { return color.visible(); });
    return double(visible) / double(image.size().area());
}

art::Image from_above(const art::Image& sprite) {
    const Rect bounds = art::visible_bounds(sprite);
    if (bounds.empty()) {
        return sprite;
    }
    // Only a square's picture is widest at the bottom, and each of its rows spans the square.
    art::Image image = cropped(sprite, bounds);
    if (span_of(image, std::max(0, bounds.height - 2)).width * 10 >= bounds.width * 9) {
        for (int y = 0; y < bounds.height; ++y) {
            if (const Rect span = span_of(image, y); !span.empty()) {
                paste(image, resized(cropped(image, span), {bounds.width, 1}), {0, y});
            }
        }
    }
    return image;
}

art::Image solid_face(const raster::Artwork& wall) {
    const art::Image own = first_frame(wall);
    art::Image face(own.size(), mean_of(own));
    art::overlay(face, on_face(wall, own.size()), {});
    for (art::Color& color : face.values()) {
        color.a = 255;
    }
    return face;
}

DoorCutouts cut_door(const game::Door& door, const raster::Artwork& wall) {
    constexpr Size face{192, 160};
    const art::Image closed = on_face(door.closed, face);
    const art::Image open = on_face(door.open, face);
    DoorCutouts cutouts{on_face(wall, face)};
    for (int y = 0; y < face.height; ++y) {
        const Rect hole = span_of(closed, y);
        paste(cutouts.frame, art::Image(hole.size()), hole.corner());
    }
    art::overlay(cutouts.frame, open, {});
    const art::Image leaf =
        make_grid(face, [&](Point p) { return open[p].visible() ? art::Color{} : closed[p]; });
    if (const Rect bounds = art::visible_bounds(leaf); !bounds.empty()) {
        cutouts.leaf = cropped(leaf, bounds);
        cutouts.leaf_area = {double(bounds.x) / face.width, double(bounds.y) / face.height,
                             double(bounds.width) / face.width,
                             double(bounds.height) / face.height};
    }
    return cutouts;
}

} // namespace curio::overhead
