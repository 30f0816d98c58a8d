#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/state_json.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

int run(const Arguments& arguments) {
    const rules::Session session = played(arguments);
    const rules::World& world = session.world();
    if (arguments.has("--json")) {
        fmt::print("{}\n", state_json(session, arguments.has("--events")));
        return exit_done;
    }
    const rules::PlayerState player = session.player();
    fmt::print("{}: at {},{} of level \"{}\", facing {}; hp {}, keys {}, gold {}\n",
               rules::outcome_names[static_cast<std::size_t>(rules::outcome_of(world))],
               player.pose.cell.x, player.pose.cell.y, rules::level_name(world),
               name_of(player.pose.facing), player.hp, player.keys, player.gold);
    return exit_done;
}

} // namespace

Command run_command() {
    return {"run", "Play commands with no window, and print the state",
            with_play_flags({game_argument(),
                             {"--do", "WORDS", "commands, such as \"east*3 use\""},
                             {"--json", "", "print the whole state as JSON"},
                             {"--events", "", "with --json, list what happened too"}}),
            run};
}

} // namespace curio::cli
