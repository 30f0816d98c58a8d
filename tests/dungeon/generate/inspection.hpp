// The rules that a generated level must keep, checked on its text with none of the generator's
// code, each in its strictest reading.
#pragma once

#include "dungeon/generate/recipe.hpp"

#include <string>
#include <vector>

namespace curio::test {

/// Each broken rule, with its cell. `text` is in the default legend.
std::vector<std::string> broken_rules(const std::string& text, const dungeon::Recipe& recipe);

/// How many of the locks the player can leave shut and still reach the exit.
int optional_locks(const std::string& text);

/// How many ways round there are that enclose more than a pillar.
int loops_in(const std::string& text);

int count_of(const std::string& text, std::string_view glyphs);

} // namespace curio::test
