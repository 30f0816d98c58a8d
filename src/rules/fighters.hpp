// The health and stats of heroes and monsters.
#pragma once

#include "rules/play.hpp"

#include <functional>

namespace curio::rules {

/// The party's members, or a monster's one self. Empty for what is not Damageable.
std::span<Fighter> fighters_of(const Play& play, Entity entity);

Fighter make_fighter(const Play& play, Name name, bool hero, int danger = 100);

/// Its own, plus its levels, equipment, upgrades and statuses. "hp" and "mana" are the most that it
/// can have. The stat with no name is 0.
int stat_of(const Play& play, const Fighter& fighter, const std::string& stat);
/// From 0, for one that can't move, to 1,000.
int speed_of(const Play& play, const Fighter& fighter);
int experience_level(const Play& play);

/// The chosen member, or if that one has fallen, the first who stands.
Fighter& active_member(const Play& play);
/// A member of the back rank steps up when nobody in the front rank stands.
bool in_front(const Play& play, const Fighter& member);

/// Runs `change`, which alters stats. What it adds to the most health or mana is had at once.
void change_stats(Play& play, const std::function<void()>& change);
/// Cuts health and mana down to the most that it can now have.
void keep_within_stats(const Play& play, Fighter& fighter);
void gain_experience(Play& play, int amount);

} // namespace curio::rules
