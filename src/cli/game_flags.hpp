// The flags that the commands which take a GAME share.
#pragma once

#include "cli/command.hpp"
#include "game/load.hpp"
#include "rules/session.hpp"

namespace curio::cli {

Flag game_argument(bool required = true);
Flag set_flag();
/// --view, --seed, --at, --wall and the rest, after the command's own.
std::vector<Flag> with_play_flags(std::vector<Flag> own);

/// From --set, --wall, --floor, --ceiling and --atlas, where the command has them.
game::LoadOptions load_options(const Arguments& arguments);
/// Opens GAME, or the working directory, and prints its warnings.
std::shared_ptr<const game::Game> open_game(const Arguments& arguments,
                                            const game::LoadOptions& options);
std::shared_ptr<const game::Game> open_game(const Arguments& arguments);

rules::Start start_of(const Arguments& arguments, std::uint64_t default_seed);
std::optional<game::View> view_of(const Arguments& arguments);

void print_warning(const Problem& warning);

} // namespace curio::cli
