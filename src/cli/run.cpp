#include "cli/commands.hpp"
#include "cli/opening.hpp"
#include "cli/state_json.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

int run(const Arguments& arguments) {
    const Played result = played(arguments);
    const rules::Session& session = result.game.session;
    const rules::World& world = session.world();
    if (arguments.has("--json")) {
        fmt::print("{}\n", state_json(session, arguments.has("--events")));
        return result.exit_status;
    }
    const rules::PlayerState player = session.player();
    fmt::print("{}: at {},{} of level \"{}\", facing {}; hp {}, keys {}, gold {}\n",
               rules::outcome_names[static_cast<std::size_t>(rules::outcome_of(world))],
               player.pose.cell.x, player.pose.cell.y, rules::level_name(world),
               name_of(player.pose.facing), player.hp, player.keys, player.gold);
    return result.exit_status;
}

} // namespace

Command run_command() {
    return {
        "run", "Play commands with no window, and print the state",
        with_play_flags(with_save_flags({game_argument(),
                                         {"--do", "WORDS", "commands, such as \"east*3 use\""},
                                         {"--save", "F", "save the game after them"},
                                         {"--json", "", "print the whole state as JSON"},
                                         {"--events", "", "with --json, list what happened too"}})),
        run};
}

} // namespace curio::cli
