// Spike traps.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

/// Spikes hurt whatever stands on them when they rise, so a player can lead a monster across.
void work_spikes(Play& play);

} // namespace curio::rules
