// A Graph in which the only step that can be regretted is spending a key: every edge can be walked
// back, and no flag is ever lowered. A player then loses nothing by going everywhere that is free
// and taking everything there, so a state is only the set of doors that have been opened.
#pragma once

#include "dungeon/proof/graph.hpp"
#include "dungeon/proof/lists.hpp"

#include <optional>

namespace curio::dungeon::proof {

struct FloorPlan {
    struct Place {
        /// Entering uses up a key.
        bool door = false;
        /// Entering needs this flag.
        Flag gate = none;
        int keys = 0;
        bool has_pickup = false;
        bool exit = false;
        /// A door that does nothing but join free places. Once they are all entered it no longer
        /// matters which such doors were opened, only how many.
        bool plain_door = false;
        /// In a branch, which is a part with no loops and one way in: the place on the way in.
        Region stem = none;
    };

    Region start = 0;
    std::vector<Place> places;
    Lists neighbours;
    /// The flags that each place raises, of those that open some gate.
    Lists raises;
    /// The gates that each flag opens.
    Lists gates;
    Flag flags = 0;
    /// The places in branches, each before its stem.
    std::vector<Region> branches;

    Region size() const { return static_cast<Region>(places.size()); }
    const Place& operator[](Region region) const { return places[region]; }
    /// The steps in one pass over the whole plan.
    std::size_t extent() const { return places.size() + neighbours.total(); }
};

/// Nothing, unless the graph is of that sort.
std::optional<FloorPlan> floor_plan_of(const Graph& graph);

} // namespace curio::dungeon::proof
