#include "cli/commands.hpp"

namespace curio::cli {

Command convert_command() {
    return {"convert", "SKELETON", {}, [](const Arguments&) { return exit_bad_input; }};
}

} // namespace curio::cli
