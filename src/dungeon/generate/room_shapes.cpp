#include "dungeon/generate/room_shapes.hpp"

namespace curio::dungeon::passes {
namespace {

/// Carves the room but for its corners. `cut(row)` is how much is left at each end of the row so
/// many from the top or the bottom.
template <typename Cut>
void carve_rows(Grid<Tile>& ground, Rect room, Cut cut) {
    for (int row = 0; row < room.height; ++row) {
        const int left = std::max(0, cut(std::min(row, room.height - 1 - row)));
        fill(ground, {room.x + left, room.y + row, room.width - 2 * left, 1}, tile::floor);
    }
}

void carve_rotunda(Grid<Tile>& ground, Rect room, int corner) {
    // A quarter circle is flatter than a diagonal: long runs at its ends, short in its middle.
    carve_rows(ground, room, [&](int row) {
        const bool middle = corner >= 3 && row > 0 && row < corner - 1;
        return corner - row - (middle ? 1 : 0);
    });
}

void carve_cross(Grid<Tile>& ground, Rect room, int corner) {
    carve_rows(ground, room, [&](int row) { return row < corner ? corner : 0; });
}

/// A hall whose long walls have buttresses, with a bay between each two.
void carve_bays(Grid<Tile>& ground, Rect room) {
    fill(ground, room, tile::floor);
    const bool wide = room.width >= room.height;
    const int length = wide ? room.width : room.height;
    const int far_side = (wide ? room.height : room.width) - 1;
    for (int along = 2; 2 * along + 1 == length || 2 * along + 3 < length; along += 3) {
        for (Point at : {Point{along, 0}, Point{length - 1 - along, 0}, Point{along, far_side},
                         Point{length - 1 - along, far_side}}) {
            ground[room.corner() + (wide ? at : Point{at.y, at.x})] = tile::rock;
        }
    }
}

/// A pillar with floor all round it can't cut the room in two.
void raise_pillar(Grid<Tile>& ground, Point at) {
    for (Point near : points(inset(Rect::of(at, {1, 1}), -1))) {
        if (ground[near] == tile::rock) {
            return;
        }
    }
    ground[at] = tile::rock;
}

void raise_mirrored(Grid<Tile>& ground, Rect room, Point in) {
    for (int y : {room.y + in.y, room.bottom() - 1 - in.y}) {
        raise_pillar(ground, {room.x + in.x, y});
        raise_pillar(ground, {room.right() - 1 - in.x, y});
    }
}

/// Two rows of pillars down the room's length.
void raise_colonnade(Grid<Tile>& ground, Rect room) {
    const bool wide = room.width >= room.height;
    const int length = wide ? room.width : room.height;
    const int aisle = std::min(room.width, room.height) >= 9 ? 2 : 1;
    // Pillars are three cells apart where that comes out even.
    const int first = length % 3 == 2 ? 2 : 1;
    const int pitch = length % 3 == 1 && length % 2 == 1 ? 2 : 3;
    for (int along = first; 2 * along + 1 == length || 2 * along + 2 < length; along += pitch) {
        raise_mirrored(ground, room, wide ? Point{along, aisle} : Point{aisle, along});
    }
}

/// A walk two cells wide round a solid middle.
void raise_cloister(Grid<Tile>& ground, Chamber& chamber) {
    fill(ground, inset(chamber.room, 2), tile::rock);
    chamber.heart.y = chamber.room.y + 1;
}

/// If a pillar stands on the heart, the cell above it is floor.
void step_off_pillar(const Grid<Tile>& ground, Chamber& chamber) {
    chamber.heart.y -= ground[chamber.heart] == tile::rock ? 1 : 0;
}

} // namespace

void carve_shape(Draft& draft, Chamber& chamber, int corner) {
    Grid<Tile>& ground = draft.ground;
    const Rect room = chamber.room;
    const int narrow = std::min(room.width, room.height);
    const int girth = room.width + room.height;
    // A small room that must hold keys or treasure keeps all its floor.
    const bool snug = girth <= 11 && chamber.needed;
    corner = snug ? 0 : std::min(corner, (narrow - (narrow >= 8 ? 4 : 3)) / 2);
    chamber.heart = middle_of(room);

    const int roll = draft.random.below(100);
    if (corner >= 1 && roll < 24) {
        carve_rotunda(ground, room, corner);
        if (narrow >= 8) {
            raise_mirrored(ground, room, {room.width / 3, room.height / 3});
        }
    } else if (corner >= 1 && narrow >= 6 && roll < 44) {
        carve_cross(ground, room, std::min(corner, narrow / 3));
        if (narrow >= 9) {
            raise_mirrored(ground, room, {room.width / 3, room.height / 3});
        }
    } else if (!snug && narrow >= 5 && girth >= 12 && roll >= 44 && roll < 58) {
        carve_bays(ground, room);
    } else {
        fill(ground, room, tile::floor);
        if (narrow >= 7 && roll >= 88 && !chamber.needed) {
            raise_cloister(ground, chamber);
        } else if (narrow >= 6 && girth >= 15 && (roll >= 70 || girth >= 22)) {
            raise_colonnade(ground, room);
        } else if (narrow >= 7 || (narrow == 6 && roll >= 58)) {
            const int in = narrow >= 8 ? 2 : 1;
            raise_mirrored(ground, room, {in, in});
        }
    }
    step_off_pillar(ground, chamber);
}

} // namespace curio::dungeon::passes
