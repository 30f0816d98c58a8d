#include "dungeon/proof/furniture/simplify.hpp"

namespace curio::dungeon::proof {
namespace {

void index_moves(Network& net) {
    Lists::Entries from;
    Lists::Entries to;
    for (std::uint32_t index = 0; index < net.moves.size(); ++index) {
        from.emplace_back(net.moves[index].from, index);
        to.emplace_back(net.moves[index].to, index);
    }
    net.moves_from = Lists(net.size(), from);
    net.moves_to = Lists(net.size(), to);
}

/// A lever beside its one door, which is the only way in to all beyond it. Whoever is before the
/// door can open it, and nobody can be behind it while it is shut.
bool is_handle(const Network& net, const Switch& lever, const std::vector<int>& switches_of) {
    if (lever.deed.kind == Kind::plate || lever.signal == Signal::close ||
        lever.doors.size() != 1 || switches_of[lever.doors[0]] != 1 || lever.stances.size() != 1) {
        return false;
    }
    const Region door = lever.doors[0];
    const std::vector<bool> before = net.beyond(net.start, door);
    std::vector<Region> near_sides;
    for (std::uint32_t move : net.moves_to[door]) {
        if (before[net.moves[move].from]) {
            near_sides.push_back(net.moves[move].from);
        }
    }
    return !before[door] && near_sides == lever.stances;
}

/// The doors that some switch shuts, and those that share a switch with one of them.
std::vector<bool> moving_doors(const Network& net, const std::vector<bool>& handles) {
    std::vector<bool> moving(net.size());
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t index = 0; index < net.switches.size(); ++index) {
            const Switch& it = net.switches[index];
            const bool moves = (it.signal != Signal::open && !handles[index]) ||
                               std::ranges::any_of(it.doors, [&](Region at) { return moving[at]; });
            for (Region door : it.doors) {
                grew = grew || (moves && !moving[door]);
                moving[door] = moving[door] || moves;
            }
        }
    }
    return moving;
}

void add_latch(Network& net, const Switch& latch, bool harmless) {
    Gain gain{.deed = latch.deed, .harmless = harmless};
    for (Region door : latch.doors) {
        if (net.places[door].gate != none) {
            gain.raises.push_back(net.places[door].gate);
        }
    }
    if (latch.deed.kind != Kind::plate) {
        gain.stances = latch.stances;
    } else if (!latch.stances.empty()) {
        net.places[latch.stances[0]].pickup = static_cast<std::uint32_t>(net.gains.size());
    }
    net.gains.push_back(std::move(gain));
}

void wire_up(Network& net, const std::vector<Region>& open_at_first) {
    std::vector<bool> open(net.size());
    for (Region door : open_at_first) {
        open[door] = true;
    }
    std::vector<int> switches_of(net.size());
    for (const Switch& it : net.switches) {
        std::ranges::for_each(it.doors, [&](Region door) { ++switches_of[door]; });
    }
    std::vector<bool> handles;
    for (const Switch& it : net.switches) {
        handles.push_back(is_handle(net, it, switches_of) && !open[it.doors[0]]);
    }
    const std::vector<bool> moving = moving_doors(net, handles);
    for (Region door = 0; door < net.size(); ++door) {
        Place& place = net.places[door];
        if (moving[door]) {
            place.wired = static_cast<std::uint32_t>(net.wired_doors.size());
            net.wired_doors.push_back(door);
            net.wires.set(place.wired % Wires::most, open[door]);
        } else if (place.thing.kind == Kind::wired_door && !open[door]) {
            place.gate = net.flags++;
        }
    }
    for (std::uint32_t index = 0; index < net.switches.size(); ++index) {
        const Switch& it = net.switches[index];
        if (it.doors.empty() || !moving[it.doors[0]]) {
            add_latch(net, it, handles[index]);
            continue;
        }
        for (Region stance : it.stances) {
            if (it.deed.kind == Kind::plate) {
                net.places[stance].plate = index;
            } else {
                net.moves.push_back({stance, stance, Way::use, it.deed, index});
            }
        }
    }
}

/// The places where more happens than walking to and fro and picking things up.
std::vector<bool> busy_places(const Network& net) {
    std::vector<bool> busy(net.size());
    busy[net.start] = true;
    for (const Move& move : net.moves) {
        const Place& from = net.places[move.from];
        if (move.way != Way::walk || carries_away(from.thing.kind)) {
            busy[move.from] = true;
            busy[move.to] = true;
        }
        busy[move.from] = busy[move.from] || from.wired != none || from.plate != none;
    }
    for (const Gain& gain : net.gains) {
        for (Region stance : gain.stances) {
            busy[stance] = busy[stance] || gain.stances.size() > 1;
        }
    }
    return busy;
}

/// Plucks dead ends until none is left but where something happens.
void pluck_branches(Network& net) {
    const std::vector<bool> busy = busy_places(net);
    // A step off a plate, or out of a door that is shut, is not simply taken back.
    const auto is_firm = [&](Region place) {
        const Kind kind = net.places[place].thing.kind;
        return !busy[place] || !(is_door(kind) || kind == Kind::plate);
    };
    const auto only_side = [&](Region place) {
        Region found = none;
        int sides = 0;
        for (std::uint32_t move : net.moves_from[place]) {
            if (const Region side = net.moves[move].to; net.places[side].stem == none) {
                found = side;
                ++sides;
            }
        }
        return sides == 1 && is_firm(found) ? found : none;
    };
    for (Region tip = 0; tip < net.size(); ++tip) {
        for (Region at = tip; at != none && !busy[at] && net.places[at].stem == none;) {
            const Region stem = only_side(at);
            if (stem != none) {
                net.places[at].stem = stem;
                net.branches.push_back(at);
            }
            at = stem;
        }
    }
}

} // namespace

void simplify(Network& net, const std::vector<Region>& open_at_first) {
    index_moves(net);
    wire_up(net, open_at_first);
    index_moves(net);
    pluck_branches(net);
    Lists::Entries gains;
    for (std::uint32_t index = 0; index < net.gains.size(); ++index) {
        for (Region stance : net.gains[index].stances) {
            gains.emplace_back(stance, index);
        }
    }
    net.gains_in = Lists(net.size(), gains);
}

} // namespace curio::dungeon::proof
