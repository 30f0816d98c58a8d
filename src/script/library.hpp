// The part of Lua's standard library that scripts have: it reaches nothing outside the game, takes
// steps in proportion to its work, and gives the same answers everywhere.
#pragma once

#include "script/sandbox.hpp"

namespace curio::script {

/// Makes it the globals.
void open_library(lua_State* lua);

/// As tostring, but a table or a function is only its type, with no address.
void push_as_text(lua_State* lua, int index);

// In place of Lua's own, whose order changes from run to run.
int pairs_in_order(lua_State* lua);
int next_in_order(lua_State* lua);
int stable_sort(lua_State* lua);

/// Adds find, match, gmatch and gsub to the table on top of the stack.
void add_pattern_functions(lua_State* lua);
/// Adds sin, cos and atan, worked out by arithmetic alone, as C libraries differ in the last digit.
void add_trigonometry(lua_State* lua);

} // namespace curio::script
