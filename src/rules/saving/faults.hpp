// What the rules and the views take for granted, checked of a World that comes from a file. Each
// returns the first fault as the end of a sentence ("lies outside its level"), or nothing.
#pragma once

#include "rules/saving/fields.hpp"

namespace curio::rules::saving {

std::string fault_in_name(const std::string& name, Refers refers, const game::Game& game);
std::string fault_in(const CellRuns& cells);
std::string fault_in(const dungeon::Level& level, const game::LevelPlan& plan,
                     const game::Game& game);
/// Of an entity that is not yet admitted.
std::string fault_in(const Floor& floor, Entity entity, const World& world, const game::Game& game);
/// Of a World whose levels and entities have none of their own.
std::string fault_in(const World& world, const game::Game& game);

} // namespace curio::rules::saving
