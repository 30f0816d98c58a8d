// A cc65 project that builds one game for one machine.
#pragma once

#include "export/pocket/tables.hpp"

namespace curio::pocket {

struct Project {
    /// Each file's text, by its path in the project.
    std::map<std::string, std::string> files;

    /// A .c or .s file to be built and linked.
    struct Unit {
        std::string path;
        /// Two projects whose units have the same key have the same object file.
        std::string key;
    };
    std::vector<Unit> units;
};

struct ProjectOptions {
    /// The first game's. With none, the machine's clock chooses.
    std::optional<std::uint16_t> seed;
    /// The bytes kept for the C stack. With none, the program may be any size, to be measured.
    std::optional<int> stack;
};

Project make_project(const game::Game& game, const Machine& machine, const Tables& tables,
                     const ProjectOptions& options);

/// What the project's makefile runs, and so what export runs, from the project's folder.
using CommandLine = std::vector<std::string>;
CommandLine compile_command(const Machine& machine, const std::string& source,
                            const std::string& assembly);
CommandLine assemble_command(const Machine& machine, const std::string& assembly,
                             const std::string& object);
CommandLine link_command(const Machine& machine, const std::vector<std::string>& objects);

/// What the link command writes.
inline constexpr const char* program_file = "game.prg";
inline constexpr const char* map_file = "game.map";

} // namespace curio::pocket
