// Status effects, such as poison and haste.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// Having it again starts its time afresh.
void afflict(Play& play, Entity victim, Fighter& fighter, const std::string& status);
void cure(Play& play, Fighter& fighter, const std::string& status);
bool stunned(const Play& play, const Fighter& fighter);

/// Once a turn, just after its bearer has acted, a status hurts or heals and wears off a little.
/// So one that lasts a turn always costs its bearer one action. The party's mana comes back too.
void wear_party_statuses(Play& play);
void wear_monster_statuses(Play& play);

} // namespace curio::rules
