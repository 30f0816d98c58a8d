// What `curio run --json` prints.
#pragma once

#include "rules/session.hpp"

namespace curio::cli {

/// The events are left out unless asked for, so that equal Worlds print alike.
std::string state_json(const rules::Session& session, bool with_events);

} // namespace curio::cli
