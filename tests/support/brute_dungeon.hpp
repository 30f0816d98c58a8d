// The rules of the furniture by their definitions, a step at a time and cell by cell. It shares no
// code with the proof, and suits games with up to 64 things.
#pragma once

#include "dungeon/proof/proof.hpp"
#include "support/every_game.hpp"

#include <set>

namespace curio::test {

/// Level, x, y.
using Where = std::tuple<std::size_t, int, int>;

inline Where where(dungeon::Site site) {
    return {site.level, site.at.x, site.at.y};
}

class BruteDungeon {
    using Kind = dungeon::Kind;
    using Site = dungeon::Site;
    using Thing = dungeon::Thing;

public:
    struct State {
        Where player;
        /// A bit for each thing: a door that is not as it began, or a prize that is gone.
        std::uint64_t changed = 0;

        // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
        friend auto operator<=>(const State&, const State&) = default;
    };
    using Games = EveryGame<State>;

    /// With `home_wins`, arriving home from elsewhere ends the game.
    BruteDungeon(const dungeon::Dungeon& dungeon, bool home_wins)
        : dungeon_(dungeon), home_wins_(home_wins) {
        for (std::size_t level = 0; level < dungeon.levels.size(); ++level) {
            for (const Thing& thing : dungeon.levels[level].things) {
                bits_[&thing] = 1ULL << things_.size();
                things_.emplace_back(Site{level, thing.at}, &thing);
            }
        }
    }

    Games play(std::size_t most) {
        const auto steps_from = [&](const State& state) {
            std::vector<Games::Step> steps;
            for (const Move& move : moves(state)) {
                steps.push_back({move.state, static_cast<int>(move.deeds.size())});
            }
            return steps;
        };
        return {*enter({}, {0, dungeon_.levels[0].start}, {}).state, steps_from, most};
    }

    /// After play(): the prizes and switches never got to, but only the first of a level that was
    /// never entered.
    std::set<Where> unreachable() const {
        std::set<Where> found;
        std::set<std::size_t> dismissed;
        for (const auto& [site, thing] : things_) {
            if ((gift(site, *thing) != nullptr || is_switch(thing->type.kind)) &&
                !touched_.contains(thing) &&
                (entered_.contains(site.level) || dismissed.insert(site.level).second)) {
                found.insert(where(site));
            }
        }
        return found;
    }

    /// Whether some game with exactly these deeds is lost.
    bool loses(const Games& games, const std::vector<dungeon::Deed>& deeds) {
        std::set<std::pair<State, std::size_t>> seen;
        std::vector<std::pair<State, std::size_t>> stack{
            {*enter({}, {0, dungeon_.levels[0].start}, {}).state, 0}};
        while (!stack.empty()) {
            const auto [state, done] = stack.back();
            stack.pop_back();
            if (done == deeds.size() && !games.hopeful(state)) {
                return true;
            }
            for (const Move& move : moves(state)) {
                const std::size_t then = done + move.deeds.size();
                if (move.state && then <= deeds.size() &&
                    std::equal(move.deeds.begin(), move.deeds.end(), deeds.data() + done) &&
                    seen.emplace(*move.state, then).second) {
                    stack.emplace_back(*move.state, then);
                }
            }
        }
        return false;
    }

private:
    struct Move {
        std::optional<State> state;
        std::vector<dungeon::Deed> deeds;
    };

    const dungeon::Level& level(Site site) const { return dungeon_.levels[site.level]; }
    const dungeon::Details& details(Site site) const { return level(site).details_at(site.at); }
    Kind kind_at(Site site) const {
        const Thing* thing = level(site).thing_at(site.at);
        return thing != nullptr ? thing->type.kind : Kind::prop;
    }
    bool changed(const State& state, const Thing& thing) const {
        return (state.changed & bits_.at(&thing)) != 0;
    }

    Site site_of(const dungeon::Spot& spot, Site from) const {
        const auto named = std::ranges::find(dungeon_.names, spot.level) - dungeon_.names.begin();
        const std::size_t index = spot.level.empty() ? from.level : static_cast<std::size_t>(named);
        return {index, dungeon_.levels[index].arrival(spot)};
    }

    const dungeon::ThingType* gift(Site site, const Thing& thing) const {
        const auto& held = details(site).holds;
        return can_be_carried(thing.type.kind) ? &thing.type : held ? &*held : nullptr;
    }

    template <typename Wanted>
    int count_held(const State& state, Wanted wanted) const {
        return static_cast<int>(std::ranges::count_if(things_, [&](const auto& entry) {
            const dungeon::ThingType* type = gift(entry.first, *entry.second);
            return type != nullptr && wanted(*type) && changed(state, *entry.second);
        }));
    }

    bool has_key(const State& state) const {
        const auto spent = std::ranges::count_if(things_, [&](const auto& entry) {
            return entry.second->type.kind == Kind::locked_door && changed(state, *entry.second);
        });
        return count_held(state, [](const auto& type) { return type.kind == Kind::key; }) > spent;
    }

