// Generating and proving a level, beside rot.js, which only generates.
#include "dungeon/parts.hpp"

#include "base/disk.hpp"
#include "dungeon/generate/generate.hpp"
#include "dungeon/proof/proof.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace curio::bench {
namespace {

using namespace dungeon;

/// Each has ten times the cells and locks of the one before.
constexpr std::array<std::pair<Size, int>, 3> scales{
    {{{80, 50}, 8}, {{250, 160}, 80}, {{800, 500}, 800}}};

void run_or_throw(const std::string& command) {
    if (std::system(command.c_str()) != 0) {
        throw std::runtime_error("this needs Node.js and npm, and failed: " + command);
    }
}

double rot_js_seconds() {
    const std::string folder = CURIO_PEERS_DIR;
    const std::string package = folder + "/node_modules/rot-js";
    if (!std::filesystem::exists(package)) {
        run_or_throw(fmt::format("npm install --prefix \"{}\" --silent --no-save --no-package-lock "
                                 "--no-audit --ignore-scripts rot-js@2.2.1",
                                 folder));
    }
    run_or_throw(fmt::format(R"(node "{}/bench/dungeon/rot_uniform.js" "{}" >"{}/seconds")",
                             CURIO_SOURCE_DIR, package, folder));
    return std::stod(read_file(folder + "/seconds"));
}

Recipe recipe_for(std::size_t style, std::size_t scale) {
    return {.style = static_cast<Style>(style),
            .size = scales[scale].first,
            .locks = scales[scale].second};
}

std::string name_of(std::size_t style, std::size_t scale) {
    const auto [size, locks] = scales[scale];
    return fmt::format("{} {}x{}, {} locks", style_names[style], size.width, size.height, locks);
}

void generate_and_prove(const Recipe& recipe, std::uint64_t seed) {
    if (!prove(generate(recipe, seed)).empty()) {
        throw std::logic_error(fmt::format("seed {} is not sound", seed));
    }
}

double mean_peak_bytes(const Recipe& recipe) {
    constexpr std::uint64_t seeds = 8;
    double total = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        total += peak_bytes([&] { generate_and_prove(recipe, seed); });
    }
    return total / seeds;
}

void print_growth(const Timings& timings, std::size_t style) {
    double smaller = mean_peak_bytes(recipe_for(style, 0));
    for (std::size_t scale = 1; scale < scales.size(); ++scale) {
        const std::string name = name_of(style, scale);
        const double bytes = mean_peak_bytes(recipe_for(style, scale));
        print_time(name, timings.at(name));
        print_at_most("  time", timings.at(name) / timings.at(name_of(style, scale - 1)), 12);
        print_at_most(fmt::format("  memory, {:.0f} KiB", bytes / 1024), bytes / smaller, 12);
        smaller = bytes;
    }
}

} // namespace

Report add_generating() {
    for (std::size_t style = 0; style < style_names.size(); ++style) {
        for (std::size_t scale = 0; scale < scales.size(); ++scale) {
            add(name_of(style, scale), [recipe = recipe_for(style, scale), seed = 0U]() mutable {
                generate_and_prove(recipe, ++seed);
            });
        }
    }
    return [before = rot_js_seconds()](const Timings& timings) {
        // It can't take turns with the others, so it gets the better of a run before and after.
        const double peer = std::min(before, rot_js_seconds());
        fmt::print("Generating and proving\n");
        print_time("rot.js Uniform 80x50, generating alone", peer);
        for (std::size_t style = 0; style < style_names.size(); ++style) {
            print_time(name_of(style, 0), timings.at(name_of(style, 0)));
            print_at_least("  against rot.js", peer / timings.at(name_of(style, 0)), 3);
        }
        fmt::print("Ten times the cells and locks\n");
        for (std::size_t style = 0; style < style_names.size(); ++style) {
            print_growth(timings, style);
        }
    };
}

} // namespace curio::bench
