// What the proof searches: regions, joined by directed edges that have conditions and effects.
// It knows nothing of cells or levels, so a new rule is only a new way to add edges.
#pragma once

#include <cstdint>
#include <vector>

namespace curio::dungeon::proof {

/// Somewhere that a player can be. Numbered from 0.
using Region = std::uint32_t;
/// A fact about the game, such as a gate key held or a lever down. All start lowered.
using Flag = std::uint32_t;
inline constexpr std::uint32_t none = UINT32_MAX;

struct Condition {
    /// Unless this flag is up, passing uses up a key and raises it.
    Flag unlocked = none;
    Flag raised = none;
    Flag lowered = none;

    friend bool operator==(Condition, Condition) = default;
};

struct Effect {
    Flag raise = none;
    Flag lower = none;

    friend bool operator==(Effect, Effect) = default;
};

struct Edge {
    Region from = 0;
    Region to = 0;
    Condition needs;
    Effect effect;
};

/// Something that a player in its region may take once, or leave. Treasure gives nothing.
struct Pickup {
    Region region = 0;
    int keys = 0;
    Flag raise = none;
};

struct Graph {
    Region regions = 0;
    Flag flags = 0;
    Region start = 0;
    /// Entering one wins.
    std::vector<Region> exits;
    std::vector<Edge> edges;
    std::vector<Pickup> pickups;

    Region add_region() { return regions++; }
    Flag add_flag() { return flags++; }
};

} // namespace curio::dungeon::proof
