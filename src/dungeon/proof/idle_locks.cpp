#include "dungeon/proof/idle_locks.hpp"

#include "dungeon/proof/groups.hpp"
#include "dungeon/proof/level_graph.hpp"

#include <fmt/core.h>

#include <utility>

namespace curio::dungeon::proof {
namespace {

constexpr bool is_barrier(Kind kind) {
    return kind == Kind::wired_door || kind == Kind::pit || kind == Kind::teleporter;
}

/// Connected stretches of floor. Unlike a region, a space runs on through an exit.
class Spaces {
public:
    struct Space {
        bool matters = false;
        int locks = 0;
        const Threshold* last_lock = nullptr;
    };

    Spaces(const Level& level, const Regions& regions, std::span<const Point> landings)
        : regions_(regions), groups_(regions.count()), spaces_(regions.count()) {
        for (Region region = regions.floors(); region < regions.count(); ++region) {
            for (Region side : regions.threshold(region)->sides) {
                if (is_floor(region) && is_floor(side)) {
                    groups_.join(region, side);
                }
            }
        }
        mark(level.start);
        std::ranges::for_each(landings, [&](Point at) { mark(at); });
        for (const Thing& thing : level.things) {
            const Kind kind = thing.type.kind;
            if (is_barrier(kind)) {
                std::ranges::for_each(facings, [&](Facing side) { mark(thing.at + step(side)); });
            } else if (is_prize(kind) || leads_elsewhere(kind) || kind == Kind::plate) {
                mark(thing.at);
            } else if (is_fixture(kind) && kind != Kind::prop) {
                std::ranges::for_each(stances_at(level, thing), [&](Point at) { mark(at); });
            }
        }
        for (const Threshold& threshold : regions.thresholds()) {
            for (Region side : threshold.sides) {
                Space* space = threshold.lock != nullptr ? of(side) : nullptr;
                if (space != nullptr && std::exchange(space->last_lock, &threshold) != &threshold) {
                    ++space->locks;
                }
            }
        }
    }

    /// Null for a wall, a lock or a barrier.
    Space* of(Region region) {
        return is_floor(region) ? &spaces_[groups_.leader(region)] : nullptr;
    }

private:
    bool is_floor(Region region) const {
        const Threshold* threshold = regions_.threshold(region);
        return region != none &&
               (threshold == nullptr || (threshold->exit && threshold->lock == nullptr));
    }

    void mark(Point at) {
        if (Space* space = of(regions_.at(at))) {
            space->matters = true;
        }
    }

    const Regions& regions_;
    Groups groups_;
    std::vector<Space> spaces_;
};

std::optional<Finding> judge(const Threshold& lock, Spaces& spaces) {
    int open_sides = 0;
    const Spaces::Space* first = nullptr;
    bool one_space = true;
    bool guards_nothing = false;
    for (Region side : lock.sides) {
        if (side == none) {
            continue;
        }
        const Spaces::Space* space = spaces.of(side);
        first = ++open_sides == 1 ? space : first;
        one_space = one_space && space != nullptr && space == first;
        guards_nothing =
            guards_nothing || (space != nullptr && !space->matters && space->locks == 1);
    }
    const auto finding = [&](Flaw kind, std::string_view why) {
        return Finding{kind, lock.at,
                       fmt::format("the {} {}", lock_at(lock.lock->kind, lock.at), why)};
    };
    if (open_sides < 2) {
        return finding(Flaw::cupboard,
                       "leads nowhere. Give it floor on two sides, or make it a wall.");
    }
    if (one_space) {
        return finding(Flaw::bypassed,
                       "can be walked round. Wall up the other way, or take the lock away.");
    }
    if (guards_nothing) {
        return finding(Flaw::cupboard, "is the only way into a space with nothing in it. Put a "
                                       "key or treasure there, or take the lock away.");
    }
    return std::nullopt;
}

} // namespace

std::vector<Finding> idle_locks(const Level& level, const Regions& regions,
                                std::span<const Point> landings) {
    Spaces spaces(level, regions, landings);
    std::vector<Finding> findings;
    for (const Threshold& threshold : regions.thresholds()) {
        if (auto finding = threshold.lock != nullptr ? judge(threshold, spaces) : std::nullopt) {
            findings.push_back(std::move(*finding));
        }
    }
    return findings;
}

std::vector<Finding> idle_locks_among_furniture(const Level& level,
                                                std::span<const Point> landings) {
    std::vector<Point> barriers;
    for (const Thing& thing : level.things) {
        if (is_barrier(thing.type.kind)) {
            barriers.push_back(thing.at);
        }
    }
    return idle_locks(level, Regions(level, barriers), landings);
}

std::string lock_at(Kind kind, Point at) {
    return fmt::format("{} at {},{}", kind == Kind::gate ? "gate" : "door", at.x, at.y);
}

} // namespace curio::dungeon::proof
