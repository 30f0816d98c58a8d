// Runs benchmarks beside their baselines, and prints how they compare with their targets.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace curio::bench {

/// Seconds for one call, by the benchmark's name.
using Timings = std::map<std::string, double>;

void add(const std::string& name, std::function<void()> work);

/// Runs everything added, in interleaved repetitions so that a busy machine slows all alike.
/// Each timing is the median repetition.
Timings run(int argc, char** argv);

void print_time(const std::string& what, double seconds);
void print_at_least(const std::string& what, double ratio, double target);
void print_at_most(const std::string& what, double ratio, double target);

} // namespace curio::bench
