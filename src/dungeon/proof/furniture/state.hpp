// One moment of a game on a Network, and what the player can do next.
#pragma once

#include "dungeon/proof/furniture/network.hpp"

namespace curio::dungeon::proof {

/// The part of a state that can change back.
struct Footing {
    Region place = 0;
    Wires wires;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
    friend auto operator<=>(const Footing&, const Footing&) = default;
};

struct State {
    Footing footing;
    int keys = 0;
    std::vector<std::uint8_t> flags;

    bool up(Flag flag) const { return flag == none || flags[flag] != 0; }
    bool all_up(const std::vector<Flag>& these) const {
        return std::all_of(these.begin(), these.end(), [&](Flag flag) { return up(flag); });
    }
};

struct Choice {
    enum class To : std::uint8_t { move, unlock, take };

    /// Where the player goes first.
    Footing from;
    To to = To::move;
    /// Of the move, the locked place or the gain.
    std::uint32_t index = 0;
};

State first_state(const Network& net);

/// Whether a player with these flags and wires can walk into a place.
bool is_open(const Place& place, const State& state, const Wires& wires);

/// Whether entering a place would pick something up.
bool has_pickup(const Network& net, const Place& place, const State& state);

/// The wires after a move.
Wires wires_after(const Network& net, const Move& move, Wires wires);

/// Requires a choice that can be made. Adds to `deeds`, if given, all that is more than walking
/// and picking up.
State after(const Network& net, State state, const Choice& choice,
            std::vector<Deed>* deeds = nullptr);

} // namespace curio::dungeon::proof
