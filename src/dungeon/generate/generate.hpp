// Levels made from a recipe and a seed. Whatever order the player spends keys in, the exit of a
// generated level can still be reached. The same recipe and seed give the same level everywhere.
#pragma once

#include "dungeon/generate/recipe.hpp"

namespace curio::dungeon {

/// Throws an Error where refusal(recipe) has a reason, which never depends on the seed.
Level generate(const Recipe& recipe, std::uint64_t seed);

/// As refusal(), and also tries the designer's own templates on a few fixed seeds. Ask once, when
/// a recipe is read: where templates can't be joined into a level, generate() uses plain rooms.
std::optional<Refusal> refusal_after_trial(const Recipe& recipe);

/// The level as one pass left it. Until the "ends" pass its start lies off the map.
struct Step {
    std::string_view pass;
    Level level;
};

/// The last step's level is the one that generate() gives.
std::vector<Step> generate_steps(const Recipe& recipe, std::uint64_t seed);

} // namespace curio::dungeon
