// Between Lua's values and those that a World can keep.
#pragma once

#include "rules/script_value.hpp"
#include "script/sandbox.hpp"

namespace curio::script {

/// An entry counts as this many bytes, and its strings as their length.
inline constexpr std::size_t bytes_an_entry = 32;
inline constexpr std::size_t most_state_bytes = std::size_t{2} << 20;
inline constexpr std::size_t most_argument_bytes = 4096;

/// A copy of the value at `index`. Raises an error, in which it is called `name`, if it is larger
/// than `most_bytes` or is not a tree of integers, strings and booleans.
rules::ScriptValue value_at(lua_State* lua, int index, std::string_view name,
                            std::size_t most_bytes);

void push_value(lua_State* lua, const rules::ScriptValue& value);

} // namespace curio::script