    bool meets_goal(const State& state) const {
        return std::ranges::all_of(dungeon_.goal_items, [&](const std::string& item) {
            const auto named = [&](const auto& type) { return type.name == item; };
            return count_held(state, named) > 0 || count_held({{}, ~0ULL}, named) == 0;
        });
    }

    void take(Move& move, Site site, const Thing& thing) {
        touched_.insert(&thing);
        move.state->changed |= gift(site, thing)->kind == Kind::treasure ? 0 : bits_.at(&thing);
    }

    void work(Move& move, Site site, const Thing& thing) {
        touched_.insert(&thing);
        const std::uint64_t before = move.state->changed;
        const dungeon::Signal signal = details(site).signal_of(thing.type.kind);
        for (const dungeon::Spot& wire : details(site).wires) {
            const Site there = site_of(wire, site);
            const Thing& door = *level(there).thing_at(there.at);
            const bool open = details(there).open != changed(*move.state, door);
            if (signal == dungeon::Signal::toggle || open != (signal == dungeon::Signal::open)) {
                move.state->changed ^= bits_.at(&door);
            }
        }
        if (move.state->changed != before) {
            move.deeds.push_back({thing.type.kind, site});
        }
    }

    Move enter(State state, Site site, std::vector<dungeon::Deed> deeds) {
        state.player = where(site);
        entered_.insert(site.level);
        Move move{state, std::move(deeds)};
        if (can_be_carried(kind_at(site))) {
            take(move, site, *level(site).thing_at(site.at));
        } else if (kind_at(site) == Kind::plate) {
            work(move, site, *level(site).thing_at(site.at));
        }
        return move;
    }

    void travel(const State& state, Site site, const Thing& thing, std::vector<Move>& found) {
        const auto arrive = [&](Site there) {
            const bool home = there.level == dungeon_.home && site.level != dungeon_.home;
            found.push_back(home && home_wins_ ? Move{}
                                               : enter(state, there, {{thing.type.kind, site}}));
        };
        const auto spot = dungeon_.destination(site.level, thing);
        if (!spot) {
            found.resize(found.size() + (meets_goal(state) ? 1 : 0));
            return;
        }
        arrive(site_of(*spot, site));
        if (thing.type.kind == Kind::exit && dungeon_.may_leave_at_exits) {
            if (!dungeon_.home) {
                found.emplace_back();
            } else if (site.level != dungeon_.home) {
                arrive({*dungeon_.home, dungeon_.levels[*dungeon_.home].start});
            }
        }
    }

    void walk(const State& state, Site site, std::vector<Move>& found) {
        const Thing* thing = level(site).thing_at(site.at);
        const Kind kind = kind_at(site);
        const bool shut = is_door(kind) && details(site).open == changed(state, *thing);
        const auto fits = [&](const auto& type) {
            return type.kind == Kind::gate_key && type.letter == thing->type.letter;
        };
        if (carries_away(kind)) {
            travel(state, site, *thing, found);
            return;
        }
        if (shut && kind == Kind::locked_door) {
            if (has_key(state)) {
                found.push_back(
                    {State{state.player, state.changed | bits_.at(thing)}, {{kind, site}}});
            }
        } else if (!shut ||
                   (kind == Kind::gate ? count_held(state, fits) > 0 : kind != Kind::wired_door)) {
            found.push_back(enter(state, site, {}));
        }
    }

    void use(const State& state, Site here, Site site, std::vector<Move>& found) {
        const Thing* thing = level(site).thing_at(site.at);
        const Kind underfoot = kind_at(here);
        if (thing == nullptr || !is_fixture(thing->type.kind) ||
            (level(site).cell(site.at).wall != dungeon::no_wall &&
             site.at + step(thing->facing) != here.at) ||
            (site != here && (underfoot == Kind::stairs || underfoot == Kind::lever ||
                              underfoot == Kind::button))) {
            return;
        }
        Move move{state};
        if (gift(site, *thing) != nullptr) {
            take(move, site, *thing);
        } else if (is_switch(thing->type.kind) && underfoot != Kind::wired_door) {
            work(move, site, *thing);
        }
        found.push_back(move);
    }

    std::vector<Move> moves(const State& state) {
        const auto [index, x, y] = state.player;
        const Site here{index, {x, y}};
        std::vector<Move> found;
        use(state, here, here, found);
        if (kind_at(here) == Kind::stairs) {
            travel(state, here, *level(here).thing_at(here.at), found);
        }
        for (Facing side : facings) {
            const Site next{index, here.at + step(side)};
            use(state, here, next, found);
            if (!level(next).solid(next.at)) {
                walk(state, next, found);
            }
        }
        return found;
    }

    const dungeon::Dungeon& dungeon_;
    bool home_wins_;
    std::vector<std::pair<Site, const Thing*>> things_;
    std::map<const Thing*, std::uint64_t> bits_;
    std::set<const Thing*> touched_;
    std::set<std::size_t> entered_;
};

} // namespace curio::test
