#include "cli/commands.hpp"

namespace curio::cli {

int play_pocket(const Arguments& /*arguments*/) {
    return exit_bad_input; // SKELETON
}

} // namespace curio::cli
