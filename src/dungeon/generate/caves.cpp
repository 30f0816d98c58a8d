// The `caves` style: a cavern of overlapping hollows in each plot, winding tunnels between them,
// and then weathering, which frays the walls and wears them smooth again.
#include "dungeon/generate/passes.hpp"

namespace curio::dungeon::passes {
namespace {

/// How wide tunnels are. The widest run two caverns into one.
constexpr std::array bores{1, 2, 2, 2, 2, 3};

/// Carves the ellipse that fills `box`, as far as it lies within `bounds`.
void hollow(Grid<Tile>& ground, Rect box, Rect bounds) {
    const int wide = box.width * box.width;
    const int tall = box.height * box.height;
    int left = (box.width - 1) / 2;
    for (int row = 0; 2 * row < box.height; ++row) {
        // In half cells from the centre: widen the row while the next cell's middle is inside.
        const int down = box.height - 1 - 2 * row;
        while (left > 0) {
            const int across = box.width + 1 - 2 * left;
            if (across * across * tall + down * down * wide > wide * tall) {
                break;
            }
            --left;
        }
        for (int y : {box.y + row, box.bottom() - 1 - row}) {
            fill(ground, overlap({box.x + left, y, box.width - 2 * left, 1}, bounds), tile::floor);
        }
    }
}

void hollow_cavern(Draft& draft, Chamber& chamber) {
    Random& random = draft.random;
    const Rect land = chamber.room;
    const int scale = chamber.needed || random.percent(75) ? 65 : 40;
    for (int lobe = 0; lobe < 4; ++lobe) {
        const int width = std::max(4, land.width * random.between(scale - 25, scale) / 100);
        const int height = std::max(4, land.height * random.between(scale - 25, scale) / 100);
        // Later hollows reach the heart of the first, so that the cavern is one.
        const Rect anywhere{land.x, land.y, land.width - width + 1, land.height - height + 1};
        const Rect reaching{chamber.heart.x - width + 1, chamber.heart.y - height + 1, width,
                            height};
        const Point corner = any_cell(lobe == 0 ? anywhere : overlap(anywhere, reaching), random);
        const Rect box = Rect::of(corner, {width, height});
        hollow(draft.ground, box, land);
        chamber.heart = lobe == 0 ? middle_of(box) : chamber.heart;
    }
}

/// Adds a crooked line of cells from the last one to `goal`.
void wander(std::vector<Point>& cells, Point goal, Random& random) {
    for (Point at = cells.back(); at != goal; cells.push_back(at)) {
        const Point left = goal - at;
        const bool across = random.below(std::abs(left.x) + std::abs(left.y)) < std::abs(left.x);
        at.x += across ? (left.x > 0 ? 1 : -1) : 0;
        at.y += across ? 0 : (left.y > 0 ? 1 : -1);
    }
}

/// From a passage two cells straight in, and then round a bend to the chamber's heart.
void trace_tunnel(Draft& draft, const Passage& passage, Id id, std::vector<Point>& cells) {
    const Chamber& chamber = draft.chambers[id];
    const Point ahead = step(passage.towards(id));
    cells.insert(cells.end(), {passage.at, passage.at + ahead, passage.at + ahead * 2});
    const Point halfway = middle_of(spanning(cells.back(), chamber.heart));
    const Rect bends = overlap(inset(Rect::of(halfway, {1, 1}), -3), chamber.room);
    wander(cells, any_cell(bends, draft.random), draft.random);
    wander(cells, chamber.heart, draft.random);
}

/// The cells that must stay floor for the level to hold together. Carves round them too.
std::vector<Point> bore_tunnels(Draft& draft) {
    const Rect map = inset(Rect::of(draft.recipe.size), 1);
    std::vector<Point> cells;
    cells.reserve(map.size().area() / 8);
    for (Passage& passage : draft.passages) {
        if (!passage.open) {
            continue;
        }
        const bool upright = passage.frontage.width == 1;
        const Rect frontage = passage.frontage;
        passage.at = any_cell(upright ? Rect{frontage.x, frontage.y + 1, 1, frontage.height - 2}
                                      : Rect{frontage.x + 1, frontage.y, frontage.width - 2, 1},
                              draft.random);
        const std::size_t begin = cells.size();
        trace_tunnel(draft, passage, passage.from, cells);
        trace_tunnel(draft, passage, passage.to, cells);
        const bool locked =
            draft.chambers[passage.from].region != draft.chambers[passage.to].region;
        const int bore = locked || draft.frugal() ? 1 : draft.random.pick(bores);
        for (std::size_t index = begin; bore > 1 && index < cells.size(); index += 2) {
            const Point corner = cells[index] - Point{bore / 2, bore / 2};
            fill(draft.ground, overlap(Rect::of(corner, {bore, bore}), map), tile::floor);
        }
    }
    return cells;
}

/// Each cell becomes floor if enough of the nine cells round it are. `rough` lets chance decide
/// how many is enough, which moves walls in and out but leaves open floor and deep rock alone.
void weather(Draft& draft, Grid<Tile>& scratch, bool rough) {
    const auto width = static_cast<std::size_t>(draft.ground.width());
    std::vector<std::uint8_t> columns(width);
    std::vector<std::uint8_t> enough(width + 8, 5);
    for (int y = 1; y < draft.ground.height() - 1; ++y) {
        for (std::size_t x = 0; rough && x < width; x += 8) {
            const std::uint64_t bits = draft.random.next();
            for (std::size_t lane = 0; lane < 8; ++lane) {
                enough[x + lane] = static_cast<std::uint8_t>(1 + (bits >> 8 * lane & 7));
            }
        }
        const Tile* above = &draft.ground[{0, y - 1}];
        std::uint8_t* sums = columns.data();
        const std::uint8_t* least = enough.data();
        Tile* out = &scratch[{0, y}];
        for (std::size_t x = 0; x < width; ++x) {
            sums[x] = static_cast<std::uint8_t>(above[x] + above[x + width] + above[x + 2 * width]);
        }
        for (std::size_t x = 1; x < width - 1; ++x) {
            out[x] = static_cast<std::uint8_t>(sums[x - 1] + sums[x] + sums[x + 1]) >= least[x];
        }
    }
    std::swap(draft.ground, scratch);
}

/// Stacks of rock in the open, where there is floor all round to keep the cavern whole.
void raise_stacks(Draft& draft, const Chamber& chamber) {
    const auto is_floor = [&](Point at) { return draft.is_floor(at); };
    for (std::size_t tries = chamber.room.size().area() / 40; tries > 0; --tries) {
        const int shape = draft.random.below(4);
        const Rect stack = Rect::of(any_cell(inset(chamber.room, 2), draft.random),
                                    {1 + shape % 2, 1 + shape / 2});
        bool open = chamber.plot.contains(inset(stack, -2));
        for (Point at : points(inset(stack, -2))) {
            if (!open) {
                break;
            }
            open = is_floor(at);
        }
        if (open) {
            fill(draft.ground, stack, tile::rock);
        }
    }
}

/// Leaves a thick wall between caverns that no tunnel joins, so that they don't run into one.
void part_caverns(Draft& draft) {
    for (const Passage& passage : draft.passages) {
        if (!passage.open) {
            const Point across = runs_east_west(passage.facing) ? Point{1, 0} : Point{0, 1};
            const Rect wall = passage.frontage;
            fill(draft.ground, enclosing(wall, Rect::of(wall.corner() + across, wall.size())),
                 tile::rock);
        }
    }
}

/// Puts back every wall between two regions, to its very corners.
void part_regions(Draft& draft) {
    for (const Passage& passage : draft.passages) {
        const Chamber& from = draft.chambers[passage.from];
        const Chamber& to = draft.chambers[passage.to];
        if (from.region != to.region) {
            fill(draft.ground, overlap(from.plot, to.plot), tile::rock);
        }
    }
}

} // namespace

void carve_caves(Draft& draft) {
    for (Chamber& chamber : draft.chambers) {
        hollow_cavern(draft, chamber);
    }
    part_caverns(draft);
    const std::vector<Point> tunnels = bore_tunnels(draft);
    part_regions(draft);
    Grid<Tile> scratch(draft.recipe.size);
    weather(draft, scratch, true);
    weather(draft, scratch, false);
    for (const Chamber& chamber : draft.chambers) {
        if (chamber.needed) {
            // Weathering may have worn a small cavern away, and this one must hold things.
            const bool snug = chamber.room.size().area() < 64 && !draft.frugal();
            const Rect round_heart = inset(Rect::of(chamber.heart, {1, 1}), snug ? -3 : -2);
            hollow(draft.ground, round_heart, chamber.room);
        }
        raise_stacks(draft, chamber);
    }
    part_regions(draft);
    for (Point at : tunnels) {
        draft.ground[at] = tile::floor;
    }
}

} // namespace curio::dungeon::passes
