#include "cli/commands.hpp"
#include "cli/opening.hpp"
#include "platform/user_folders.hpp"
#include "platform/window.hpp"
#include "player/player.hpp"
#include "rules/saving/save.hpp"

#include <random>

namespace curio::cli {
namespace {

/// A bad save with a good one before it starts a new game, in which the good one is offered.
std::optional<rules::Playthrough> resume_or_offer(Opening& opening, player::Keeping& keeping) {
    try {
        return opening.resume();
    } catch (const Error& error) {
        if (!keeping.opened.empty()) {
            keeping.offer = rules::previous_save(keeping.opened, opening.game()).value_or("");
        }
        if (keeping.offer.empty()) {
            throw;
        }
        print_warning(error.problems().front());
        return std::nullopt;
    }
}

int play(const Arguments& arguments) {
    if (arguments.has("--target")) {
        return play_pocket(arguments);
    }
    game::LoadOptions options = load_options(arguments);
    if (DiskFiles{}.has_file(platform::preferences_file())) {
        options.preferences = platform::preferences_file();
    }
    if (arguments.has("--fullscreen")) {
        options.overrides.emplace_back("window.fullscreen=true");
    }
    const rules::Start start = start_of(arguments, std::random_device{}());
    Opening opening(arguments, options);
    const auto& game = opening.game();
    player::Keeping keeping{platform::data_folder(), arguments.all("--set"),
                            arguments.text("--record").value_or(""),
                            opening.save_file().value_or("")};
    std::optional<rules::Playthrough> resumed = resume_or_offer(opening, keeping);
    player::Player player(game, start, print_warning, std::move(keeping), std::move(resumed));
    platform::run_in_window(player,
                            {game->title, game->preferences.scale, game->preferences.aspect_4_3});
    player.leave();
    return exit_done;
}

} // namespace

Command play_command() {
    return {"play", "Play a game or a text map",
            with_play_flags(with_save_flags(
                {game_argument(false),
                 {"--target", "NAME", "play the pocket game of a pet, c64, c16 or vic20"},
                 {"--terminal", "", "play in this terminal, even if there is a display"},
                 {"--fullscreen", "", "start in fullscreen"},
                 {"--continue", "", "carry on from the latest save, if there is one"}})),
            play};
}

} // namespace curio::cli
