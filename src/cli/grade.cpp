#include "cli/commands.hpp"

namespace curio::cli {

Command grade_command() {
    return {"grade", "SKELETON", {}, [](const Arguments&) { return exit_bad_input; }};
}

} // namespace curio::cli
