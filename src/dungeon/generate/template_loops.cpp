// Loops for the `templates` style: a corridor through unbuilt rock from one spare doorway to
// another of the same region, straight or with one or two bends.
#include "dungeon/generate/passes.hpp"
#include "dungeon/generate/templates.hpp"

namespace curio::dungeon::passes {
namespace {

constexpr int longest_loop = 14;

class Digger {
public:
    explicit Digger(Draft& draft)
        : draft_(draft), used_(draft.openings.size()), older_(draft.openings.size(), nobody) {
        const Size size = draft.recipe.size;
        newest_.fill(
            Grid<Id>({size.width / longest_loop + 1, size.height / longest_loop + 1}, nobody));
    }

    /// Tries to join an opening to one that was offered before, and otherwise keeps it for later.
    bool offer(Id id) {
        const Opening& opening = draft_.openings[id];
        if (draft_.chambers[opening.chamber].vault) {
            return false;
        }
        // One that faces a wall can only meet another, back to back.
        const Point door = opening.doorway.at;
        const bool blocked = draft_.built.value_or(door + step(opening.doorway.facing), 1) != 0;
        Grid<Id>& newest = newest_[blocked ? 1 : 0];
        const Point block{door.x / longest_loop, door.y / longest_loop};
        const Rect near = inset(Rect::of(block, {1, 1}), blocked ? 0 : -1);
        for (Point at : points(overlap(near, Rect::of(newest.size())))) {
            for (Id other = newest[at]; other != nobody; other = older_[other]) {
                if (used_[other] == 0 && join(opening, draft_.openings[other])) {
                    used_[other] = 1;
                    return true;
                }
            }
        }
        older_[id] = std::exchange(newest[block], id);
        return false;
    }

private:
    bool is_unbuilt(Rect leg) const {
        if (!inset(Rect::of(draft_.recipe.size), 1).contains(leg)) {
            return false;
        }
        for (Point at : points(leg)) {
            if (draft_.built[at] != 0) {
                return false;
            }
        }
        return true;
    }

    /// Digs from `a` to `b` by way of two corners, if all of that is unbuilt.
    bool dig(Point a, Point first, Point second, Point b) {
        const std::array legs{spanning(a, first), spanning(first, second), spanning(second, b)};
        if (!std::all_of(legs.begin(), legs.end(), [&](Rect leg) { return is_unbuilt(leg); })) {
            return false;
        }
        for (Rect leg : legs) {
            dig_corridor(draft_, leg);
        }
        return true;
    }

    bool dig_between(const Doorway& from, const Doorway& to) {
        const Point a = from.at + step(from.facing);
        const Point b = to.at + step(to.facing);
        if (a == to.at || from.at == to.at) {
            return to.facing == opposite(from.facing);
        }
        const Point middle{(a.x + b.x) / 2, (a.y + b.y) / 2};
        const bool facing_across = to.facing == opposite(from.facing);
        if (facing_across &&
            (runs_east_west(from.facing) ? dig(a, {middle.x, a.y}, {middle.x, b.y}, b)
                                         : dig(a, {a.x, middle.y}, {b.x, middle.y}, b))) {
            return true;
        }
        return dig(a, {b.x, a.y}, b, b) || dig(a, {a.x, b.y}, b, b);
    }

    /// A second way between neighbours would lead nowhere new.
    bool are_joined(Id a, Id b) const {
        const auto leads_to = [&](Id from, Id to) {
            return to != draft_.first && draft_.chamber_before(to) == from;
        };
        return a == b || leads_to(a, b) || leads_to(b, a);
    }

    bool join(const Opening& from, const Opening& to) {
        Chamber& a = draft_.chambers[from.chamber];
        Chamber& b = draft_.chambers[to.chamber];
        if (blocks_apart(from.doorway.at, to.doorway.at) > longest_loop || a.region != b.region ||
            are_joined(from.chamber, to.chamber) || !dig_between(from.doorway, to.doorway)) {
            return false;
        }
        open_doorway(draft_, from);
        open_doorway(draft_, to);
        ++a.ways;
        ++b.ways;
        return true;
    }

    Draft& draft_;
    std::vector<std::uint8_t> used_;
    /// The openings offered so far, as linked lists: for each block of the map, the free ones and
    /// the blocked.
    std::array<Grid<Id>, 2> newest_;
    std::vector<Id> older_;
};

} // namespace

bool dig_loops(Draft& draft) {
    // Few doorways can be joined at all, so the usual share tries every one.
    const int chance = 2 * draft.recipe.loops;
    Digger digger(draft);
    bool looped = false;
    for (Id id = 0; id < draft.openings.size(); ++id) {
        if (draft.random.percent(chance) && digger.offer(id)) {
            looped = true;
        }
    }
    draft.openings = std::vector<Opening>();
    draft.built = {};
    return looped || draft.can_do_without_loops();
}

} // namespace curio::dungeon::passes
