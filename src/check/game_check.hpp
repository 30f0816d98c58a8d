// The proof, run on the levels of a game.
#pragma once

#include "check/sweep.hpp"
#include "game/game.hpp"

namespace curio::check {

struct CheckOptions {
    /// The one level to check. All of them, if there is none.
    std::optional<std::string> level;
    SeedRange seeds{1, 1};
    dungeon::ProofOptions proof;
};

struct Plans {
    std::vector<const game::LevelPlan*> drawn;
    std::vector<const game::LevelPlan*> generated;
};

/// In the game's order. Throws an Error if the options name a level that it lacks.
Plans plans_to_check(const game::Game& game, const CheckOptions& options);

/// Checks each drawn level once, and then each generated level at every seed. A game whose levels
/// are linked is checked as a whole, at every seed if any level is generated.
void check_game(const game::Game& game, const CheckOptions& options, const Report& report);

/// For a game that loaded with errors: the findings at the first seed, in those levels that the
/// errors leave whole and that can be judged without the others.
std::vector<Finding> check_what_loaded(const game::Game& game, const std::vector<Problem>& problems,
                                       CheckOptions options);

} // namespace curio::check
