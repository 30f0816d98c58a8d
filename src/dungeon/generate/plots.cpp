// Cuts the map in two, and each part again, into plots that share their walls. Every cut falls on
// an even row or column, which keeps a maze's paths on the odd ones.
#include "dungeon/generate/passes.hpp"

namespace curio::dungeon::passes {
namespace {

/// A plot is cut again while its area is above a number drawn from this range.
struct Grain {
    int fine = 0;
    int coarse = 0;
};

Grain grain_of(const Draft& draft) {
    const Grain grain = draft.style == Style::rooms ? Grain{130, 330} : Grain{220, 520};
    // A small map needs several chambers more than it needs large ones.
    const int most = static_cast<int>(draft.recipe.size.area()) / 4;
    return {std::min(grain.fine, most), std::min(grain.coarse, most + most / 4)};
}

class Surveyor {
public:
    explicit Surveyor(Draft& draft) : draft_(draft), grain_(grain_of(draft)) {}

    /// Makes at least `wanted` plots. Requires wanted <= most_plots(land).
    void divide(Rect land, int wanted) {
        if (most_plots(land) == 1 || (wanted <= 1 && will_do(land))) {
            const Rect room = inset(land, 1);
            draft_.chambers.push_back({.plot = land, .room = room, .heart = middle_of(room)});
            return;
        }
        const Facing across = way_to_cut(land);
        const auto [near, far] = cut(land, across, wanted);
        const int fair = static_cast<int>(std::int64_t{wanted} * most_plots(near) /
                                          (most_plots(near) + most_plots(far)));
        const int share = std::clamp(fair, wanted - most_plots(far), most_plots(near));
        const Id begin = count();
        divide(near, share);
        const Id middle = count();
        divide(far, wanted - share);
        introduce(begin, middle, across, overlap(near, far));
    }

private:
    Id count() const { return static_cast<Id>(draft_.chambers.size()); }

    bool will_do(Rect land) {
        const auto [narrow, wide] = std::minmax(land.width, land.height);
        const int area = land.width * land.height;
        return area <= draft_.random.between(grain_.fine, grain_.coarse) && wide <= 2 * narrow + 3;
    }

    Facing way_to_cut(Rect land) {
        if (std::min(land.width, land.height) <= 2 * least_span) {
            return land.width > land.height ? Facing::east : Facing::south;
        }
        const int slant = draft_.random.between(-3, 3);
        return land.width + slant > land.height ? Facing::east : Facing::south;
    }

    std::pair<Rect, Rect> cut(Rect land, Facing across, int wanted) {
        const bool upright = across == Facing::east;
        const auto parts_at = [&](int at) {
            Rect near = land;
            Rect far = land;
            (upright ? near.width : near.height) = at + 1;
            (upright ? far.x : far.y) += at;
            (upright ? far.width : far.height) -= at;
            return std::pair{near, far};
        };
        const int span = (upright ? land.width : land.height) - 1;
        const int margin = std::max(least_span, span / 3);
        const int at = 2 * draft_.random.between(margin / 2, (span - margin) / 2);
        const auto parts = parts_at(at);
        // A cut at a multiple of the least span wastes no land.
        const bool enough = most_plots(parts.first) + most_plots(parts.second) >= wanted;
        return enough ? parts : parts_at(at - at % least_span);
    }

    /// The first plot from `id` on that touches the wall.
    Id next_along(Rect wall, Id id, Id end) const {
        while (id < end && overlap(draft_.chambers[id].plot, wall).empty()) {
            ++id;
        }
        return id;
    }

    /// Notes a shut passage between each pair of plots that face each other across a cut.
    /// Those on each side were made in order along it.
    void introduce(Id begin, Id middle, Facing across, Rect wall) {
        Id near = next_along(wall, begin, middle);
        Id far = next_along(wall, middle, count());
        const bool upright = across == Facing::east;
        while (near < middle && far < count()) {
            const Rect a = draft_.chambers[near].plot;
            const Rect b = draft_.chambers[far].plot;
            const Rect shared = overlap(a, b);
            const Rect frontage = upright ? Rect{shared.x, shared.y + 1, 1, shared.height - 2}
                                          : Rect{shared.x + 1, shared.y, shared.width - 2, 1};
            if (!frontage.empty()) {
                draft_.passages.push_back({near, far, across, frontage, middle_of(frontage)});
            }
            if (upright ? a.bottom() < b.bottom() : a.right() < b.right()) {
                near = next_along(wall, near + 1, middle);
            } else {
                far = next_along(wall, far + 1, count());
            }
        }
    }

    Draft& draft_;
    Grain grain_;
};

} // namespace

void survey_plots(Draft& draft) {
    const Rect map = Rect::of(draft.recipe.size);
    // Spare plots leave space for loops, and keep a key from lying beside its door.
    const int wanted = std::min(most_plots(map), 3 * draft.lock_count() / 2 + 3);
    const std::size_t likely = map.size().area() / 100 + static_cast<std::size_t>(wanted);
    draft.chambers.reserve(likely);
    draft.passages.reserve(3 * likely);
    Surveyor(draft).divide(map, wanted);
}

} // namespace curio::dungeon::passes
