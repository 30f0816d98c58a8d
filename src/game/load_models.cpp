#include "game/load_parts.hpp"

namespace curio::game {

void load_models(const Section& /*root*/, Game& /*game*/, Problems& /*problems*/) {} // SKELETON

} // namespace curio::game
