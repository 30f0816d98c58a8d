// Fits a game to a machine, and says what each part of it costs.
#pragma once

#include "export/pocket/project.hpp"

namespace curio::pocket {

struct Cost {
    /// "runtime", "feature", "hook", "table" or "memory".
    std::string kind;
    std::string name;
    int bytes = 0;
};

struct LeftOut {
    game::Feature feature{};
    std::string reason;
    /// What it would add, with its tables, where that is the reason.
    std::optional<int> bytes;
};

struct Fitted {
    Features features;
    Tables tables;
    /// Builds the same program alone.
    Project project;
    /// A .prg file.
    std::string program;
    /// They add up to the memory that is used.
    std::vector<Cost> costs;
    int free_bytes = 0;
    std::vector<LeftOut> left_out;
};

/// The features that the game wants and the machine can have, however large they are.
Features possible_features(const game::Game& game, const Machine& machine);

/// Takes each feature, in the game's order, if there is still room for it. Throws an Error that
/// says what to cut if the game does not fit without any.
Fitted fit(const game::Game& game, const Machine& machine, std::optional<std::uint16_t> seed = {});

/// The budget, the features that are left out, and what is not carried.
std::string text_of(const Fitted& fitted, const Machine& machine);
std::string json_of(const Fitted& fitted, const Machine& machine);

} // namespace curio::pocket
