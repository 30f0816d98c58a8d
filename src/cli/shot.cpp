#include "base/disk.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/opening.hpp"
#include "formats/png.hpp"
#include "platform/fit.hpp"
#include "player/player.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

platform::Input presses_of(const std::string& names) {
    platform::Input input;
    for (const std::string_view name : words(names)) {
        const std::optional<Button> button = button_named(name);
        if (!button) {
            throw Error({"--press"}, fmt::format("no button \"{}\".{}", name,
                                                 did_you_mean(name, button_names())));
        }
        const char32_t typed = name.size() == 1 ? static_cast<char32_t>(name[0]) : 0;
        input.presses.insert(input.presses.end(),
                             {{.button = *button, .typed = typed}, {*button, false}});
    }
    return input;
}

int shot(const Arguments& arguments) {
    const std::string output = *arguments.text("-o");
    const bool as_text = ending_of(output) == ".txt";
    if (ending_of(output) != ".png" && !as_text) {
        throw Error({output},
                    "a shot is a PNG, or for the text view, text. End its name with .png or .txt.");
    }
    if (as_text && view_of(arguments).value_or(game::View::text) != game::View::text) {
        throw Error({output}, "only the text view can be written as text. Use --view text, or end "
                              "the name with .png.");
    }
    const bool bare = arguments.has("--bare");
    const int scale = arguments.integer("--scale", 1, 16).value_or(1);
    const std::optional<int> ms = arguments.integer("--ms", 0, INT32_MAX);
    const platform::Input presses = presses_of(arguments.text("--press").value_or(""));
    Played result = played(arguments, Events::of_last_command);
    const player::Setup setup{.start = start_of(arguments, 1),
                              .view = view_of(arguments),
                              .pixels = !as_text,
                              .still = true,
                              .title_screen = arguments.has("--title"),
                              .warn = print_warning};
    player::Player player(result.authored, setup, std::move(result.game));
    player.take(presses);
    const art::Image picture = player.photograph(ms, bare);
    const bool stretched =
        !bare && player.options.now.aspect_4_3 && player.view != game::View::overhead;
    const Size size = platform::scaled(picture.size(), scale, stretched);
    if (std::max(size.width, size.height) > limits::image_side) {
        throw Error({"--scale"},
                    "the picture would be larger than an image may be. Use a smaller scale.");
    }
    write_file(path_from(output),
               as_text ? ui::text_of(player.cells()) : formats::write_png(resized(picture, size)));
    return result.exit_status;
}

} // namespace

Command shot_command() {
    return {
        "shot", "Save one frame as a PNG or as text, with no display",
        with_play_flags(with_save_flags(
            {game_argument(),
             {"-o,--output", "F.png", "the picture to write; F.txt for the text view as text",
              true},
             {"--do", "WORDS", "commands to play first"},
             {"--press", "BUTTONS", "buttons to press after that, such as \"escape down enter\""},
             {"--title", "", "begin on the title screen"},
             {"--bare", "", "the scene alone, without the interface"},
             {"--scale", "N", "enlarge by a whole number"},
             {"--ms", "N", "show animations this many milliseconds in"}})),
        shot};
}

} // namespace curio::cli
