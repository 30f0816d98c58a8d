// Runs cc65 in a temporary folder. It keeps what it has compiled, so that trying a game with and
// without each feature is quick.
#pragma once

#include "export/pocket/project.hpp"

#include <filesystem>

namespace curio::pocket {

struct Built {
    /// A .prg file.
    std::string program;
    /// The most that its C stack can take.
    int stack = 0;
    /// The bytes of each of the game's own C files, by its name in messages.
    std::map<std::string, int> hooks;
};

bool cc65_is_installed();

class Workshop {
public:
    /// Throws an Error that says how to install cc65, if it is missing.
    Workshop(const game::Game& game, const Machine& machine);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    /// Throws an Error with the compiler's messages, which name the game's own files.
    Built build(const Project& project);

private:
    struct Object {
        std::string path;
        /// What cc65 made of a C file.
        std::string assembly;
    };

    const Object& object_of(const Project::Unit& unit);
    void run(const CommandLine& words) const;
    std::string shown(std::string text) const;

    const game::Game& game_;
    const Machine& machine_;
    std::filesystem::path folder_;
    std::map<std::string, std::string> written_;
    /// By a unit's path and key.
    std::map<std::pair<std::string, std::string>, Object> objects_;
};

} // namespace curio::pocket
