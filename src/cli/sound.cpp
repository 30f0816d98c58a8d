#include "cli/commands.hpp"

namespace curio::cli {

Command sound_command() {
    return {"sound", "SKELETON", {}, [](const Arguments&) { return exit_bad_input; }};
}

} // namespace curio::cli
