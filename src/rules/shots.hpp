// Projectiles. They stop at walls, and hit barrels and the other side.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// One shot of this name from `shooter`, which may be any entity, with `fighter`'s stats if given.
Entity fire_shot(Play& play, Entity shooter, const std::string& shot, Point aim,
                 const Fighter* fighter = nullptr);
/// As many as the fighter's `shots` stat gives, fanned about `aim`; then the fighter rests.
void fire_volley(Play& play, Entity shooter, Fighter& fighter, const std::string& shot, Point aim);
/// What it fires, by its upgrades, its equipment or itself. Empty if nothing.
std::string shot_of(const Play& play, const Fighter& fighter);

/// In turns, every shot flies until it lands.
void fly_shots(Play& play);

} // namespace curio::rules
