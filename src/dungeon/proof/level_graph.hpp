// The rules of locks, keys and exits, written as a Graph.
#pragma once

#include "dungeon/proof/regions.hpp"

namespace curio::dungeon::proof {

/// A key, treasure or item: what a player should be able to reach.
constexpr bool is_prize(Kind kind) {
    return kind == Kind::key || kind == Kind::gate_key || kind == Kind::treasure ||
           kind == Kind::item;
}

struct LevelGraph {
    /// Its regions begin with those of the Regions.
    Graph graph;
    /// The cell of each region that a lock guards.
    std::vector<Point> cells;
    /// For each pickup, its index in Level::things.
    std::vector<std::size_t> things;
};

LevelGraph graph_of(const Level& level, const Regions& regions);

} // namespace curio::dungeon::proof
