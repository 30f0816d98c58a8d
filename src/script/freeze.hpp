// Keeps what the scripts made as they loaded from carrying anything from one call to the next,
// which a save would lose.
#pragma once

#include "script/sandbox.hpp"

namespace curio::script {

/// Makes every table that the globals lead to read-only, and notes the value of every upvalue.
/// An assignment to a global goes to `set_global`.
void freeze_globals(lua_State* lua, lua_CFunction set_global);

/// A frozen table is empty, and stands for a hidden one. Pushes the table that holds the entries
/// of the one at `index`, which must never reach a script.
void push_contents(lua_State* lua, int index);

/// Puts back every upvalue that has changed, and raises an error if any had.
void restore_upvalues(lua_State* lua);

} // namespace curio::script
