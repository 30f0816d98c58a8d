#include "game/key_groups.hpp"

namespace curio::game {
namespace {

using namespace declare;

} // namespace

KeyGroup grade_keys() {
    return {};
}

} // namespace curio::game
