// A terminal that runs an App.
#pragma once

#include "platform/app.hpp"

namespace curio::platform {

/// Returns when the App quits, or the user interrupts it. Throws an Error if there is no terminal.
void run_in_terminal(App& app);

} // namespace curio::platform
