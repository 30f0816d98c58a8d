#include "base/disk.hpp"
#include "base/limits.hpp"
#include "cli/commands.hpp"
#include "cli/opening.hpp"
#include "formats/png.hpp"
#include "platform/fit.hpp"
#include "player/hud.hpp"
#include "player/viewer.hpp"

namespace curio::cli {
namespace {

int shot(const Arguments& arguments) {
    const std::string output = *arguments.text("-o");
    if (ending_of(output) != ".png") {
        throw Error({output}, "a shot is a PNG. End its name with .png.");
    }
    const bool bare = arguments.has("--bare");
    const int scale = arguments.integer("--scale", 1, 16).value_or(1);
    const int clock_ms = arguments.integer("--ms", 0, INT32_MAX).value_or(0);
    const Played result = played(arguments);
    const rules::Session& session = result.game.session;
    const game::Game& game = session.game();

    const game::View view = view_of(arguments, game);
    const auto viewer = view == game::View::overhead
                            ? player::overhead_viewer(game, game.preferences, print_warning, false)
                            : player::first_person_viewer(game, game.preferences, print_warning);
    if (arguments.has("--ms")) {
        viewer->hear(session, 0);
    }
    art::Image picture = viewer->photograph(session, clock_ms);
    if (bare) {
        picture =
            view == game::View::first_person ? cropped(picture, game.screen.viewport) : picture;
    } else {
        player::Hud hud;
        hud.hear(session);
        hud.pass(player::Hud::flash_ms);
        hud.draw(session, player::menu_of_choice(session.world()), picture);
    }
    const Size size = platform::scaled(picture.size(), scale, !bare && game.preferences.aspect_4_3);
    if (std::max(size.width, size.height) > limits::image_side) {
        throw Error({"--scale"},
                    "the picture would be larger than an image may be. Use a smaller scale.");
    }
    write_file(path_from(output), formats::write_png(resized(picture, size)));
    return result.exit_status;
}

} // namespace

Command shot_command() {
    return {"shot", "Save one frame as a PNG, with no display",
            with_play_flags(
                with_save_flags({game_argument(),
                                 {"-o,--output", "F.png", "the picture to write", true},
                                 {"--do", "WORDS", "commands to play first"},
                                 {"--bare", "", "the viewport alone, without the interface"},
                                 {"--scale", "N", "enlarge by a whole number"},
                                 {"--ms", "N", "show animations this many milliseconds in"}})),
            shot};
}

} // namespace curio::cli
