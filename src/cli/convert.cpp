// `curio convert`: a file as Curio reads it, in the format that the new name ends in.
#include "cli/commands.hpp"

#include "base/disk.hpp"
#include "base/problems.hpp"
#include "formats/images.hpp"
#include "formats/palettes.hpp"
#include "formats/png.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

std::string converted(const std::string& in, const std::string& out, const Arguments& arguments) {
    const std::string ending = ending_of(out);
    const auto frame = arguments.integer("--frame", 0, 65535);
    if (ending == ".png") {
        return formats::write_png(
            formats::read_image(read_file(path_from(in)), in, frame.value_or(0)));
    }
    if (frame) {
        throw Error({"--frame"}, "this chooses the frame of an image, so OUT must end in .png.");
    }
    if (ending == ".hex") {
        return formats::write_hex(formats::read_colors(read_file(path_from(in)), in));
    }
    throw Error({out}, "Curio can't write this kind of file. End its name in .png for an image, "
                       ".hex for a palette, .cube for a LUT, or .txt or .tmj for a map.");
}

int convert(const Arguments& arguments) {
    const std::string out = *arguments.text("OUT");
    write_file(path_from(out), converted(*arguments.text("IN"), out, arguments));
    return exit_done;
}

} // namespace

Command convert_command() {
    return {"convert",
            "Write an image as .png, a palette as .hex, a LUT as .cube, or a map as .txt or .tmj",
            {{"IN", "", "the file to read", true},
             {"OUT", "", "the file to write, whose ending chooses the format", true},
             {"--frame", "N", "which frame of an Aseprite file, from 0"}},
            convert};
}

} // namespace curio::cli
