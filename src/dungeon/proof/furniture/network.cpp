// The rules of the furniture, written as a Network.
#include "dungeon/proof/furniture/network.hpp"

#include "dungeon/proof/furniture/simplify.hpp"
#include "dungeon/proof/regions.hpp"

#include <set>

namespace curio::dungeon::proof {
namespace {

/// The first flags say which gate keys are held.
constexpr Flag letters = 26;

class Builder {
public:
    explicit Builder(const Dungeon& dungeon) : dungeon_(dungeon), trodden_(dungeon.levels.size()) {
        net_.flags = letters;
    }

    Network build() && {
        trodden_[0].insert(dungeon_.levels[0].start);
        if (dungeon_.home) {
            trodden_[*dungeon_.home].insert(dungeon_.levels[*dungeon_.home].start);
        }
        each_thing(&Builder::note_trodden);
        for (std::size_t level = 0; level < dungeon_.levels.size(); ++level) {
            cut_up(level);
        }
        each_thing(&Builder::furnish);
        each_thing(&Builder::add_moves);
        net_.start = place_at({0, dungeon_.levels[0].start});
        if (net_.start == none) {
            net_.start = net_.size();
            net_.places.emplace_back();
        }
        simplify(net_, open_at_first_);
        return std::move(net_);
    }

private:
    void each_thing(void (Builder::*visit)(Site, const Thing&)) {
        for (std::size_t level = 0; level < dungeon_.levels.size(); ++level) {
            for (const Thing& thing : dungeon_.levels[level].things) {
                (this->*visit)({level, thing.at}, thing);
            }
        }
    }

    const Level& level_of(Site site) const { return dungeon_.levels[site.level]; }

    Region place_at(Site site) const {
        const Region region = regions_[site.level].at(site.at);
        return region == none ? none : firsts_[site.level] + region;
    }

    bool opens_ways(const ThingType& type) const {
        const std::vector<std::string>& goal = dungeon_.goal_items;
        return type.kind == Kind::key || type.kind == Kind::gate_key ||
               (type.kind == Kind::item && std::ranges::find(goal, type.name) != goal.end());
    }

    void note_trodden(Site site, const Thing& thing) {
        const Kind kind = thing.type.kind;
        if (leads_elsewhere(kind)) {
            if (const auto landing = dungeon_.landing(site.level, thing)) {
                trodden_[landing->level].insert(landing->at);
            }
        } else if (is_fixture(kind) && (is_switch(kind) || prize_of(level_of(site), thing))) {
            const std::vector<Point> stances = stances_at(level_of(site), thing);
            trodden_[site.level].insert(stances.begin(), stances.end());
        }
    }

    void cut_up(std::size_t level) {
        std::vector<Point> cuts;
        for (const Thing& thing : dungeon_.levels[level].things) {
            const Kind kind = thing.type.kind;
            if (kind == Kind::wired_door || kind == Kind::plate || carries_away(kind) ||
                opens_ways(thing.type)) {
                cuts.push_back(thing.at);
            }
        }
        firsts_.push_back(net_.size());
        const Regions& regions = regions_.emplace_back(dungeon_.levels[level], cuts);
        net_.places.resize(net_.size() + regions.count(), {.thing = {Kind::prop, {level}}});
    }

    /// The places beside a cell, each once.
    std::vector<Region> sides_of(Site site) const {
        std::vector<Point> cells(facings.size());
        std::ranges::transform(facings, cells.begin(),
                               [&](Facing side) { return site.at + step(side); });
        return places_at(site.level, cells);
    }

    std::vector<Region> places_at(std::size_t level, const std::vector<Point>& cells) const {
        std::set<Region> places;
        for (Point cell : cells) {
            places.insert(place_at({level, cell}));
        }
        places.erase(none);
        return {places.begin(), places.end()};
    }

    bool is_floor(std::size_t level, Region place) const {
        return place - firsts_[level] < regions_[level].floors();
    }

    /// Whether a thing that lies on the floor can be walked round, whatever the player is about.
    bool is_loose(Site site, const Thing& thing) const {
        if (!opens_ways(thing.type) || trodden_[site.level].contains(site.at)) {
            return false;
        }
        const std::vector<Region> sides = sides_of(site);
        return sides.size() == 1 && is_floor(site.level, sides[0]);
    }

