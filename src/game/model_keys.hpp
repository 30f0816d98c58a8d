// The keys that name a 3D model.
#pragma once

#include "game/key_builders.hpp"

namespace curio::game {

/// A file, or a table of the shape `model`.
Key model_key(declare::Text name, declare::Text help);

} // namespace curio::game
