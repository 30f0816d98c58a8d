#include "game/strings.hpp"

#include "base/disk.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

int strings(const Arguments& arguments) {
    const std::optional<std::string> output = arguments.text("-o");
    game::LoadOptions options = load_options(arguments);
    // A file that is being brought up to date keeps the translations that it has.
    if (output && DiskFiles{}.has_file(*output)) {
        options.overrides.push_back("interface.strings=" + *output);
    }
    const std::string text = strings_file(*open_game(arguments, options));
    if (output) {
        write_file(path_from(*output), text);
    } else {
        fmt::print("{}", text);
    }
    return exit_done;
}

} // namespace

Command strings_command() {
    return {"strings",
            "List all of a game's words, as a file to translate",
            {game_argument(),
             {"-o,--output", "F.toml", "the file to write, or to bring up to date"},
             set_flag()},
            strings};
}

} // namespace curio::cli
