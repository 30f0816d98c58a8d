#include "cli/commands.hpp"

namespace curio::cli {

Command export_command() {
    return {"export", "SKELETON", {}, [](const Arguments&) { return exit_bad_input; }};
}

} // namespace curio::cli
