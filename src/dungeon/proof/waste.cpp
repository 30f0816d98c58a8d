// Parts of a plan that meet at one place only can be judged apart. So the plan is split into its
// blocks (biconnected components), and each block's best is added to the place that it hangs from,
// farthest first. That is linear where there are no loops; only a block with loops is searched.
#include "dungeon/proof/waste.hpp"

#include "dungeon/proof/blocks.hpp"

namespace curio::dungeon::proof {
namespace {

/// Branch and bound over the doors of one block at a time.
class BlockSearch {
public:
    BlockSearch(const Play& play, const Rooms& rooms, std::vector<bool>& chosen)
        : play_(play), rooms_(rooms), chosen_(chosen), status_(rooms.worth.size()) {}

    /// The most that the block adds for a player who has entered `top`.
    std::int64_t best_of(Region top, std::span<const Region> others) {
        if (others.size() == 1) {
            const std::int64_t worth = rooms_.worth[others[0]];
            chosen_[others[0]] = is_door(others[0]) && worth > 0;
            return chosen_[others[0]] || !is_door(others[0]) ? worth : 0;
        }
        block_ = others;
        mark_block(Status::open_to_choice);
        best_ = INT64_MIN;
        status_[top] = Status::taken;
        explore(is_door(top) ? take_rooms_beside(top) : 0, 0);
        taken_.clear();
        mark_block(Status::elsewhere);
        status_[top] = Status::elsewhere;
        return best_;
    }

private:
    enum class Status : std::uint8_t { elsewhere, open_to_choice, taken, refused };

    bool is_door(Region region) const { return rooms_.doors[region] != 0; }
    bool is_new_room(Region region) const {
        return status_[region] == Status::open_to_choice && !is_door(region);
    }

    void mark_block(Status status) {
        for (Region region : block_) {
            status_[region] = status;
        }
    }

    std::int64_t take(Region region) {
        status_[region] = Status::taken;
        taken_.push_back(region);
        return rooms_.worth[region] + (is_door(region) ? take_rooms_beside(region) : 0);
    }

    std::int64_t take_rooms_beside(Region door) {
        std::int64_t worth = 0;
        for (Region side : rooms_.neighbours[door]) {
            worth += is_new_room(side) ? take(side) : 0;
        }
        return worth;
    }

    void give_back(std::size_t mark) {
        for (; taken_.size() > mark; taken_.pop_back()) {
            status_[taken_.back()] = Status::open_to_choice;
        }
    }

    /// The least that a door can add, whatever else is taken. `forbidden` if it is out of reach.
    std::int64_t at_worst(Region door) const {
        std::int64_t worth = rooms_.worth[door];
        bool in_reach = false;
        for (Region side : rooms_.neighbours[door]) {
            in_reach = in_reach || status_[side] == Status::taken;
            worth += is_new_room(side) ? std::min<std::int64_t>(0, rooms_.worth[side]) : 0;
        }
        return in_reach ? worth : forbidden;
    }

    /// The most that the rest could add, were each room's keys shared out among its doors.
    std::int64_t at_best() const {
        constexpr std::int64_t shares = 60;
        std::int64_t total = 0;
        for (Region region : block_) {
            if (status_[region] != Status::open_to_choice) {
                continue;
            }
            std::int64_t worth = shares * rooms_.worth[region];
            for (Region side : rooms_.neighbours[region]) {
                if (is_new_room(side) && rooms_.worth[side] < 0) {
                    worth += shares * rooms_.worth[side] / std::ssize(rooms_.neighbours[side]);
                }
            }
            total += std::max<std::int64_t>(0, worth);
        }
        return total / shares;
    }

    /// Takes each door that can't do harm, and returns the most promising of the others.
    Region take_sure_doors(std::int64_t& worth) {
        Region choice = none;
        for (std::size_t before = SIZE_MAX;
             std::exchange(before, taken_.size()) != taken_.size();) {
            play_.budget().spend(8 * block_.size());
            choice = none;
            std::int64_t least_harm = forbidden / 2;
            for (Region door : block_) {
                if (!is_door(door) || status_[door] == Status::taken) {
                    continue;
                }
                const std::int64_t least = at_worst(door);
                if (least >= 0 && status_[door] == Status::refused) {
                    return none; // The branch that took this door does at least as well.
                }
                if (least >= 0) {
                    worth += take(door);
                } else if (status_[door] != Status::refused && least > least_harm) {
                    least_harm = least;
                    choice = door;
                }
            }
        }
        return choice;
    }

    void explore(std::int64_t worth, int depth) {
        const Region door = take_sure_doors(worth);
        if (worth > best_) {
            best_ = worth;
            for (Region region : block_) {
                chosen_[region] = status_[region] == Status::taken;
            }
        }
        if (door == none || worth + at_best() <= best_ || !play_.budget().allows(depth)) {
            return;
        }
        const std::size_t mark = taken_.size();
        explore(worth + take(door), depth + 1);
        give_back(mark);
        status_[door] = Status::refused;
        explore(worth, depth + 1);
        give_back(mark);
        status_[door] = Status::open_to_choice;
    }

    const Play& play_;
    const Rooms& rooms_;
    std::vector<bool>& chosen_;
    std::vector<Status> status_;
    std::span<const Region> block_;
    std::vector<Region> taken_;
    std::int64_t best_ = 0;
};

Waste best_waste(const Play& play, bool gates_yield) {
    play.budget().spend(6 * play.plan().extent());
    Rooms rooms = rooms_of(play, gates_yield);
    Waste waste{.doors = std::vector<bool>(play.plan().size())};
    BlockSearch search(play, rooms, waste.doors);
    each_block(rooms, [&](Region top, std::span<const Region> others) {
        rooms.worth[top] = std::max(forbidden, rooms.worth[top] + search.best_of(top, others));
    });
    waste.keys = rooms.worth[rooms.here];
    return waste;
}

} // namespace

Waste most_wasteful(const Play& play) {
    return best_waste(play, false);
}

std::int64_t waste_ceiling(const Play& play) {
    return best_waste(play, true).keys;
}

} // namespace curio::dungeon::proof
