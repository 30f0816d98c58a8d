// What can be settled about a Network before it is played.
#pragma once

#include "dungeon/proof/furniture/network.hpp"

namespace curio::dungeon::proof {

/// Wires up the switches, finds the branches and fills in the lists. A wired door that need never
/// be thought of as shutting becomes a gate, and its switch that gate's key.
void simplify(Network& net, const std::vector<Region>& open_at_first);

} // namespace curio::dungeon::proof
