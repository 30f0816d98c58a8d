// Blows, harm, healing and death, for the player and monsters alike.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

enum class Spread : std::uint8_t {
    /// One member of a party, from the front rank.
    one,
    /// Every member: a trap or a blast.
    all,
};

/// `attacker` is null for a trap.
Blow blow_of(const Play& play, const game::Attack& attack, const Fighter* attacker = nullptr);

/// Rolls to hit and for damage. Does nothing to what is not Damageable.
void strike(Play& play, Entity victim, const Blow& blow, Entity source, Spread spread);

/// Exactly this much, with no roll and no guard.
void hurt(Play& play, Entity victim, int amount, Entity source, Spread spread);
void wound(Play& play, Entity victim, Fighter& fighter, int amount, Entity source);
void heal(Play& play, Entity patient, Fighter& fighter, int amount);

/// Every fighter of `attacker` that is rested and in the front rank strikes.
void melee(Play& play, Entity attacker, Entity victim);
/// Whether it can attack now.
bool rested(const Play& play, const Fighter& fighter);
void rest_after(Play& play, Fighter& fighter, const game::Attack& attack);

} // namespace curio::rules
