#include "dungeon/proof/level_graph.hpp"

namespace curio::dungeon::proof {
namespace {

/// The first flags say which gate keys are held.
constexpr Flag letters = 26;

class Builder {
public:
    Builder(const Level& level, const Regions& regions)
        : level_(level), regions_(regions), entries_(regions.count()), doorsteps_(regions.count()) {
        graph().regions = regions.count();
        graph().flags = letters;
        graph().edges.reserve(4 * regions.thresholds().size());
        built_.cells.resize(regions.count());
    }

    LevelGraph build() && {
        for (Region region = regions_.floors(); region < regions_.count(); ++region) {
            add_lock(region, *regions_.threshold(region));
        }
        for (Region region = regions_.floors(); region < regions_.count(); ++region) {
            add_ways(region, *regions_.threshold(region));
        }
        add_start();
        for (std::size_t thing = 0; thing < level_.things.size(); ++thing) {
            if (is_prize(level_.things[thing].type.kind)) {
                add_prize(thing);
            }
        }
        return std::move(built_);
    }

private:
    Graph& graph() { return built_.graph; }

    bool is_exit(Region region) const {
        const Threshold* threshold = regions_.threshold(region);
        return threshold != nullptr && threshold->exit;
    }

    void add_lock(Region region, const Threshold& threshold) {
        built_.cells[region] = threshold.at;
        // Whoever starts on a lock's cell is already past it.
        if (threshold.lock == nullptr || threshold.at == level_.start) {
            return;
        }
        if (threshold.lock->kind == Kind::gate) {
            assert(threshold.lock->letter < letters);
            entries_[region].raised = threshold.lock->letter;
        } else {
            entries_[region].unlocked = graph().add_flag();
        }
    }

    void add_ways(Region region, const Threshold& threshold) {
        doorsteps_[region].first = graph().regions;
        for (Region side : threshold.sides) {
            if (side == none || is_exit(side)) {
                continue;
            }
            // Nobody walks through an exit, so each of its sides leads to a dead end of its own.
            const Region inside = threshold.exit ? add_exit(threshold.at) : region;
            graph().edges.push_back({side, inside, entries_[region]});
            // A lock on that side adds this edge itself.
            if (threshold.exit || side < regions_.floors()) {
                graph().edges.push_back({inside, side, entries_[side]});
            }
        }
        doorsteps_[region].second = graph().regions;
    }

    Region add_exit(Point at) {
        built_.cells.push_back(at);
        return graph().exits.emplace_back(graph().add_region());
    }

    void add_start() {
        const Region region = regions_.at(level_.start);
        if (is_exit(region)) {
            graph().start = add_exit(level_.start);
        } else {
            graph().start = region == none ? graph().add_region() : region;
        }
    }

    void add_prize(std::size_t index) {
        const Thing& thing = level_.things[index];
        const Region region = regions_.at(thing.at);
        const auto add = [&](Pickup pickup) {
            graph().pickups.push_back(pickup);
            built_.things.push_back(index);
        };
        if (is_exit(region)) {
            // The game ends there, so even a key is only treasure.
            for (Region side = doorsteps_[region].first; side < doorsteps_[region].second; ++side) {
                add({side});
            }
        } else if (region != none) {
            add({.region = region,
                 .keys = thing.type.kind == Kind::key ? 1 : 0,
                 .raise = thing.type.kind == Kind::gate_key ? thing.type.letter : none});
        }
    }

    const Level& level_;
    const Regions& regions_;
    LevelGraph built_;
    /// What it takes to enter each region.
    std::vector<Condition> entries_;
    /// The range of regions that stand for the sides of an exit.
    std::vector<std::pair<Region, Region>> doorsteps_;
};

} // namespace

LevelGraph graph_of(const Level& level, const Regions& regions) {
    return Builder(level, regions).build();
}

} // namespace curio::dungeon::proof
