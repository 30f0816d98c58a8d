// A game as one thing to prove, for when its levels can't be judged apart.
#pragma once

#include "dungeon/proof/dungeon.hpp"
#include "game/game.hpp"

namespace curio::check {

/// False if each level is entered at its start and left by an exit for good, and asks for nothing
/// from another.
bool levels_are_linked(const game::Game& game);

/// The game must outlive it.
dungeon::Dungeon dungeon_of(const game::Game& game, std::uint64_t seed);

} // namespace curio::check
