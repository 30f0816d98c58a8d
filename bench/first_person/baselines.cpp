#include "baselines.hpp"

#include <fmt/core.h>

#include <bitset>
#include <set>

namespace curio::bench {
namespace {

/// What a stamp covers is what comes out the same on two backgrounds.
KeyedPiece keyed(const raster::Stamp& stamp, Size screen) {
    raster::Pixels on_black(screen, 0);
    raster::Pixels on_white(screen, 255);
    stamp.draw(on_black.data());
    stamp.draw(on_white.data());
    Rect bounds;
    std::bitset<256> used;
    for (Point p : points(screen)) {
        if (on_black[p] == on_white[p]) {
            bounds = enclosing(bounds, {p.x, p.y, 1, 1});
            used[on_black[p]] = true;
        }
    }
    KeyedPiece piece{bounds.corner()};
    while (used[piece.key]) {
        ++piece.key;
    }
    piece.pixels = raster::Pixels(bounds.size());
    for (Point p : points(bounds)) {
        piece.pixels[p - piece.at] = on_black[p] == on_white[p] ? on_black[p] : piece.key;
    }
    return piece;
}

template <typename Visit>
void for_each_ground(const first_person::Scenery& scenery, int variant, int facing, Visit visit) {
    const first_person::Layout& layout = scenery.layout();
    for (std::size_t surface = 0; surface < scenery.floors.size(); ++surface) {
        const first_person::Ceiling& ceiling = scenery.ceilings[surface];
        for (std::size_t i = 0; i < layout.floors.size() && !scenery.floors[surface].empty(); ++i) {
            visit(scenery.floors[surface].at(i, variant), surface, false);
        }
        for (std::size_t i = 0; i < layout.ceilings.size() && !ceiling.stamps.empty(); ++i) {
            visit(ceiling.stamps.at(i, ceiling.sky ? facing : variant), surface, true);
        }
    }
}

SDL_Surface* surface_over(raster::Pixels& pixels) {
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), pixels.width(), pixels.height(), 8,
                                              pixels.width(), SDL_PIXELFORMAT_INDEX8);
}

} // namespace

std::vector<KeyedPiece> pieces_of_frame(first_person::View& view, const rules::World& world,
                                        bool shortcuts) {
    view.draw(world);
    first_person::Scenery& scenery = view.scenery();
    std::set<const raster::Stamp*> grounds;
    for (int variant = 0; variant < 4; ++variant) {
        for_each_ground(
            scenery, variant, variant,
            [&](const raster::Stamp& stamp, std::size_t, bool) { grounds.insert(&stamp); });
    }
    first_person::Composition composition(scenery);
    raster::Painter painter(scenery.canvas(), composition.most_stamps(), shortcuts);
    composition.compose(world, 0, painter);
    std::vector<KeyedPiece> pieces;
    for (const raster::Stamp* stamp : painter.stamps()) {
        pieces.push_back(keyed(*stamp, view.screen().pixels.size()));
        pieces.back().ground = grounds.contains(stamp);
    }
    std::reverse(pieces.begin(), pieces.end());
    return pieces;
}

void require_busy(first_person::View& view, const rules::World& world, const std::string& name) {
    first_person::Scenery& scenery = view.scenery();
    first_person::Composition composition(scenery);
    raster::Painter painter(scenery.canvas(), composition.most_stamps(), false);
    composition.compose(world, 0, painter);
    Grid<const raster::Stamp*> nearest(view.screen().pixels.size());
    std::map<const raster::Stamp*, int> shown;
    for (const raster::Stamp* stamp : painter.stamps()) {
        const KeyedPiece piece = keyed(*stamp, nearest.size());
        for (Point p : points(piece.pixels.size())) {
            if (piece.pixels[p] != piece.key && nearest[p + piece.at] == nullptr) {
                nearest[p + piece.at] = stamp;
                ++shown[stamp];
            }
        }
    }
    const auto shows = [&](const first_person::StampSet& set) {
        int pixels = 0;
        for (const raster::Stamp& stamp : set.stamps()) {
            pixels += shown[&stamp];
        }
        return pixels >= 40;
    };
    const std::vector<std::string>& things = rules::thing_names(world);
    const auto floors = std::count_if(scenery.floors.begin(), scenery.floors.end(), shows);
    const auto sprites = std::count_if(things.begin(), things.end(), [&](const std::string& thing) {
        return shows(scenery.thing(thing).sprite);
    });
    if (floors < 3 || sprites < 4) {
        throw Error(fmt::format("{} shows {} floors and {} sprites, and must show 3 and 4.", name,
                                floors, sprites));
    }
}

