#include "dungeon/proof/furniture/outlook.hpp"

#include <bit>

namespace curio::dungeon::proof {
namespace {

template <typename Value>
void append(std::string& text, const Value& value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
    text.append(bytes.data(), bytes.size());
}

/// Whether a locked door off the floor leads to one room, with one key and nothing else of use.
bool holds_own_key(const Network& net, const State& state, Region door) {
    const Region stem = net.places[door].stem;
    const auto ways = net.moves_from[door];
    if (ways.size() != 2 || !net.gains_in[door].empty() ||
        net.places[stem].thing.kind != Kind::prop) {
        return false;
    }
    const Region room = net.moves[ways[net.moves[ways[0]].to == stem ? 1 : 0]].to;
    const auto gains = net.gains_in[room];
    return net.places[room].thing.kind == Kind::prop && net.moves_from[room].size() == 1 &&
           gains.size() == 1 && net.gains[gains[0]].key &&
           !state.all_up(net.gains[gains[0]].raises);
}

} // namespace

std::vector<bool> ahead_of(const Network& net, State state) {
    std::vector<bool> ahead(net.size());
    std::vector<Region> stack;
    std::vector<Region> gates;
    const auto enter = [&](Region place) {
        if (!ahead[place]) {
            ahead[stack.emplace_back(place)] = true;
        }
    };
    const auto take = [&](std::uint32_t gain) {
        for (Flag flag : net.gains[gain].raises) {
            state.flags[flag] = 1;
        }
    };
    for (enter(state.footing.place); !stack.empty();) {
        const Region place = stack.back();
        stack.pop_back();
        std::ranges::for_each(net.gains_in[place], take);
        if (net.places[place].pickup != none) {
            take(net.places[place].pickup);
        }
        for (std::uint32_t index : net.moves_from[place]) {
            if (const Move& move = net.moves[index];
                move.way != Way::walk || state.up(net.places[move.to].gate)) {
                enter(move.to);
            } else {
                gates.push_back(move.to);
            }
        }
        if (stack.empty()) {
            const auto opened = std::partition(gates.begin(), gates.end(), [&](Region gate) {
                return !state.up(net.places[gate].gate);
            });
            std::for_each(opened, gates.end(), enter);
            gates.erase(opened, gates.end());
        }
    }
    return ahead;
}

Outlook::Outlook(const Network& net, const State& state, Alike alike, Budget& budget)
    : net_(net),
      ahead_(alike == Alike::in_ends ? ahead_of(net, state) : std::vector<bool>(net.size(), true)),
      blocked_(net.size()), sunk_(net.size()), zones_(net.size(), none) {
    // A signature is made to be kept, so its memory counts too.
    budget.spend(200 + 2 * net.size() + net.moves.size());
    for (Region index = 0; index < net.size(); ++index) {
        const Place& place = net.places[index];
        blocked_[index] =
            !state.up(place.lock) || !state.up(place.gate) || has_pickup(net, place, state);
    }
    find_sinks(state);
    find_zones(alike);
    describe(state);
}

bool Outlook::is_free(Region place) const {
    return (blocked_[place] == 0 || sunk(place)) && net_.places[place].wired == none &&
           net_.places[place].plate == none;
}

void Outlook::find_sinks(const State& state) {
    std::vector<bool> of_use(net_.size());
    for (Region index : net_.branches) {
        const Place& place = net_.places[index];
        const auto gains = net_.gains_in[index];
        if (of_use[index] || !state.up(place.gate) || has_pickup(net_, place, state) ||
            std::any_of(gains.begin(), gains.end(), [&](std::uint32_t gain) {
                return !state.all_up(net_.gains[gain].raises);
            })) {
            of_use[index] = true;
            of_use[place.stem] = true;
        }
    }
    for (auto index = net_.branches.rbegin(); index != net_.branches.rend(); ++index) {
        const Place& place = net_.places[*index];
        sunk_[*index] = sunk(place.stem) || (!state.up(place.lock) && !of_use[*index]);
        if (!sunk(*index) && !state.up(place.lock) && holds_own_key(net_, state, *index)) {
            sunk_[*index] = pocket;
        }
    }
}

/// The strongly connected components of the free places outside branches, by Kosaraju's method.
void Outlook::find_zones(Alike alike) {
    const auto in_core = [&](Region place) {
        return ahead_[place] && net_.places[place].stem == none && is_free(place);
    };
    const auto joins = [&](const Move& move) {
        return move.way == Way::walk || (move.way == Way::journey && alike == Alike::in_ends);
    };
    std::vector<Region> finished;
    std::vector<bool> seen(net_.size());
    std::vector<std::pair<Region, std::size_t>> path;
    for (Region root = 0; root < net_.size(); ++root) {
        if (!seen[root] && in_core(root)) {
            seen[path.emplace_back(root, 0).first] = true;
        }
        while (!path.empty()) {
            const auto moves = net_.moves_from[path.back().first];
            if (path.back().second == moves.size()) {
                finished.push_back(path.back().first);
                path.pop_back();
            } else if (const Move& move = net_.moves[moves[path.back().second++]];
                       !seen[move.to] && joins(move) && in_core(move.to)) {
                seen[path.emplace_back(move.to, 0).first] = true;
            }
        }
    }
    std::vector<Region> members;
    for (auto root = finished.rbegin(); root != finished.rend(); ++root) {
        members.assign(zones_[*root] == none ? 1 : 0, *root);
        for (std::size_t next = 0; next < members.size(); ++next) {
            zones_[members[next]] = *root;
            for (std::uint32_t index : net_.moves_to[members[next]]) {
                const Move& move = net_.moves[index];
                if (zones_[move.from] == none && joins(move) && in_core(move.from)) {
                    zones_[members.emplace_back(move.from)] = *root;
                }
            }
        }
    }
    for (Region place = 0; place < net_.size(); ++place) {
        zones_[place] = zones_[place] == none ? place : zones_[place];
    }
    for (auto place = net_.branches.rbegin(); place != net_.branches.rend(); ++place) {
        const Region stem = net_.places[*place].stem;
        zones_[*place] = is_free(*place) && is_free(stem) ? zones_[stem] : *place;
    }
}

void Outlook::describe(const State& state) {
    // By zone: sinks, pockets and loose keys.
    using Counts = std::array<std::uint32_t, 3>;
    std::vector<Counts> counts(net_.size());
    int locks = 0;
    description_.assign(net_.size() / 4 + 1, '\0');
    for (Region place = 0; place < net_.size(); ++place) {
        if (ahead_[place]) {
            const int marks = blocked_[place] != 0 && !sunk(place) ? 3 : 1;
            description_[place / 4] =
                static_cast<char>(description_[place / 4] | marks << place % 4 * 2);
            const bool locked = !state.up(net_.places[place].lock);
            locks += locked ? 1 : 0;
            counts[zone(place)][is_pocket(place) ? 1 : 0] += locked && sunk(place) ? 1U : 0U;
        }
    }
    for (const Gain& gain : net_.gains) {
        if (gain.key && gain.stances.size() > 1) {
            description_ += state.all_up(gain.raises) ? '0' : '1';
        } else if (gain.key && gain.stances.size() == 1 && ahead_[gain.stances[0]] &&
                   !sunk(gain.stances[0])) {
            counts[zone(gain.stances[0])][2] += state.all_up(gain.raises) ? 0U : 1U;
        }
    }
    for (Flag flag : net_.goal) {
        description_ += state.up(flag) ? '1' : '0';
    }
    // More keys than doors are no different from enough.
    append(description_, std::min(state.keys, locks));
    for (Region zone = 0; zone < net_.size(); ++zone) {
        if (counts[zone] != Counts{}) {
            append(description_, zone);
            append(description_, counts[zone]);
        }
    }
    for (std::size_t door = 0; door < net_.wired_doors.size(); ++door) {
        wires_ahead_.set(door, ahead_[net_.wired_doors[door]]);
    }
    // A door that is left behind still divides one range from another, if it can yet be moved.
    for (const Switch& it : net_.switches) {
        const bool ahead = std::ranges::any_of(it.stances, [&](Region at) { return ahead_[at]; });
        for (Region door : it.doors) {
            if (ahead && net_.places[door].wired != none) {
                wires_ahead_.set(net_.places[door].wired, true);
            }
        }
    }
}

std::string Outlook::signature(std::span<const Footing> footings) const {
    Footing least{none};
    for (Footing footing : footings) {
        footing.place = zone(footing.place);
        for (std::size_t word = 0; word < footing.wires.words.size(); ++word) {
            footing.wires.words[word] &= wires_ahead_.words[word];
        }
        least = std::min(least, footing);
    }
    std::string text = description_;
    append(text, least.place);
    append(text, least.wires);
    return text;
}

} // namespace curio::dungeon::proof
