#include "cli/commands.hpp"
#include "game/schema.hpp"

#include <fmt/core.h>

namespace curio::cli {

Command keys_command() {
    return {"keys", "Describe every key of game.toml", {}, [](const Arguments&) {
                fmt::print("{}", game::reference_page());
                return exit_done;
            }};
}

} // namespace curio::cli
