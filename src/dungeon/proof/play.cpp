#include "dungeon/proof/play.hpp"

#include <array>

namespace curio::dungeon::proof {

Play::Play(const FloorPlan& plan, Budget& budget)
    : plan_(plan), budget_(budget), when_(plan.size(), none), holders_(plan.flags) {
    trail_.reserve(plan.size());
    enter(plan.start);
    roam(0);
}

bool Play::raises_flag(Region region) const {
    const auto flags = plan_.raises[region];
    return std::any_of(flags.begin(), flags.end(), [&](Flag flag) { return holders_[flag] == 0; });
}

std::vector<Region> Play::opened() const {
    std::vector<Region> doors;
    std::copy_if(trail_.begin(), trail_.end(), std::back_inserter(doors),
                 [&](Region region) { return plan_[region].door; });
    return doors;
}

Region Play::way_into(Region region) const {
    std::uint32_t first = none;
    for (Region side : plan_.neighbours[region]) {
        first = std::min(first, when_[side]);
    }
    return first == none ? none : trail_[first];
}

void Play::add_doors(std::size_t since, std::vector<Region>& doors) const {
    for (std::size_t when = since; when < trail_.size(); ++when) {
        const auto sides = plan_.neighbours[trail_[when]];
        budget_.spend(1 + sides.size());
        for (Region side : sides) {
            if (plan_[side].door && !entered(side) && way_into(side) == trail_[when]) {
                doors.push_back(side);
            }
        }
    }
}

std::vector<Region> Play::doors(std::size_t since) const {
    std::vector<Region> doors;
    add_doors(since, doors);
    return doors;
}

std::string Play::signature() const {
    std::string bits(plan_.size() / 8 + 1, '\0');
    for (Region region : trail_) {
        if (!plan_[region].plain_door) {
            bits[region / 8] = static_cast<char>(bits[region / 8] | 1 << region % 8);
        }
    }
    // A signature is made to be kept, so its memory counts too.
    budget_.spend(trail_.size() + bits.size() + 100);
    return bits + std::to_string(keys_);
}

void Play::enter(Region region) {
    const FloorPlan::Place& place = plan_[region];
    when_[region] = static_cast<std::uint32_t>(trail_.size());
    trail_.push_back(region);
    keys_ += place.keys - (place.door ? 1 : 0);
    keys_found_ += place.keys;
    exits_ += place.exit ? 1 : 0;
    for (Flag flag : plan_.raises[region]) {
        if (holders_[flag]++ == 0) {
            ++flags_raised_;
            fresh_flags_.push_back(flag);
        }
    }
}

void Play::roam(std::size_t since) {
    for (std::size_t when = since; when < trail_.size(); ++when) {
        const auto sides = plan_.neighbours[trail_[when]];
        budget_.spend(4 + sides.size());
        for (Region side : sides) {
            if (!entered(side) && !plan_[side].door && !shut(side)) {
                enter(side);
            }
        }
        while (!fresh_flags_.empty()) {
            const auto gates = plan_.gates[fresh_flags_.back()];
            fresh_flags_.pop_back();
            budget_.spend(gates.size());
            for (Region gate : gates) {
                if (!entered(gate) && way_into(gate) != none) {
                    enter(gate);
                }
            }
        }
    }
}

void Play::open(Region door) {
    enter(door);
    roam(trail_.size() - 1);
}

void Play::go_back(std::size_t mark) {
    for (; trail_.size() > mark; trail_.pop_back()) {
        const FloorPlan::Place& place = plan_[trail_.back()];
        when_[trail_.back()] = none;
        keys_ -= place.keys - (place.door ? 1 : 0);
        keys_found_ -= place.keys;
        exits_ -= place.exit ? 1 : 0;
        for (Flag flag : plan_.raises[trail_.back()]) {
            flags_raised_ -= --holders_[flag] == 0 ? 1 : 0;
        }
    }
}

/// 0 for a door to nowhere new, 1 for one that leads on, and 2 if a key lies just behind it.
std::size_t Play::promise(Region door) const {
    std::size_t best = 0;
    for (Region side : plan_.neighbours[door]) {
        if (!entered(side)) {
            best = std::max<std::size_t>(best, plan_[side].keys > 0 ? 2 : 1);
        }
    }
    return best;
}

void Play::try_every_door(Taste taste, const std::function<bool(Region)>& offer) {
    std::array<std::vector<Region>, 3> queues;
    std::array<std::size_t, 3> served{};
    std::vector<Region> found;
    for (std::size_t since = 0;;) {
        found.clear();
        add_doors(std::exchange(since, mark()), found);
        for (Region door : found) {
            queues[taste == Taste::wasteful ? promise(door) : 2 - promise(door)].push_back(door);
        }
        std::size_t rank = 0;
        while (rank < queues.size() && served[rank] == queues[rank].size()) {
            ++rank;
        }
        if (rank == queues.size() || !offer(queues[rank][served[rank]++])) {
            return;
        }
    }
}

std::vector<std::uint32_t> Play::doors_to(const std::vector<Region>& goals,
                                          const std::vector<bool>& avoided) const {
    std::vector<std::uint32_t> distances(plan_.size(), none);
    budget_.spend(plan_.size());
    std::vector<Region> ring;
    std::vector<Region> next_ring;
    std::uint32_t distance = 0;
    // The cost lies in the place entered, so the first way found to it is the best.
    const auto reach = [&](Region region) {
        if (distances[region] == none && !entered(region) && !shut(region) &&
            (avoided.empty() || !avoided[region])) {
            distances[region] = distance + (plan_[region].door ? 1 : 0);
            (plan_[region].door ? next_ring : ring).push_back(region);
        }
    };
    std::for_each(goals.begin(), goals.end(), reach);
    for (; !ring.empty() || !next_ring.empty(); ++distance) {
        while (!ring.empty()) {
            const auto sides = plan_.neighbours[ring.back()];
            ring.pop_back();
            budget_.spend(1 + sides.size());
            std::for_each(sides.begin(), sides.end(), reach);
        }
        std::swap(ring, next_ring);
    }
    return distances;
}

bool Play::try_chains(const std::vector<std::uint32_t>& distances,
                      const std::function<int()>& range, const std::function<Then()>& arrive) {
    const std::size_t beginning = mark();
    // Each door still to try, and the mark to try it from.
    std::vector<std::pair<Region, std::size_t>> stack;
    std::vector<Region> found;
    const auto add_choices = [&](std::size_t since) {
        found.clear();
        add_doors(since, found);
        std::erase_if(found, [&, most = range()](Region door) {
            return std::cmp_greater(distances[door], most);
        });
        std::sort(found.begin(), found.end(), [&](Region a, Region b) {
            return std::pair(distances[a], a) > std::pair(distances[b], b);
        });
        for (Region door : found) {
            stack.emplace_back(door, mark());
        }
    };
    add_choices(0);
    while (!stack.empty() && !budget_.spent()) {
        const auto [door, from] = stack.back();
        stack.pop_back();
        go_back(from);
        open(door);
        const Then then = arrive();
        if (then == Then::stop) {
            return true;
        }
        if (then == Then::go_deeper) {
            add_choices(from);
        }
    }
    go_back(beginning);
    return false;
}

} // namespace curio::dungeon::proof
