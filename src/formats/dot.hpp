// A level's locks and keys as a Graphviz graph: `dot -Tsvg level.dot -o level.svg` draws it.
#pragma once

#include "dungeon/level.hpp"

namespace curio::formats {

/// A box for each region, which lists what lies there, and a node for each lock and exit. Arrows
/// lead away from the start, and a dashed one from each gate key to its gates.
std::string write_dot(const dungeon::Level& level);

} // namespace curio::formats
