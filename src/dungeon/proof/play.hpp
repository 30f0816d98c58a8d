// One game on a FloorPlan, which can be taken back. After each door the player has been everywhere
// that is free, and has taken everything there.
#pragma once

#include "dungeon/proof/budget.hpp"
#include "dungeon/proof/floor_plan.hpp"

#include <functional>
#include <string>

namespace curio::dungeon::proof {

/// Whether to start with the doors that lead to keys, or with those that lead nowhere.
enum class Taste : std::uint8_t { thrifty, wasteful };

/// What to do at the end of a chain of doors.
enum class Then : std::uint8_t { go_deeper, turn_back, stop };

class Play {
public:
    Play(const FloorPlan& plan, Budget& budget);

    const FloorPlan& plan() const { return plan_; }
    Budget& budget() const { return budget_; }

    int keys() const { return keys_; }
    int flags_raised() const { return flags_raised_; }
    /// Grows with each key picked up and each flag raised.
    int gains() const { return keys_found_ + flags_raised_; }
    bool won() const { return exits_ > 0; }
    bool entered(Region region) const { return when_[region] != none; }
    /// Whether this is a gate whose flag is down.
    bool shut(Region region) const {
        return plan_[region].gate != none && holders_[plan_[region].gate] == 0;
    }
    /// Whether entering this place would raise a flag that is down.
    bool raises_flag(Region region) const;

    /// The places entered, in order.
    const std::vector<Region>& trail() const { return trail_; }
    std::vector<Region> opened() const;
    /// The neighbour that was entered first, or `none`.
    Region way_into(Region region) const;
    /// The closed doors that have come within reach since a mark.
    std::vector<Region> doors(std::size_t since = 0) const;
    /// Equal for two states from which the same things can happen.
    std::string signature() const;

    /// Requires a closed door within reach. With no key, the player goes into debt.
    void open(Region door);
    void add_keys(int count) { keys_ += count; }
    std::size_t mark() const { return trail_.size(); }
    void go_back(std::size_t mark);

    /// Offers each door once, as it comes within reach, until `offer` returns false.
    void try_every_door(Taste taste, const std::function<bool(Region)>& offer);

    /// For each place, the fewest doors from it (counting itself) to any of `goals`, by way of
    /// places that are not entered, shut or `avoided`. `none` where there is no such way.
    std::vector<std::uint32_t> doors_to(const std::vector<Region>& goals,
                                        const std::vector<bool>& avoided = {}) const;

    /// Plays every chain of doors, each brought within reach by the one before, calling `arrive`
    /// after each door. Skips doors more than `range()` from a goal, by `distances`, and tries the
    /// nearest first. Returns true, and leaves the play as it stands, if `arrive` says stop.
    bool try_chains(const std::vector<std::uint32_t>& distances, const std::function<int()>& range,
                    const std::function<Then()>& arrive);

private:
    void enter(Region region);
    void roam(std::size_t since);
    void add_doors(std::size_t since, std::vector<Region>& doors) const;
    std::size_t promise(Region door) const;

    const FloorPlan& plan_;
    Budget& budget_;
    std::vector<Region> trail_;
    /// Each place's index in the trail.
    std::vector<std::uint32_t> when_;
    /// For each flag, how many of the places that raise it have been entered.
    std::vector<int> holders_;
    /// Flags just raised, whose gates have yet to be looked at.
    std::vector<Flag> fresh_flags_;
    int keys_ = 0;
    int keys_found_ = 0;
    int flags_raised_ = 0;
    int exits_ = 0;
};

} // namespace curio::dungeon::proof
