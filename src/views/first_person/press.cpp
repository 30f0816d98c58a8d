#include "views/first_person/press.hpp"

#include "raster/face.hpp"

#include <cmath>

namespace curio::first_person {
namespace {

using raster::Offset;
using raster::Shape;
using raster::Use;

/// One more than the walls need, for what overhangs; and as far as any artist has drawn.
int reach_of(const game::Tileset& tileset, int ahead) {
    int reach = tileset.perspective.reach(ahead) + 1;
    for (const auto& wall : tileset.walls) {
        for (const auto& piece : wall.second.drawn) {
            const Offset cell = piece.first.cell;
            reach = std::max(reach, cell.ahead == ahead ? std::abs(cell.right) : 0);
        }
    }
    return reach;
}

std::vector<Patch> patches_in(const raster::Patchwork& patchwork, int top, int bottom) {
    std::map<Offset, Rect> bounds;
    for (int y = top; y < bottom; ++y) {
        for (int x = 0, end = 0; x < patchwork.width(); x = end) {
            const Offset cell = patchwork[{x, y}];
            while (end < patchwork.width() && patchwork[{end, y}] == cell) {
                ++end;
            }
            bounds[cell] = enclosing(bounds[cell], Rect::between(x, y, end, y + 1));
        }
    }
    std::vector<Patch> patches;
    patches.reserve(bounds.size());
    for (const auto& [cell, rect] : bounds) {
        patches.push_back({cell, rect});
    }
    return patches;
}

int variants_in(const raster::Pieces& pieces) {
    return std::any_of(pieces.begin(), pieces.end(),
                       [](const auto& piece) { return piece.first.alt; })
               ? 2
               : 1;
}

template <typename IndexAt>
raster::Stamp stamp_of(Rect rect, const raster::Canvas& canvas, IndexAt index_at) {
    const Rect shown = overlap(rect, Rect::of(canvas.viewport));
    if (shown.empty()) {
        return {};
    }
    const auto cel = make_grid(
        shown.size(), [&](Point p) -> std::int16_t { return index_at(p + shown.corner()); });
    return {cel, shown.corner(), canvas};
}

} // namespace

Press::Press(const game::Tileset& tileset, const art::Palette& palette, const raster::Fog& fog,
             int pitch)
    : tileset_(&tileset),
      fog_(fog), canvas_{tileset.perspective.viewport(), pitch, tileset.perspective.horizon()},
      patchwork_(tileset.patchwork.empty() ? make_patchwork(tileset.perspective)
                                           : tileset.patchwork),
      nearest_(palette), fog_tables_(palette, fog.color, fog.dither),
      shade_tables_(palette, art::Color::rgb(0), false) {
    for (int ahead = 0; ahead <= tileset.perspective.depth(); ++ahead) {
        if (ahead > 0) {
            layout_.slots.push_back({ahead, 0});
        }
        for (int aside = 1, reach = reach_of(tileset, ahead); aside <= reach; ++aside) {
            layout_.slots.insert(layout_.slots.end(), {{ahead, -aside}, {ahead, aside}});
        }
    }
    layout_.slot_bounds.resize(layout_.slots.size());
    layout_.row_bounds.resize(static_cast<std::size_t>(tileset.perspective.depth()) + 1);
    layout_.ceilings = patches_in(patchwork_, 0, canvas_.horizon);
    layout_.floors = patches_in(patchwork_, canvas_.horizon, canvas_.viewport.height);
}

void Press::note_bounds(std::size_t slot, Rect rect) {
    layout_.slot_bounds[slot] = enclosing(layout_.slot_bounds[slot], rect);
    for (int ahead = 0; ahead <= layout_.slots[slot].ahead; ++ahead) {
        Rect& row = layout_.row_bounds[static_cast<std::size_t>(ahead)];
        row = enclosing(row, overlap(rect, Rect::of(canvas_.viewport)));
    }
}

const raster::Pieces& Press::wall_pieces(const raster::Artwork& wall, int frame) {
    const auto [entry, is_new] = walls_.try_emplace({&wall, frame});
    if (is_new) {
        entry->second = complete_pieces(wall, tileset_->perspective, Use::wall, frame);
    }
    return entry->second;
}

raster::Stamp Press::face_stamp(const raster::Pieces& pieces, const raster::Pieces* opening,
                                std::size_t place, bool alt, bool fogged) {
    const raster::Perspective& perspective = tileset_->perspective;
    const bool side = place == Layout::side(place / 2);
    const raster::PieceId id{side ? Shape::side : Shape::front, layout_.slots[place / 2], alt};
    const auto piece = placed(pieces, id, perspective);
    if (!piece) {
        return {};
    }
    note_bounds(place / 2, piece->rect());
    const raster::Piece hole =
        (opening != nullptr ? placed(*opening, id, perspective) : std::nullopt)
            .value_or(raster::Piece{});
    const raster::Face face(perspective, id);
    const Grid<double> fog = make_grid({piece->image.width(), 1}, [&](Point p) {
        const double distance = face.column(piece->at.x + p.x + 0.5).distance;
        return fogged ? fog_.amount(std::min(distance, id.cell.ahead + 1.0)) : 0;
    });
    const double shade = side && fogged ? tileset_->side_shade : 0;
    return stamp_of(piece->rect(), canvas_, [&](Point p) -> std::int16_t {
        const art::Color color = piece->color_at(p);
        if (!color.visible() || hole.color_at(p).visible()) {
            return raster::clear;
        }
        return fog_tables_.fogged(shade_tables_.fogged(nearest_(color), shade, p),
                                  fog[{p.x - piece->at.x, 0}], p);
    });
}

StampSet Press::faces(const raster::Artwork& artwork, Use use) {
    StampSet set;
    for (int frame = 0; frame < artwork.frames && !artwork.empty(); ++frame) {
        const raster::Pieces pieces =
            use == Use::wall ? wall_pieces(artwork, frame)
                             : complete_pieces(artwork, tileset_->perspective, use, frame);
        if (frame == 0) {
            set = {2 * layout_.slots.size(), variants_in(pieces), &artwork};
        }
        set.add_frame([&](std::size_t place, int alt) {
            return face_stamp(pieces, nullptr, place, alt == 1, artwork.fogged);
        });
    }
    return set;
}

StampSet Press::doorway(const raster::Artwork& wall, const raster::Artwork& door) {
    const raster::Pieces opening = opening_of(door, tileset_->perspective);
    StampSet set(2 * layout_.slots.size(), variants_in(wall_pieces(wall, 0)), &wall);
    for (int frame = 0; frame < wall.frames; ++frame) {
        set.add_frame([&](std::size_t place, int alt) {
            return face_stamp(wall_pieces(wall, frame), &opening, place, alt == 1, wall.fogged);
        });
    }
    return set;
}

const std::vector<Patch>& Press::patches(Use use) const {
    return use == Use::floor ? layout_.floors : layout_.ceilings;
}

template <typename IndexAt>
raster::Stamp Press::patch_stamp(Use use, std::size_t place, IndexAt index_at) const {
    if (place == patches(use).size()) {
        const auto [width, height] = canvas_.viewport;
        return stamp_of(use == Use::floor ? Rect::between(0, canvas_.horizon, width, height)
                                          : Rect{0, 0, width, canvas_.horizon},
                        canvas_, [&](Point p) -> std::int16_t {
                            return use == Use::ceiling || patchwork_[p].ahead >= Layout::far
                                       ? index_at(p)
                                       : raster::clear;
                        });
    }
    const Patch& patch = patches(use)[place];
    return stamp_of(patch.bounds, canvas_, [&](Point p) -> std::int16_t {
        return patchwork_[p] == patch.cell ? index_at(p) : raster::clear;
    });
}

StampSet Press::ground(const raster::Artwork& artwork, Use use) {
    const raster::Perspective& perspective = tileset_->perspective;
    raster::Pieces pieces = complete_pieces(artwork, perspective, use);
    // Past the last wall the fog thickens no further, so that open ground meets the sky.
    const Grid<double> fog = make_grid({1, canvas_.viewport.height}, [&](Point p) {
        const double distance =
            std::min(perspective.distance_at_row(p.y + 0.5), perspective.depth() + 3.0);
        return artwork.fogged ? fog_.amount(distance) : 0;
    });
    const auto stamp = [&](std::size_t place, int alt) {
        const raster::PieceId id{use == Use::floor ? Shape::floor : Shape::ceiling};
        const raster::Piece& picture =
            pieces.at(alt == 1 || !pieces.contains(id) ? id.as_alt() : id);
        return patch_stamp(use, place, [&](Point p) -> std::int16_t {
            const art::Color color = picture.color_at(p);
            return color.visible() ? fog_tables_.fogged(nearest_(color), fog[{0, p.y}], p)
                                   : nearest_(fog_.color);
        });
    };
    StampSet set(patches(use).size() + 1, variants_in(pieces), &artwork);
    set.add_frame(stamp);
    for (int frame = 1; frame < artwork.frames; ++frame) {
        pieces = complete_pieces(artwork, perspective, use, frame);
        set.add_frame(stamp);
    }
    return set;
}

StampSet Press::gloom() {
    const Rect last_wall = tileset_->perspective.walls().back();
    StampSet set(layout_.ceilings.size(), 1);
    set.add_frame([&](std::size_t place, int) {
        const auto& [cell, bounds] = layout_.ceilings[place];
        if (cell.ahead <= tileset_->perspective.depth()) {
            return raster::Stamp{};
        }
        const Rect rect = Rect::between(bounds.x, bounds.y, bounds.right(), last_wall.bottom());
        return stamp_of(rect, canvas_, [&](Point) -> std::int16_t { return nearest_(fog_.color); });
    });
    return set;
}

StampSet Press::sky(const art::Image& panorama) {
    const double scale = double(panorama.height()) / canvas_.horizon;
    const int view_width = canvas_.viewport.width;
    const double width = panorama.width() / scale;
    // A picture about as wide as the view is the same all round; a wider one turns by quarters.
    const double turn = width < 1.5 * view_width ? 0 : width / 4;
    StampSet set(layout_.ceilings.size() + 1, turn > 0 ? 4 : 1);
    set.add_frame([&](std::size_t place, int facing) {
        return patch_stamp(Use::ceiling, place, [&](Point p) -> std::int16_t {
            const int x = static_cast<int>((facing * turn + p.x + 0.5) * scale) % panorama.width();
            const art::Color color = panorama[{x, static_cast<int>((p.y + 0.5) * scale)}];
            return nearest_(color.visible() ? color : fog_.color);
        });
    });
    return set;
}

StampSet Press::sprite(const game::Sprite& sprite) {
    const raster::Perspective& perspective = tileset_->perspective;
    const raster::Pieces drawn = complete_pieces(sprite.art, perspective, Use::sprite);
    const bool turns = std::count(sprite.sides.begin(), sprite.sides.end(), sprite.sides[0]) < 4;
    StampSet set(2 * layout_.slots.size(), turns ? 4 : 1, &sprite.art);
    for (int frame = 0; frame < sprite.art.frames; ++frame) {
        art::Image image;
        raster::Piece piece;
        set.add_frame([&](std::size_t place, int side) {
            const Offset cell = layout_.slots[place / 2];
            const bool body = place == Layout::body(place / 2);
            if (const auto& strip = sprite.sides[static_cast<std::size_t>(side)];
                strip && place == 0) {
                image = raster::Artwork{.texture = strip, .frames = sprite.art.frames}.frame(frame);
            }
            if (body) {
                piece = image.empty() ? placed(drawn, {Shape::object, cell}, perspective)
                                            .value_or(raster::Piece{})
                                      : sprite_piece(image, sprite.size, perspective, cell);
                note_bounds(place / 2, piece.rect());
            }
            const raster::Plane plane = perspective.plane(cell.ahead + 0.5);
            const double left = plane.left + cell.right * plane.width;
            const double fog = sprite.art.fogged ? fog_.amount(cell.ahead + 0.5) : 0;
            return stamp_of(piece.rect(), canvas_, [&](Point p) -> std::int16_t {
                const bool inside = p.x + 0.5 >= left && p.x + 0.5 < left + plane.width;
                const art::Color color = piece.color_at(p);
                return inside == body && color.visible()
                           ? fog_tables_.fogged(nearest_(color), fog, p)
                           : raster::clear;
            });
        });
    }
    return set;
}

} // namespace curio::first_person
