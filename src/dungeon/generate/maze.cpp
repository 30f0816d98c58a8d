// The `maze` style: one hedge maze in each region, round its clearings. Paths meet at the crossings
// of odd rows and odd columns, which are called nodes here.
#include "dungeon/generate/passes.hpp"

namespace curio::dungeon::passes {
namespace {

void open_clearing(Draft& draft, Chamber& chamber) {
    Random& random = draft.random;
    if (!chamber.needed && !random.percent(35)) {
        chamber.roomy = false;
        return;
    }
    const bool frugal = draft.frugal();
    const auto shrink = [&](int& start, int& length) {
        const int nodes = (length + 1) / 2;
        const int least = chamber.needed && !(frugal && draft.lock_count() >= 2) ? 3 : 2;
        const int kept = random.between(least, std::clamp(nodes - 3, least, frugal ? 3 : 4));
        const int spare = nodes - kept;
        start += 2 * (spare >= 2 ? random.between(1, spare - 1) : random.between(0, spare));
        length = 2 * kept - 1;
    };
    shrink(chamber.room.x, chamber.room.width);
    shrink(chamber.room.y, chamber.room.height);
    const Rect room = chamber.room;
    fill(draft.ground, room, tile::floor);
    chamber.heart = middle_of(room);
    if (std::min(room.width, room.height) >= 5 && !chamber.needed) {
        draft.ground[chamber.heart] = tile::rock;
        --chamber.heart.y;
    } else if (room.width + room.height >= 14) {
        for (Point in : {Point{1, 1}, Point{5, 1}, Point{1, 5}, Point{5, 5}}) {
            draft.ground[room.corner() + in] = tile::rock;
        }
    }
}

/// Grows paths by a depth-first walk, which makes long winding ones with few short dead ends.
class Gardener {
public:
    explicit Gardener(Draft& draft)
        : draft_(draft), random_(draft.random.next()), columns_((draft.ground.width() - 1) / 2 + 2),
          regions_({columns_, (draft.ground.height() - 1) / 2 + 2}, no_region) {
        for (const Chamber& chamber : draft.chambers) {
            const Rect nodes = nodes_of(inset(chamber.plot, 1));
            for (int y = nodes.y; y < nodes.bottom(); ++y) {
                std::fill_n(&regions_[{nodes.x, y}], nodes.width, chamber.region);
            }
        }
        wild_ = regions_;
    }

    void grow(Id region) {
        const auto mark = static_cast<Mark>(region);
        const Point first = nodes_of(draft_.chambers[draft_.regions[region].head].room).corner();
        enter(first);
        while (!trail_.empty()) {
            const Point node = trail_.back();
            if (const unsigned ways = neighbours_in(wild_, node, mark); ways != 0) {
                const Point ahead = step(any_of(ways));
                draft_.ground[cell_of(node) + ahead] = tile::floor;
                enter(node + ahead);
            } else {
                trail_.pop_back();
            }
        }
    }

    /// Cuts through the hedge at the far end of some dead ends, so that paths loop.
    void braid() {
        for (Point node : points(inset(Rect::of(regions_.size()), 1))) {
            unsigned paths = 0;
            for (Facing way : facings) {
                paths |= (draft_.is_floor(cell_of(node) + step(way)) ? 1U : 0U) << int(way);
            }
            if ((paths & (paths - 1)) != 0 || !random_.percent(draft_.recipe.loops)) {
                continue;
            }
            const unsigned hedges = neighbours_in(regions_, node, regions_[node]) & ~paths;
            if (hedges != 0) {
                draft_.ground[cell_of(node) + step(any_of(hedges))] = tile::floor;
            }
        }
    }

private:
    /// A region's number. The largest map has fewer than 29,000 regions.
    using Mark = std::uint16_t;
    static constexpr Mark no_region = 0xffff;

    /// The grid of nodes has a spare ring round it, so that every node has four neighbours.
    static Rect nodes_of(Rect cells) {
        return {(cells.x + 1) / 2, (cells.y + 1) / 2, (cells.width + 1) / 2,
                (cells.height + 1) / 2};
    }
    static Point cell_of(Point node) { return node * 2 - Point{1, 1}; }

    /// A bit for each Facing in which the next node has the mark.
    unsigned neighbours_in(const Grid<Mark>& marks, Point node, Mark mark) const {
        const Mark* here = &marks[node];
        return unsigned{here[-columns_] == mark} | unsigned{here[1] == mark} << 1 |
               unsigned{here[columns_] == mark} << 2 | unsigned{here[-1] == mark} << 3;
    }

    /// One of the facings whose bit is set, all equally likely.
    Facing any_of(unsigned ways) {
        // Twelve choices divide evenly among one, two, three or four ways.
        static constexpr auto choices = [] {
            std::array<std::array<Facing, 12>, 16> table{};
            for (std::size_t bits = 1; bits < 16; ++bits) {
                for (std::size_t filled = 0, way = 0; filled < 12; way = (way + 1) % 4) {
                    if ((bits >> way & 1) != 0) {
                        table[bits][filled++] = facings[way];
                    }
                }
            }
            return table;
        }();
        return random_.pick(choices[ways]);
    }

    /// A clearing is entered all at once, so that it has a few ways out and not one at every node.
    void enter(Point node) {
        const std::size_t begin = trail_.size();
        wild_[node] = no_region;
        trail_.push_back(node);
        if (std::exchange(draft_.ground[cell_of(node)], tile::floor) == tile::rock) {
            return;
        }
        for (std::size_t index = begin; index < trail_.size(); ++index) {
            const Point at = trail_[index];
            for (Facing way : facings) {
                const Point next = at + step(way);
                if (wild_[next] != no_region && draft_.is_floor(cell_of(at) + step(way))) {
                    wild_[next] = no_region;
                    draft_.ground[cell_of(next)] = tile::floor;
                    trail_.push_back(next);
                }
            }
        }
    }

    Draft& draft_;
    Random random_;
    int columns_;
    Grid<Mark> regions_;
    /// As regions_, but only the nodes that no path has reached.
    Grid<Mark> wild_;
    std::vector<Point> trail_;
};

/// Chooses an odd row or column for each lock, and opens the straight path on each side of it.
void open_approaches(Draft& draft) {
    for (const Region& region : draft.regions) {
        if (region.parent == nobody) {
            continue;
        }
        Passage& passage = draft.passages[draft.chambers[region.head].way_in];
        const Rect frontage = passage.frontage;
        const int along = 2 * draft.random.below((frontage.width * frontage.height + 1) / 2);
        passage.at = frontage.corner() + (frontage.width == 1 ? Point{0, along} : Point{along, 0});
        const Point ahead = step(passage.facing);
        fill(draft.ground, spanning(passage.at + ahead, passage.at + ahead * 3), tile::floor);
        fill(draft.ground, spanning(passage.at - ahead, passage.at - ahead * 3), tile::floor);
    }
}

} // namespace

void carve_maze(Draft& draft) {
    for (Chamber& chamber : draft.chambers) {
        open_clearing(draft, chamber);
    }
    open_approaches(draft);
    Gardener gardener(draft);
    for (Id region = 0; region < draft.regions.size(); ++region) {
        gardener.grow(region);
    }
    // Only now, or a path would have grown through the gap into the next region.
    for (const Region& region : draft.regions) {
        if (region.parent != nobody) {
            draft.ground[draft.passages[draft.chambers[region.head].way_in].at] = tile::floor;
        }
    }
    gardener.braid();
}

} // namespace curio::dungeon::passes
