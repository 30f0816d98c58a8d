// Runs the real `curio` program, as a user would.
#pragma once

#include "base/disk.hpp"
#include "support/paths.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <vector>

namespace curio::test {

struct Result {
    int status = 0;
    std::string out;
    std::string err;
};

inline std::string shell_quoted(const std::string& word) {
    std::string quoted = "'";
    for (char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + "'";
}

/// A crash gives a status above 128.
inline Result run_program(const std::vector<std::string>& words, const std::string& folder = ".") {
    const Scratch output;
    std::string line = "cd " + shell_quoted(folder) + " &&";
    for (const std::string& word : words) {
        line += " " + shell_quoted(word);
    }
    line += " >" + shell_quoted(output / "out") + " 2>" + shell_quoted(output / "err");
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            read_file(output / "out"), read_file(output / "err")};
}

inline Result run_curio(std::vector<std::string> arguments, const std::string& folder = ".") {
    arguments.insert(arguments.begin(), CURIO_PROGRAM);
    return run_program(arguments, folder);
}

} // namespace curio::test
