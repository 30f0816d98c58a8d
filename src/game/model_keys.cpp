#include "game/key_groups.hpp"

namespace curio::game {
namespace {

using namespace declare;

} // namespace

KeyGroup model_keys() {
    return {};
}

} // namespace curio::game
