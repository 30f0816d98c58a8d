#include "platform/terminal.hpp"

namespace curio::platform {

void run_in_terminal(App& /*app*/) {} // SKELETON

} // namespace curio::platform
