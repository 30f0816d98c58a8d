// `curio check`: everything that is wrong with a map.
#include "cli/commands.hpp"

#include "base/disk.hpp"
#include "base/files.hpp"
#include "check/report.hpp"
#include "dungeon/text_map.hpp"
#include "formats/map_picture.hpp"
#include "formats/png.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

int run(const Arguments& arguments) {
    const auto picture = arguments.text("-o");
    if (picture && ending_of(*picture) != ".png") {
        throw Error({"-o"}, fmt::format("\"{}\" must end in .png.", *picture));
    }
    const std::string file = arguments.text("GAME").value_or("");
    const std::string text = DiskFiles().read_text(file);
    const dungeon::Level level = dungeon::read_text_map(text, file);
    const dungeon::Glyphs glyphs = dungeon::read_glyphs(text, {file, 1});
    const std::vector<dungeon::Finding> found = dungeon::prove(level);
    if (picture) {
        write_file(path_from(*picture), formats::write_png(formats::map_picture(level, found)));
    }
    std::vector<check::Finding> findings;
    findings.reserve(found.size());
    for (const dungeon::Finding& it : found) {
        findings.push_back({it, text_of(path_from(file).stem()), glyphs.origin_of(it.at)});
    }
    if (arguments.has("--json")) {
        fmt::print("{}\n", check::json_of(findings));
    } else {
        for (const check::Finding& finding : findings) {
            fmt::print("{}\n", check::text_of(finding));
        }
    }
    return findings.empty() ? exit_done : exit_findings;
}

} // namespace

Command check_command() {
    return {"check",
            "Prove that a map can be won, and list all that is wrong with it",
            {{"GAME", "", "a text map", true},
             {"--json", "", "print the report as JSON"},
             {"-o,--output", "FILE", "a .png of the level, with its findings marked"}},
            run};
}

} // namespace curio::cli
