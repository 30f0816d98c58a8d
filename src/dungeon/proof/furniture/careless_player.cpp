// Unlocking and taking only widen a range. So the careless player can put off taking a key, and
// wasting one on a sink, until it is needed or the range is about to be left; and where it is never
// left, the worst that can happen is that every key goes on sinks.
#include "dungeon/proof/furniture/careless_player.hpp"

#include <deque>
#include <set>
#include <unordered_set>

namespace curio::dungeon::proof {
namespace {

constexpr Home home = Home::is_a_way_out;

bool wastes(const Outlook& outlook, Region door) {
    return outlook.sunk(door) && !outlook.is_pocket(door);
}

class Search {
public:
    Search(const Network& net, std::int64_t steps) : net_(net), budget_(steps) {}

    Loss run() {
        queue_.push_back({first_state(net_), none});
        for (; !queue_.empty() && !budget_.spent(); queue_.pop_front()) {
            if (const Visit& visit = queue_.front(); loses(visit) && !budget_.spent()) {
                return replay(visit.last);
            }
        }
        return {budget_.spent() ? Answer::unknown : Answer::no};
    }

private:
    struct Visit {
        State state;
        /// An index into trail_.
        std::uint32_t last;
        /// Only a key has moved since a state in which it could be squandered without loss.
        bool judged = false;
    };

    bool is_key(const Choice& gain) const {
        return gain.to == Choice::To::take && net_.gains[gain.index].key;
    }

    /// Queues what follows, if it does not.
    bool loses(const Visit& visit) {
        const State& state = visit.state;
        const Outlook outlook(net_, state, Alike::in_ends, budget_);
        if (!entered_.insert(outlook.signature({&state.footing, 1})).second) {
            return false;
        }
        const Range range = range_of(net_, state, home, budget_);
        if (!ranges_.insert(outlook.signature(range.footings)).second) {
            return false;
        }
        if (!visit.judged && !range.wins && !hope_.remains(squandered(state, range, outlook))) {
            return true;
        }
        const bool for_good = is_left_for_good(state, range);
        for (const Choice& choice : choices(state, range, outlook, for_good)) {
            Visit next = then(visit, choice);
            next.judged =
                is_key(choice) || (choice.to == Choice::To::unlock && outlook.sunk(choice.index));
            queue_.push_back(std::move(next));
        }
        if (for_good) {
            leave_with_other_keys(visit, range, outlook);
        }
        return false;
    }

    Visit then(const Visit& visit, const Choice& choice) {
        budget_.spend(net_.flags + 100);
        trail_.emplace_back(visit.last, choice);
        return {after(net_, visit.state, choice), static_cast<std::uint32_t>(trail_.size() - 1)};
    }

    /// Whether nothing in the range can be come back to, by whichever way it is left.
    bool is_left_for_good(const State& state, const Range& range) {
        const auto in_two_places = [&](const Choice& gain) {
            return is_key(gain) && net_.gains[gain.index].stances.size() > 1;
        };
        const auto is_final = [&](const Choice& leak) {
            budget_.spend(net_.size() + net_.moves.size());
            const std::vector<bool> ahead = ahead_of(net_, after(net_, state, leak));
            return std::ranges::none_of(range.footings,
                                        [&](const Footing& it) { return ahead[it.place]; });
        };
        return !range.leaks.empty() && std::ranges::none_of(range.gains, in_two_places) &&
               std::ranges::all_of(range.leaks, is_final);
    }

    /// Where there is no coming back, all that matters is how many keys are carried out.
    void leave_with_other_keys(const Visit& visit, const Range& range, const Outlook& outlook) {
        const auto leave = [&](const Visit& from) {
            for (const Choice& leak : range.leaks) {
                queue_.push_back(then(from, leak));
            }
        };
        Visit richer = visit;
        for (const Choice& gain : range.gains) {
            if (is_key(gain)) {
                richer = then(richer, gain);
                leave(richer);
            }
        }
        std::vector<Choice> locks = range.locks;
        const auto is_sink = [&](const Choice& lock) { return outlook.sunk(lock.index); };
        for (Visit poorer = visit; poorer.state.keys > 0 && !budget_.spent(); locks.pop_back()) {
            std::erase_if(locks, std::not_fn(is_sink));
            if (locks.empty()) {
                // Those that are open may have led to more.
                locks = range_of(net_, poorer.state, home, budget_).locks;
                std::erase_if(locks, std::not_fn(is_sink));
            }
            if (locks.empty()) {
                break;
            }
            poorer = then(poorer, locks.back());
            leave(poorer);
        }
    }

