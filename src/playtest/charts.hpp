// The pictures of the report's page, as SVG. They hold numbers only, and none of a game's text.
#pragma once

#include "playtest/report.hpp"

namespace curio::playtest {

/// The summaries' bars stand side by side, in the classes "side0" and "side1".
std::string histogram(Summaries summaries, Spread Summary::*field);

/// A drawn level shows its walls. A generated one is another map in each run, so it has none.
std::string heat_map(const Summary& summary, const LevelSummary& level);

} // namespace curio::playtest
