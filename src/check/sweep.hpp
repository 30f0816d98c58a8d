// Checks a range of seeds on every core. The result is the same on any number of them.
#pragma once

#include "check/report.hpp"

#include <functional>

namespace curio::check {

/// Both ends are included.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    std::uint64_t count() const { return last - first + 1; }
};

/// From "A..B", or one seed alone. Throws an Error that names `origin`.
SeedRange parse_seed_range(std::string_view text, const Origin& origin);

/// Called on the caller's thread, in order of seed, with what was found since the last call and
/// how many seeds are done in all.
using Report = std::function<void(std::vector<Finding> found, std::uint64_t done)>;

struct Sweep {
    SeedRange seeds;
    /// Called on many threads at once. What it throws ends the sweep, and is thrown by run().
    std::function<std::vector<Finding>(std::uint64_t seed)> check;
    Report report;
    /// 0 for one on each core.
    unsigned threads = 0;
};

void run(const Sweep& sweep);

} // namespace curio::check
