// Proves that a level, or a game of many, can be won whatever the player does, and that its locks,
// switches and treasure all make sense. docs/checking.md defines each finding.
#pragma once

#include "dungeon/proof/dungeon.hpp"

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
    /// Where there is furniture, the cells of those `deeds` that are on this level.
    std::vector<Point> losing_order;
    /// An index into Dungeon::levels.
    std::size_t level = 0;
    /// For `strands` where there is furniture: all that the player does to lose, on any level.
    std::vector<Deed> deeds;

    friend bool operator==(const Finding&, const Finding&) = default;
};

struct ProofOptions {
    /// The steps that each question may take. They are counted, not timed, so that every machine
    /// gives the same answer.
    std::int64_t budget = 200'000'000;
};

/// Empty for a sound level. Ordered by kind, then by place.
std::vector<Finding> prove(const Level& level, const ProofOptions& options = {});

/// All the levels as one game, with keys carried between them. Ordered by level first.
std::vector<Finding> prove(const Dungeon& dungeon, const ProofOptions& options = {});

void sort_findings(std::vector<Finding>& findings);

} // namespace curio::dungeon
