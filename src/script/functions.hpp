// The scripts' global functions, which the game and its saves know by name.
#pragma once

#include "game/game.hpp"
#include "script/sandbox.hpp"

namespace curio::script {

/// Raises an error, with a suggestion, if no script defines it.
void push_function(lua_State* lua, const std::string& name);

/// Adds an error for each place where the game's files name a function that no script defines.
void check_named_functions(lua_State* lua, const game::Game& game, Problems& problems);

} // namespace curio::script
