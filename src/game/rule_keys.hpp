// The keys of game.toml that hold its rules.
#pragma once

#include "game/schema.hpp"

namespace curio::game {

/// Of one entry of [things], but for its look.
std::vector<Key> thing_keys();
/// Those at the top: [player], [spells], [luck] and the rest.
std::vector<Key> rule_keys();

} // namespace curio::game
