// A game's Lua, behind the interface that the rules call. docs/lua.md is its manual.
#pragma once

#include "game/game.hpp"
#include "rules/scripts.hpp"

namespace curio::script {

/// For one Session; null for a game with no scripts. Throws an Error for a script that can't be
/// loaded, and for each function that the game names and no script defines.
std::unique_ptr<rules::Scripts> make_scripts(const game::Game& game);

} // namespace curio::script
