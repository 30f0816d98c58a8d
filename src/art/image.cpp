#include "art/image.hpp"

#include "base/hash.hpp"

namespace curio::art {

void overlay(Image& onto, const Image& from, Point at) {
    for (Point p : points(overlap(Rect::of(at, from.size()), Rect::of(onto.size())))) {
        if (from[p - at].visible()) {
            onto[p] = from[p - at];
        }
    }
}

Rect visible_bounds(const Image& image) {
    Rect bounds;
    for (Point p : points(image.size())) {
        if (image[p].visible()) {
            bounds = enclosing(bounds, {p.x, p.y, 1, 1});
        }
    }
    return bounds;
}

std::string fingerprint(const Image& image) {
    Hash hash;
    hash.add(image.width()).add(image.height());
    for (Color color : image.values()) {
        hash.add_byte(color.visible() ? 1 : 0);
        if (color.visible()) {
            hash.add_byte(color.r).add_byte(color.g).add_byte(color.b);
        }
    }
    return hash.hex();
}

} // namespace curio::art
