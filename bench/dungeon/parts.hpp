// The parts of `./dev bench dungeon`. Each adds its benchmarks, and returns what prints them.
#pragma once

#include "comparison.hpp"

namespace curio::bench {

using Report = std::function<void(const Timings&)>;

Report add_generating();
Report add_proving();
Report add_distances();
Report add_sight();

/// The most bytes that `work` holds at once, from operator new.
double peak_bytes(const std::function<void()>& work);

} // namespace curio::bench
