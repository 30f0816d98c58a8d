// The `rooms` style: a room or a junction in each plot, and a corridor along each open passage.
#include "dungeon/generate/passes.hpp"
#include "dungeon/generate/room_shapes.hpp"

namespace curio::dungeon::passes {
namespace {

/// A stretch of rows or columns, both ends included.
struct Span {
    int low = 0;
    int high = 0;

    int middle() const { return (low + high + 1) / 2; }
    /// How far inside the nearer end. Negative outside.
    int depth_of(int line) const { return std::min(line - low, high - line); }
};

/// The rows or columns by which a corridor that runs this way could meet the rectangle.
Span breadth(Rect rect, Facing way) {
    return runs_east_west(way) ? Span{rect.y, rect.bottom() - 1} : Span{rect.x, rect.right() - 1};
}

int line_of(const Passage& passage) {
    return runs_east_west(passage.facing) ? passage.at.y : passage.at.x;
}

void size_room(Draft& draft, Chamber& chamber) {
    Random& random = draft.random;
    const Rect land = chamber.room;
    if (!chamber.needed && chamber.ways >= 2 && land.size().area() <= 100 && random.percent(20)) {
        chamber.roomy = false;
        chamber.room = Rect::of(middle_of(land), {1, 1});
        return;
    }
    const auto shrink = [&](int& start, int& length) {
        const int least = std::max(chamber.needed ? 5 : 4, length * 5 / 9);
        int kept = random.between(least, std::max(least, length - 1));
        // An odd length has a middle, for doors and pillars to line up on.
        kept += kept % 2 == 0 && kept < length && random.percent(70) ? 1 : 0;
        start += random.between(0, length - kept);
        length = kept;
    };
    shrink(chamber.room.x, chamber.room.width);
    shrink(chamber.room.y, chamber.room.height);
}

/// Chooses the line that meets both rooms most squarely, or failing that the middle of one.
void aim(Draft& draft, Passage& passage) {
    const Span frontage = breadth(passage.frontage, passage.facing);
    const Span from = breadth(draft.chambers[passage.from].room, passage.facing);
    const Span to = breadth(draft.chambers[passage.to].room, passage.facing);
    const auto merit = [&](Span room, int line) {
        const int depth = room.depth_of(line);
        const int centred = 2 * line == room.low + room.high ? 3 : 0;
        return depth >= 1 || centred > 0 ? 6 + std::min(depth, 3) + centred : depth < -1 ? 2 : 0;
    };
    std::pair<int, int> best{-1, 0};
    for (int line = frontage.low; line <= frontage.high; ++line) {
        best = std::max(best, {merit(from, line) + merit(to, line), line});
    }
    (runs_east_west(passage.facing) ? passage.at.y : passage.at.x) = best.second;
}

/// Widens a room to take in a corridor that would otherwise scrape along its side.
/// Moves a junction onto the corridor's line, so that no stub is left.
void take_in(Chamber& chamber, const Passage& passage) {
    const int line = line_of(passage);
    const bool level = runs_east_west(passage.facing);
    const Rect cell{level ? chamber.room.x : line, level ? line : chamber.room.y, 1, 1};
    if (!chamber.roomy) {
        chamber.room = inset(chamber.plot, 2).contains(cell) ? cell : chamber.room;
    } else if (breadth(chamber.room, passage.facing).depth_of(line) == -1) {
        chamber.room = enclosing(chamber.room, cell);
    }
}

/// The cell just outside a room, by which one who comes from `from` going `way` enters it.
Point mouth_of(Rect room, Point from, Facing way) {
    const Point ahead = step(way);
    return {ahead.x == 0  ? from.x
            : ahead.x > 0 ? room.x - 1
                          : room.right(),
            ahead.y == 0  ? from.y
            : ahead.y > 0 ? room.y - 1
                          : room.bottom()};
}

/// From the plot's wall straight to the room, or level with its middle and then round a bend.
void dig_corridor(Draft& draft, const Passage& passage, Id id) {
    const Chamber& chamber = draft.chambers[id];
    const Point middle = middle_of(chamber.room);
    Facing way = passage.towards(id);
    Point from = passage.at;
    fill(draft.ground, spanning(from, from + step(way) * 2), tile::floor);
    if (breadth(chamber.room, way).depth_of(line_of(passage)) < 0) {
        const bool level = runs_east_west(way);
        from = level ? Point{middle.x, from.y} : Point{from.x, middle.y};
        fill(draft.ground, spanning(passage.at, from), tile::floor);
        way = level ? (from.y < middle.y ? Facing::south : Facing::north)
                    : (from.x < middle.x ? Facing::east : Facing::west);
    }
    const Point mouth = mouth_of(chamber.room, from, way);
    fill(draft.ground, spanning(from, mouth + step(way) * (chamber.roomy ? 2 : 1)), tile::floor);
    if (chamber.roomy) {
        draft.doorways.push_back({mouth, way});
    }
}

template <typename Visit>
void for_each_end(Draft& draft, Visit visit) {
    for (const Passage& passage : draft.passages) {
        if (passage.open) {
            visit(passage, passage.from);
            visit(passage, passage.to);
        }
    }
}

} // namespace

void carve_rooms(Draft& draft) {
    for (Chamber& chamber : draft.chambers) {
        size_room(draft, chamber);
    }
    for (Passage& passage : draft.passages) {
        if (passage.open) {
            aim(draft, passage);
        }
    }
    for_each_end(draft, [&](const Passage& way, Id id) { take_in(draft.chambers[id], way); });

    // A room's corners may be cut back only as far as its nearest corridor.
    std::vector<int> corners(draft.chambers.size(), 4);
    for_each_end(draft, [&](const Passage& way, Id id) {
        const int depth = breadth(draft.chambers[id].room, way.facing).depth_of(line_of(way));
        corners[id] = depth < 0 ? corners[id] : std::min(corners[id], depth);
    });
    for (Id id = 0; id < draft.chambers.size(); ++id) {
        carve_shape(draft, draft.chambers[id], corners[id]);
    }
    draft.doorways.reserve(2 * draft.passages.size());
    for_each_end(draft, [&](const Passage& way, Id id) { dig_corridor(draft, way, id); });
}

} // namespace curio::dungeon::passes
