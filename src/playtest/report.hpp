// Summaries, for people and for programs. Each takes one, or two to compare on the same seeds: the
// game as it is written, and then as --set changes it.
#pragma once

#include "playtest/summary.hpp"

namespace curio::playtest {

using Summaries = std::span<const Summary>;

std::string text_report(Summaries summaries);
/// The last summary is at the top, and any other is its "baseline". `each` lists every run too.
std::string json_report(Summaries summaries, bool each);
/// One file, with no script and nothing to fetch.
std::string html_report(Summaries summaries);

} // namespace curio::playtest