    /// Short of as many keys as the sinks can take. The loose keys will make up any debt.
    State squandered(State state, const Range& range, const Outlook& outlook) const {
        const std::vector<std::uint32_t> before = sinks_before(net_, state, range, outlook);
        const auto sinks = std::ranges::count_if(net_.branches, [&](Region place) {
            return before[place] != none && wastes(outlook, place) &&
                   !state.up(net_.places[place].lock);
        });
        const auto loose = std::ranges::count_if(range.gains, [&](auto& it) { return is_key(it); });
        state.keys -= static_cast<int>(std::min(sinks, state.keys + loose));
        return state;
    }

    std::vector<Choice> choices(const State& state, const Range& range, const Outlook& outlook,
                                bool for_good) const {
        const bool leaving = !range.leaks.empty();
        const bool moves_keys = leaving && !for_good;
        std::vector<Choice> found = range.leaks;
        bool wants_key = moves_keys;
        // One sink, pocket or loose key of a zone stands for all the others.
        std::set<std::pair<Region, bool>> zones;
        for (const Choice& lock : range.locks) {
            const bool sink = outlook.sunk(lock.index);
            wants_key = wants_key || (!sink && state.keys == 0);
            if (state.keys > 0 &&
                (!sink ||
                 (moves_keys &&
                  zones.emplace(outlook.zone(lock.index), outlook.is_pocket(lock.index)).second))) {
                found.push_back(lock);
            }
        }
        zones.clear();
        for (const Choice& choice : range.gains) {
            if (choice.to == Choice::To::move) {
                found.push_back(choice);
                continue;
            }
            const Gain& gain = net_.gains[choice.index];
            if (gain.harmless) {
                return {choice};
            }
            const bool opens =
                std::ranges::find_first_of(gain.raises, range.gates) != gain.raises.end();
            if (gain.key
                    ? wants_key && (gain.stances.size() > 1 ||
                                    zones.emplace(outlook.zone(choice.from.place), false).second)
                    : leaving || opens) {
                found.push_back(choice);
            }
        }
        return found;
    }

    void play(Loss& loss, const Choice& choice) const {
        for (const Choice& move : way_to(net_, loss.state, home, choice.from)) {
            loss.state = after(net_, std::move(loss.state), move, &loss.deeds);
        }
        loss.state = after(net_, std::move(loss.state), choice, &loss.deeds);
    }

    /// Plays a trail with all the ways between its choices, and then wastes keys until it is lost.
    Loss replay(std::uint32_t last) {
        std::vector<Choice> made;
        for (; last != none; last = trail_[last].first) {
            made.push_back(trail_[last].second);
        }
        Loss loss{Answer::yes, {}, first_state(net_)};
        std::for_each(made.rbegin(), made.rend(), [&](const Choice& it) { play(loss, it); });
        budget_ = Budget(INT64_MAX);
        while (hope_.remains(loss.state)) {
            const Range range = range_of(net_, loss.state, home, budget_);
            const Outlook outlook(net_, loss.state, Alike::in_ends, budget_);
            const auto key =
                std::ranges::find_if(range.gains, [&](auto& it) { return is_key(it); });
            const auto sink = std::ranges::find_if(
                range.locks, [&](auto& it) { return wastes(outlook, it.index); });
            play(loss, loss.state.keys == 0 ? *key : *sink);
        }
        return loss;
    }

    const Network& net_;
    Budget budget_;
    Hope hope_{net_, budget_};
    std::deque<Visit> queue_;
    /// Each choice made, and the one before it.
    std::vector<std::pair<std::uint32_t, Choice>> trail_;
    std::unordered_set<std::string> entered_;
    std::unordered_set<std::string> ranges_;
};

} // namespace

Loss find_loss(const Network& net, std::int64_t steps) {
    return Search(net, steps).run();
}

} // namespace curio::dungeon::proof
