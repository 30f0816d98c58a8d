// What a script may keep: a tree of integers, strings and booleans. An entity's id is an integer.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace curio::rules {

struct ScriptEntry;
/// Integer keys in order, then strings in order.
using ScriptTable = std::vector<ScriptEntry>;

struct ScriptValue : std::variant<std::monostate, bool, std::int64_t, std::string, ScriptTable> {
    using variant::variant;
};

struct ScriptEntry {
    std::variant<std::int64_t, std::string> key;
    ScriptValue value;
};

} // namespace curio::rules