SdlBlits::SdlBlits(std::vector<KeyedPiece> pieces, const raster::Screen& like)
    : pieces_(std::move(pieces)), pixels_(like.pixels.size()),
      screen_(surface_over(pixels_), SDL_FreeSurface) {
    // With one palette for all, SDL copies the runs without translating them.
    for (KeyedPiece& piece : pieces_) {
        SDL_Surface* surface =
            surfaces_.emplace_back(surface_over(piece.pixels), SDL_FreeSurface).get();
        SDL_SetSurfacePalette(surface, screen_->format->palette);
        SDL_SetColorKey(surface, SDL_TRUE, piece.key);
        SDL_SetSurfaceRLE(surface, 1);
    }
    draw();
    for (const Surface& surface : surfaces_) {
        if ((surface->flags & SDL_RLEACCEL) == 0) {
            throw Error("SDL did not run-length encode a piece, so the baseline would be unfair.");
        }
    }
}

void SdlBlits::draw() {
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        SDL_Rect place{pieces_[i].at.x, pieces_[i].at.y, 0, 0};
        SDL_BlitSurface(surfaces_[i].get(), nullptr, screen_.get(), &place);
    }
}

PlainMethod::PlainMethod(first_person::View& view, const rules::World& world,
                         const raster::Perspective& perspective)
    : level_(&rules::level_of(world)), camera_(rules::player_pose(world)),
      horizon_(perspective.horizon()), patchwork_(make_patchwork(perspective)),
      pieces_(pieces_of_frame(view, world, false)), pixels_(perspective.viewport()) {
    std::erase_if(pieces_, [](const KeyedPiece& piece) { return piece.ground; });
    floors_.assign(level_->surfaces.size(), pixels_);
    ceilings_ = floors_;
    for_each_ground(view.scenery(), first_person::parity(camera_.cell, camera_.facing),
                    static_cast<int>(camera_.facing),
                    [&](const raster::Stamp& stamp, std::size_t surface, bool ceiling) {
                        stamp.draw((ceiling ? ceilings_ : floors_)[surface].data());
                    });
}

void PlainMethod::draw() {
    const Point ahead = step(camera_.facing);
    const Point right = step(turned(camera_.facing, 1));
    // Everything is in locals, or each store of a byte would make the compiler load it all again.
    const Point camera = camera_.cell;
    const Size map = level_->cells.size();
    const dungeon::Cell* cells = level_->cells.data();
    const raster::Offset* patchwork = patchwork_.data();
    std::uint8_t* screen = pixels_.data();
    const int width = pixels_.width();
    const auto draw_grounds = [&](const std::vector<raster::Pixels>& grounds,
                                  dungeon::Surface dungeon::Cell::*surface, int top, int bottom) {
        std::array<const std::uint8_t*, 256> pictures{};
        std::transform(grounds.begin(), grounds.end(), pictures.begin(),
                       [](const raster::Pixels& ground) { return ground.data(); });
        for (int i = top * width; i < bottom * width; ++i) {
            const Point cell = camera + ahead * patchwork[i].ahead + right * patchwork[i].right;
            screen[i] = pictures[map.contains(cell) ? cells[cell.y * map.width + cell.x].*surface
                                                    : dungeon::plain][i];
        }
    };
    draw_grounds(ceilings_, &dungeon::Cell::ceiling, 0, horizon_);
    draw_grounds(floors_, &dungeon::Cell::floor, horizon_, pixels_.height());
    for (const KeyedPiece& piece : pieces_) {
        const Size size = piece.pixels.size();
        const std::uint8_t key = piece.key;
        const std::uint8_t* from = piece.pixels.data();
        std::uint8_t* to = &pixels_[piece.at];
        for (int y = 0; y < size.height; ++y, from += size.width, to += width) {
            for (int x = 0; x < size.width; ++x) {
                if (from[x] != key) {
                    to[x] = from[x];
                }
            }
        }
    }
}

} // namespace curio::bench
