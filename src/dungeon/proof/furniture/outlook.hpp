// What still matters about a state. States that differ only in the rest get the same signature,
// and are searched once.
#pragma once

#include "dungeon/proof/budget.hpp"
#include "dungeon/proof/furniture/state.hpp"

namespace curio::dungeon::proof {

/// Whether two states must only lead to the same ends, or do so in as many deeds.
enum class Alike : std::uint8_t { in_ends, in_deeds };

/// The places that could yet be come to, with keys enough and no wired door shutting.
std::vector<bool> ahead_of(const Network& net, State state);

class Outlook {
public:
    Outlook(const Network& net, const State& state, Alike alike, Budget& budget);

    /// Places that are joined for good share a zone, so it matters how many keys lie loose in it
    /// and how many sinks it has, but not which.
    Region zone(Region place) const { return zones_[place]; }
    /// In a branch behind a locked door, with nothing there that opens a way. Such doors are sinks:
    /// all they do is use up keys.
    bool sunk(Region place) const { return sunk_[place] != 0; }
    /// A sink that gives its key back: all it does is let a key be left behind.
    bool is_pocket(Region door) const { return sunk_[door] == pocket; }

    /// For a player with these flags and keys at any of `footings`, each as good as the others.
    std::string signature(std::span<const Footing> footings) const;

private:
    static constexpr std::uint8_t pocket = 2;

    bool is_free(Region place) const;
    void find_sinks(const State& state);
    void find_zones(Alike alike);
    void describe(const State& state);

    const Network& net_;
    /// What could ever be come to again.
    std::vector<bool> ahead_;
    std::vector<std::uint8_t> blocked_;
    std::vector<std::uint8_t> sunk_;
    std::vector<Region> zones_;
    Wires wires_ahead_;
    std::string description_;
};

} // namespace curio::dungeon::proof
