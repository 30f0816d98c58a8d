// Runs `curio` with little memory, to show that a refusal comes before the allocation.
#pragma once

#include "support/program.hpp"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CURIO_SANITIZED
#endif
#endif

namespace curio::test {

/// With 200 MB, which is less than one image of the greatest size. A sanitizer can't start under
/// any cap, so there it has none.
inline Result run_capped(std::vector<std::string> arguments, const std::string& folder) {
#ifndef CURIO_SANITIZED
    arguments.insert(arguments.begin(),
                     {"sh", "-c", R"(ulimit -d 200000 && exec "$0" "$@")", CURIO_PROGRAM});
    return run_program(arguments, folder);
#else
    return run_curio(arguments, folder);
#endif
}

} // namespace curio::test
