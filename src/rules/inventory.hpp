// What the party carries, wears and drinks, and the spells that it casts.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

using dungeon::can_be_carried;

/// Hands the party a key, treasure or item.
void give(Play& play, const std::string& thing);
/// Takes one out of the pack, if it is there.
bool take(Play& play, const std::string& item);
/// In the pack or worn.
bool owns(const Play& play, const std::string& item);
/// From carried gold first, then the bank. False, and nothing paid, if there is too little.
bool pay(Play& play, int price);

/// These act for the active member, and return false if they could not be done.
bool apply_item(Play& play, const std::string& item);
bool unequip(Play& play, const std::string& item);
bool drop(Play& play, const std::string& item);
bool cast(Play& play, const std::string& spell);

std::vector<std::string> spells_of(const Play& play, const Fighter& member);
/// A shot has the stats of `caster`, if there is one.
void apply_effect(Play& play, Fighter& member, const game::Effect& effect,
                  const Fighter* caster = nullptr);
/// False if it has been taken as often as it can be.
bool can_upgrade(const Play& play, const std::string& upgrade);
void take_upgrade(Play& play, const std::string& upgrade);

} // namespace curio::rules
