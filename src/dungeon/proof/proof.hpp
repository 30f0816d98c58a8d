// Proves that a level can be won whatever order the player spends keys in, and that its locks,
// keys and treasure all make sense. docs/checking.md defines each finding.
#pragma once

#include "dungeon/level.hpp"

namespace curio::dungeon {

enum class Flaw : std::uint8_t { unwinnable, strands, unreachable, bypassed, cupboard, undecided };

constexpr std::string_view name_of(Flaw flaw) {
    constexpr std::array<std::string_view, 6> names{"unwinnable", "strands",  "unreachable",
                                                    "bypassed",   "cupboard", "undecided"};
    return names[static_cast<std::size_t>(flaw)];
}

struct Finding {
    Flaw kind = Flaw::undecided;
    /// The lock, key or treasure; for `strands` the door that loses; otherwise the start.
    Point at;
    std::string message;
    /// For `strands`: the doors to open, in order, after which no exit can be reached.
    std::vector<Point> losing_order;

    friend bool operator==(const Finding&, const Finding&) = default;
};

struct ProofOptions {
    /// The steps that each question may take. They are counted, not timed, so that every machine
    /// gives the same answer.
    std::int64_t budget = 200'000'000;
};

/// Empty for a sound level. Ordered by kind, then by place.
std::vector<Finding> prove(const Level& level, const ProofOptions& options = {});

} // namespace curio::dungeon
