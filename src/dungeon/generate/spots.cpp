#include "dungeon/generate/spots.hpp"

namespace curio::dungeon::passes {
namespace {

/// Clockwise from north, so that the even ones are the four neighbours.
constexpr std::array<Point, 8> ring{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// For each set of open cells in the ring: whether the open neighbours all join up round the ring,
/// so that anyone who would cross the middle can go round it instead.
constexpr auto has_way_round = [] {
    std::array<bool, 256> table{};
    for (unsigned open = 0; open < 256; ++open) {
        int neighbours = 0;
        int joins = 0;
        for (unsigned side = 0; side < 8; side += 2) {
            const unsigned onward = (open | open << 8) >> side;
            neighbours += (onward & 1) != 0 ? 1 : 0;
            joins += (onward & 7) == 7 ? 1 : 0;
        }
        table[open] = neighbours > 0 && neighbours - joins <= 1;
    }
    return table;
}();

/// No monster starts within this many cells of the player, and no trap or barrel within the other.
constexpr int monster_berth = 8;
constexpr int hazard_berth = 3;

bool is_free(Tile tile) {
    return (tile & (tile::floor | tile::taken)) == tile::floor;
}

/// Whether the thing at `thing` could be reached from some side other than `side`.
bool has_other_side(const Draft& draft, Point thing, Point side) {
    return std::any_of(facings.begin(), facings.end(), [&](Facing way) {
        return thing + step(way) != side && is_free(draft.ground[thing + step(way)]);
    });
}

/// True unless some row or column between the two has rock all across the line's path, and a
/// cell to each side. That errs towards sight, so it holds for any way of tracing a line.
bool may_be_seen(const Draft& draft, Point from, Point to) {
    const Point line = to - from;
    const int length = std::max(std::abs(line.x), std::abs(line.y));
    const Point side = std::abs(line.x) == length ? Point{0, 1} : Point{1, 0};
    for (int along = 1; along < length; ++along) {
        const Point at = from + Point{line.x * along / length, line.y * along / length};
        if (!draft.is_floor(at) && !draft.is_floor(at + side) && !draft.is_floor(at - side)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool is_spot(const Draft& draft, Point at) {
    if (draft.ground[at] != tile::floor) {
        return false;
    }
    unsigned floor = 0;
    unsigned free = 0;
    for (unsigned side = 0; side < ring.size(); ++side) {
        const Tile tile = draft.ground[at + ring[side]];
        floor |= unsigned{tile != tile::rock} << side;
        free |= unsigned{is_free(tile)} << side;
    }
    // In the open means being a corner of four cells of floor.
    const unsigned twice = floor | floor << 8;
    const bool in_the_open = (twice & twice >> 1 & twice >> 2 & 0x55) != 0;
    if (!in_the_open || !has_way_round[free]) {
        return false;
    }
    for (unsigned side = 0; side < ring.size() && floor != free; side += 2) {
        if (((floor ^ free) >> side & 1) != 0 && !has_other_side(draft, at + ring[side], at)) {
            return false;
        }
    }
    return true;
}

bool is_safe(const Draft& draft, Kind kind, Point at) {
    const Point away = at - draft.start;
    const int distance = std::max(std::abs(away.x), std::abs(away.y));
    if (kind == Kind::monster) {
        return distance > monster_berth && away.x != 0 && away.y != 0 &&
               !draft.chambers[draft.first].room.contains(at) &&
               !may_be_seen(draft, at, draft.start);
    }
    return distance > hazard_berth || (kind != Kind::barrel && kind != Kind::spikes);
}

void put(Draft& draft, const ThingType& type, Point at) {
    draft.ground[at] |= tile::taken;
    draft.things.push_back({&type, at});
}

bool try_put(Draft& draft, const ThingType& type, Point at) {
    const bool fits = is_spot(draft, at) && is_safe(draft, type.kind, at);
    if (fits) {
        put(draft, type, at);
    }
    return fits;
}

std::optional<Point> spot_near(const Draft& draft, Rect room, Point aim, int reach, Kind kind) {
    for (int away = 0; away <= reach; ++away) {
        const int top = std::max(aim.y - away, room.y);
        const int bottom = std::min(aim.y + away, room.bottom() - 1);
        for (int y = top; y <= bottom; ++y) {
            const int across = away - std::abs(y - aim.y);
            for (Point at : {Point{aim.x - across, y}, Point{aim.x + across, y}}) {
                if (room.contains(at) && is_spot(draft, at) && is_safe(draft, kind, at)) {
                    return at;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Point> spot_near(const Draft& draft, Rect room, Point aim) {
    return spot_near(draft, room, aim, room.width + room.height);
}

Point back_of(const Draft& draft, const Chamber& chamber) {
    // Straight out from the heart to each wall, which keeps to the room's axes.
    Point back = chamber.heart;
    for (Facing way : facings) {
        Point at = chamber.heart;
        while (chamber.room.contains(at + step(way)) && draft.is_floor(at + step(way))) {
            at = at + step(way);
        }
        back = draft.steps[at] > draft.steps[back] ? at : back;
    }
    return back;
}

} // namespace curio::dungeon::passes
