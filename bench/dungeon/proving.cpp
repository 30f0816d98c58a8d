// The proof alone: on generated levels, and on maps made to be hard for it.
#include "dungeon/parts.hpp"

#include "dungeon/generate/generate.hpp"
#include "dungeon/proof/proof.hpp"
#include "dungeon/text_map.hpp"

#include <fmt/core.h>

namespace curio::bench {
namespace {

using namespace dungeon;

/// A corridor with 29 side doors and one more before the exit: 2³⁰ sets of doors.
Level hub(std::size_t keys) {
    std::string text = "@" + std::string(keys, 'k') + "\n";
    for (int door = 0; door < 29; ++door) {
        text += ".\n.+$\n";
    }
    return read_text_map(text + ".\n.+>\n", "hub");
}

std::vector<Level> generated(const Recipe& recipe, std::uint64_t count) {
    std::vector<Level> levels;
    for (std::uint64_t seed = 1; seed <= count; ++seed) {
        levels.push_back(generate(recipe, seed));
    }
    return levels;
}

} // namespace

Report add_proving() {
    std::vector<std::string> names;
    const auto add_levels = [&](const std::string& what, std::vector<Level> levels) {
        add(names.emplace_back("prove " + what),
            [levels = std::move(levels), next = std::size_t{0}]() mutable {
                for (const Finding& finding : prove(levels[next++ % levels.size()])) {
                    if (finding.kind == Flaw::undecided) {
                        throw std::logic_error(finding.message);
                    }
                }
            });
    };
    for (std::size_t style = 0; style < style_names.size(); ++style) {
        add_levels(fmt::format("{} 80x50, 8 locks", style_names[style]),
                   generated({.style = static_cast<Style>(style), .locks = 8}, 64));
    }
    add_levels("a hub of 30 doors, sound", {hub(30)});
    add_levels("a hub of 30 doors, lost in 15", {hub(15)});
    add_levels("rooms 1024x1024, 2,000 locks, 100 gates",
               generated({.size = {1024, 1024}, .locks = 2000, .gates = 100}, 2));
    return [names](const Timings& timings) {
        fmt::print("Proving alone\n");
        for (const std::string& name : names) {
            print_time(name, timings.at(name));
        }
    };
}

} // namespace curio::bench
