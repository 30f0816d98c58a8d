// How `curio check` opens a game, so that one that does not load still gets a whole report.
#pragma once

#include "check/game_check.hpp"
#include "cli/command.hpp"

namespace curio::cli {

/// If the game or its scripts have errors, throws one Error that also holds the findings and notes
/// that can be had in spite of them.
std::shared_ptr<const game::Game> open_for_check(const Arguments& arguments,
                                                 const check::CheckOptions& options);

} // namespace curio::cli
