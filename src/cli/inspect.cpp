#include "cli/commands.hpp"

namespace curio::cli {

Command inspect_command() {
    return {"inspect", "SKELETON", {}, [](const Arguments&) { return exit_bad_input; }};
}

} // namespace curio::cli
