#include "dungeon/proof/furniture/state.hpp"

namespace curio::dungeon::proof {
namespace {

Wires worked(const Network& net, std::uint32_t index, Wires wires) {
    if (index == none) {
        return wires;
    }
    const Switch& it = net.switches[index];
    for (Region place : it.doors) {
        const std::uint32_t door = net.places[place].wired;
        wires.set(door,
                  it.signal == Signal::toggle ? !wires.open(door) : it.signal == Signal::open);
    }
    return wires;
}

void take(const Gain& gain, State& state, std::vector<Deed>* deeds) {
    state.keys += gain.key ? 1 : 0;
    for (Flag flag : gain.raises) {
        state.flags[flag] = 1;
    }
    if (deeds != nullptr && gain.deed) {
        deeds->push_back(*gain.deed);
    }
}

} // namespace

State first_state(const Network& net) {
    const State outside{.flags = std::vector<std::uint8_t>(net.flags)};
    State state = outside;
    const Place& start = net.places[net.start];
    state.footing = {net.start, worked(net, start.plate, net.wires)};
    if (has_pickup(net, start, outside)) {
        take(net.gains[start.pickup], state, nullptr);
    }
    return state;
}

bool is_open(const Place& place, const State& state, const Wires& wires) {
    return state.up(place.lock) && state.up(place.gate) &&
           (place.wired == none || wires.open(place.wired));
}

bool has_pickup(const Network& net, const Place& place, const State& state) {
    return place.pickup != none && !state.all_up(net.gains[place.pickup].raises);
}

Wires wires_after(const Network& net, const Move& move, Wires wires) {
    return worked(net, move.way == Way::use ? move.works : net.places[move.to].plate, wires);
}

State after(const Network& net, State state, const Choice& choice, std::vector<Deed>* deeds) {
    const auto note = [&](bool worth_noting, Deed deed) {
        if (deeds != nullptr && worth_noting) {
            deeds->push_back(deed);
        }
    };
    state.footing = choice.from;
    if (choice.to == Choice::To::take) {
        take(net.gains[choice.index], state, deeds);
    } else if (choice.to == Choice::To::unlock) {
        --state.keys;
        state.flags[net.places[choice.index].lock] = 1;
        note(true, net.places[choice.index].thing);
    } else {
        const Move& move = net.moves[choice.index];
        const Place& place = net.places[move.to];
        state.footing = {move.to, wires_after(net, move, choice.from.wires)};
        note(move.way != Way::walk, move.deed);
        note(move.way != Way::use && state.footing.wires != choice.from.wires, place.thing);
        if (has_pickup(net, place, state)) {
            take(net.gains[place.pickup], state, deeds);
        }
    }
    return state;
}

} // namespace curio::dungeon::proof
