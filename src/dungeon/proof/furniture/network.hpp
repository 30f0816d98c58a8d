// A whole Dungeon as places, joined by directed moves that have conditions and effects.
#pragma once

#include "dungeon/proof/dungeon.hpp"
#include "dungeon/proof/graph.hpp"
#include "dungeon/proof/lists.hpp"

namespace curio::dungeon::proof {

/// Which wired doors are open, of those that can shut.
struct Wires {
    static constexpr std::size_t most = 256;
    std::array<std::uint64_t, most / 64> words{};

    bool open(std::size_t door) const { return (words[door / 64] >> door % 64 & 1) != 0; }
    void set(std::size_t door, bool open) {
        words[door / 64] ^= std::uint64_t{this->open(door) != open} << door % 64;
    }
    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a comparison for a pointer.
    friend auto operator<=>(const Wires&, const Wires&) = default;
};

/// A stretch of floor, or one cell that does something. Flags only ever rise.
struct Place {
    /// What stands on it, if it is one cell.
    Deed thing{Kind::prop};
    /// Walking in needs this flag, which a key buys.
    Flag lock = none;
    /// Walking in needs this flag, which a pickup raises.
    Flag gate = none;
    /// Walking in needs this one of the Wires.
    std::uint32_t wired = none;
    /// The switch that entering works, and the pickup that it takes.
    std::uint32_t plate = none;
    std::uint32_t pickup = none;
    /// In a branch, which has one way in and no loop, switch or way elsewhere: that way.
    Region stem = none;
};

enum class Way : std::uint8_t { walk, journey, homecoming, use, win };

struct Move {
    Region from = 0;
    Region to = 0;
    Way way = Way::walk;
    Deed deed;
    /// The switch that is used.
    std::uint32_t works = none;
    /// It is shut until the flags of the goal are up.
    bool barred = false;
};

/// A key, gate key or item of the goal, or a switch that opens doors for good.
struct Gain {
    /// Where a player may take it or leave it. Empty if entering a place takes it.
    std::vector<Region> stances;
    /// It is there while one of these is down.
    std::vector<Flag> raises;
    bool key = false;
    /// For a switch.
    std::optional<Deed> deed;
    /// Taking it sooner changes nothing.
    bool harmless = false;
};

struct Switch {
    Deed deed;
    Signal signal = Signal::toggle;
    std::vector<Region> doors;
    /// Where it is used from, or a plate's own place.
    std::vector<Region> stances;
};

/// What a player should be able to get to: any one of its places will do.
struct Prize {
    Site site;
    std::vector<Region> places;
};

struct Network {
    std::vector<Place> places;
    std::vector<Move> moves;
    std::vector<Gain> gains;
    std::vector<Switch> switches;
    std::vector<Prize> prizes;
    Flag flags = 0;
    std::vector<Flag> goal;
    Region start = 0;
    /// At the start.
    Wires wires;
    /// The place of each of the Wires. With more than Wires::most, nothing can be decided.
    std::vector<Region> wired_doors;

    /// The moves from and to each place, and the gains that can be taken in it.
    Lists moves_from;
    Lists moves_to;
    Lists gains_in;
    /// The places in branches, each before its stem.
    std::vector<Region> branches;

    Region size() const { return static_cast<Region>(places.size()); }

    /// The places that could be come to, were every door but `shut` open.
    std::vector<bool> beyond(Region from, Region shut = none) const;
};

Network network_of(const Dungeon& dungeon);

} // namespace curio::dungeon::proof