    void furnish(Site site, const Thing& thing) {
        const Level& level = level_of(site);
        const Kind kind = thing.type.kind;
        const Region place = place_at(site);
        if (place != none && !is_floor(site.level, place)) {
            add_cell(place, {kind, site}, thing.type.letter);
        }
        const ThingType* prize = prize_of(level, thing);
        if (prize == nullptr && !is_switch(kind)) {
            return;
        }
        const bool loose = place != none && is_loose(site, thing);
        std::vector<Region> places = places_at(site.level, {site.at});
        if (is_fixture(kind) || loose) {
            places = loose ? sides_of(site) : places_at(site.level, stances_at(level, thing));
        }
        net_.prizes.push_back({site, places});
        if (prize == nullptr) {
            add_switch({kind, site}, places);
        } else if (opens_ways(*prize)) {
            Gain gain{.raises = {flag_for(*prize)}, .key = prize->kind == Kind::key};
            if (is_fixture(kind) || loose) {
                gain.stances = places;
            } else if (place != none) {
                net_.places[place].pickup = static_cast<std::uint32_t>(net_.gains.size());
            }
            net_.gains.push_back(std::move(gain));
        }
    }

    void add_cell(Region region, Deed thing, Flag letter) {
        Place& place = net_.places[region];
        place.thing = thing;
        if (level_of(thing.site).details_at(thing.site.at).open) {
            open_at_first_.push_back(region);
        } else if (thing.kind == Kind::locked_door) {
            place.lock = net_.flags++;
        } else if (thing.kind == Kind::gate) {
            place.gate = letter;
        }
    }

    Flag flag_for(const ThingType& prize) {
        if (prize.kind != Kind::item) {
            return prize.kind == Kind::key ? net_.flags++ : prize.letter;
        }
        const auto [entry, fresh] = item_flags_.emplace(prize.name, net_.flags);
        if (fresh) {
            net_.goal.push_back(net_.flags++);
        }
        return entry->second;
    }

    void add_switch(Deed deed, std::vector<Region> stances) {
        const Details& details = level_of(deed.site).details_at(deed.site.at);
        Switch added{deed, details.signal_of(deed.kind), {}, std::move(stances)};
        for (const Spot& wire : details.wires) {
            const auto level = dungeon_.level_of(wire, deed.site.level);
            if (!level || !wire.cell || dungeon_.levels[*level].solid(*wire.cell)) {
                continue;
            }
            const Thing* door = dungeon_.levels[*level].thing_at(*wire.cell);
            if (door != nullptr && door->type.kind == Kind::wired_door) {
                added.doors.push_back(place_at({*level, *wire.cell}));
            }
        }
        net_.switches.push_back(std::move(added));
    }

    void add_moves(Site site, const Thing& thing) {
        const Region place = place_at(site);
        const Kind kind = thing.type.kind;
        if (place != none && kind == Kind::stairs) {
            add_journey(place, site, thing);
        }
        if (place == none || is_floor(site.level, place) || is_loose(site, thing)) {
            return;
        }
        // Only somebody who arrives on a pit or exit ever stands on it.
        const bool stood_on = !carries_away(kind) || trodden_[site.level].contains(site.at);
        for (Region side : sides_of(site)) {
            if (carries_away(kind)) {
                add_journey(side, site, thing);
            } else {
                net_.moves.push_back({side, place});
            }
            // Any other cell on that side adds this move itself.
            if (stood_on && is_floor(site.level, side)) {
                net_.moves.push_back({place, side});
            }
        }
    }

    void add_journey(Region from, Site site, const Thing& thing) {
        const Deed deed{thing.type.kind, site};
        const auto add = [&](std::optional<Site> landing, bool barred) {
            if (!landing) {
                net_.moves.push_back({from, from, Way::win, deed, none, barred});
            } else if (const Region to = place_at(*landing); to != none) {
                const bool home = landing->level == dungeon_.home && site.level != dungeon_.home;
                net_.moves.push_back({from, to, home ? Way::homecoming : Way::journey, deed});
            }
        };
        const std::optional<Site> landing = dungeon_.landing(site.level, thing);
        add(landing, true);
        const std::optional<std::size_t> home = dungeon_.home;
        if (landing && deed.kind == Kind::exit && dungeon_.may_leave_at_exits &&
            site.level != home) {
            add(home ? std::optional(Site{*home, dungeon_.levels[*home].start}) : std::nullopt,
                false);
        }
    }

    const Dungeon& dungeon_;
    Network net_;
    std::vector<Regions> regions_;
    /// The first place of each level.
    std::vector<Region> firsts_;
    /// By level: the cells that a player arrives on, or stands on to use something.
    std::vector<std::set<Point>> trodden_;
    std::map<std::string, Flag> item_flags_;
    std::vector<Region> open_at_first_;
};

} // namespace

std::vector<bool> Network::beyond(Region from, Region shut) const {
    std::vector<bool> found(size());
    found[from] = true;
    for (std::vector<Region> stack{from}; !stack.empty();) {
        const Region place = stack.back();
        stack.pop_back();
        for (std::uint32_t index : moves_from[place]) {
            const Move& move = moves[index];
            if (!found[move.to] && (move.to != shut || move.way != Way::walk)) {
                found[stack.emplace_back(move.to)] = true;
            }
        }
    }
    return found;
}

Network network_of(const Dungeon& dungeon) {
    return Builder(dungeon).build();
}

} // namespace curio::dungeon::proof
