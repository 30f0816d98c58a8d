// `curio convert`: a file as Curio reads it, in the format that the new name ends in.
#include "cli/commands.hpp"

#include "base/disk.hpp"
#include "base/problems.hpp"
#include "cli/game_flags.hpp"
#include "formats/images.hpp"
#include "formats/luts.hpp"
#include "formats/palettes.hpp"
#include "formats/png.hpp"
#include "game/convert_map.hpp"

namespace curio::cli {
namespace {

/// A flag that would be passed over is more likely a slip in OUT.
void require_use(const Arguments& arguments, const std::string& flag, bool used,
                 const std::string& endings) {
    if (arguments.has(flag) && !used) {
        throw Error({flag}, "this means something only when OUT ends in " + endings + ".");
    }
}

int convert(const Arguments& arguments) {
    const std::string in = *arguments.text("IN");
    const std::string out = *arguments.text("OUT");
    const std::string ending = ending_of(out);
    const bool is_map = ending == ".txt" || ending == ".tmj";
    require_use(arguments, "--frame", ending == ".png", ".png");
    require_use(arguments, "--level", is_map, ".txt or .tmj");
    require_use(arguments, "--game", is_map, ".txt or .tmj");

    const auto input = [&] { return read_file(path_from(in)); };
    if (is_map) {
        const game::MapOptions options{arguments.text("--game").value_or(""),
                                       arguments.text("--level").value_or("")};
        std::ranges::for_each(game::convert_map(in, out, options), print_warning);
    } else if (ending == ".png") {
        const int frame = arguments.integer("--frame", 0, 65535).value_or(0);
        write_file(path_from(out), formats::write_png(formats::read_image(input(), in, frame)));
    } else if (ending == ".hex") {
        write_file(path_from(out), formats::write_hex(formats::read_colors(input(), in)));
    } else if (ending == ".cube") {
        write_file(path_from(out), formats::write_cube(formats::read_lut(input(), in)));
    } else {
        throw Error({out},
                    "Curio can't write this kind of file. End its name in .png for an "
                    "image, .hex for a palette, .cube for a LUT, or .txt or .tmj for a map.");
    }
    return exit_done;
}

} // namespace

Command convert_command() {
    return {"convert",
            "Write an image as .png, a palette as .hex, a LUT as .cube, or a map as .txt or .tmj",
            {{"IN", "", "the file to read", true},
             {"OUT", "", "the file to write, whose ending chooses the format", true},
             {"--frame", "N", "which frame of an Aseprite file, from 0"},
             {"--level", "NAME", "which level of an LDtk project"},
             {"--game", "DIR", "read a map with this game's legend, things and [import]"}},
            convert};
}

} // namespace curio::cli
