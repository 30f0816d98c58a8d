#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "platform/user_folders.hpp"
#include "platform/window.hpp"
#include "player/player.hpp"

#include <random>

namespace curio::cli {
namespace {

int play(const Arguments& arguments) {
    require_drawable_view(arguments);
    game::LoadOptions options = load_options(arguments);
    if (DiskFiles{}.has_file(platform::preferences_file())) {
        options.preferences = platform::preferences_file();
    }
    if (arguments.has("--fullscreen")) {
        options.overrides.emplace_back("window.fullscreen=true");
    }
    const auto game = open_game(arguments, options);
    player::Player player(game, start_of(arguments, std::random_device{}()), print_warning);
    platform::run_in_window(player,
                            {game->title, game->preferences.scale, game->preferences.aspect_4_3});
    return exit_done;
}

} // namespace

Command play_command() {
    return {"play", "Play a game or a text map",
            with_play_flags({game_argument(false), {"--fullscreen", "", "start in fullscreen"}}),
            play};
}

} // namespace curio::cli
