// What a bot makes of its health, its pack and its spells.
#pragma once

#include "playtest/bots/mind.hpp"

namespace curio::playtest {

int stat_of(const rules::MemberState& member, const std::string& stat);
/// The mean damage, in hundredths. Either side may be null.
int harm_of(const game::Attack& attack, const rules::MemberState* by,
            const game::ThingDefinition* on);

/// Of the members who stand.
int full_health(const Mind& mind);
/// What the pack could restore.
int healing_held(const Mind& mind);
/// Whether a fountain, or a thing that works as it is picked up, would not be wasted now.
bool would_help(const Mind& mind, const game::Effect& effect);
/// Who would cast the spell, or null if nobody can now.
const rules::MemberState* caster_of(const Mind& mind, const std::string& spell);

/// Wears, drinks, reads or casts whatever is called for. `threat` is the damage that the next turn
/// may bring. Returns whether it gave an order.
bool tend_kit(const Mind& mind, int threat);
/// Whether it wants, and can pay for, anything that the person sells.
bool would_buy_from(const Mind& mind, const game::ThingDefinition& person);
/// The index of the option to take in a person's shop.
std::size_t trade(const Mind& mind, const rules::Choice& shop, const game::ThingDefinition& person);

} // namespace curio::playtest
