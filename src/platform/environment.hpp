// The process's environment.
#pragma once

#include <cstdlib>
#include <string>

namespace curio::platform {

/// Empty if it is not set.
inline std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace curio::platform
