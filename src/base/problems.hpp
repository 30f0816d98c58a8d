// What is wrong with a user's input: where, why, and the likely fix. Not for bugs of our own.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace curio {

/// A file (or a command-line flag), with a line and column counted from 1, or 0 for none.
struct Origin {
    std::string file;
    int line = 0;
    int column = 0;

    friend bool operator==(const Origin&, const Origin&) = default;
};

struct Problem {
    Origin origin;
    std::string message;
    bool warning = false;

    /// "game.toml:14:8: no file …"
    std::string text() const;
    friend bool operator==(const Problem&, const Problem&) = default;
};

/// Bad input. The command line prints it and exits with 2.
class Error : public std::runtime_error {
public:
    explicit Error(std::vector<Problem> problems);
    Error(Origin origin, std::string message);
    explicit Error(std::string message);

    const std::vector<Problem>& problems() const { return problems_; }

private:
    std::vector<Problem> problems_;
};

/// Collects problems, each once, so that a user can fix them all in one go.
class Problems {
public:
    void error(Origin origin, std::string message);
    void warn(Origin origin, std::string message);
    void add(Problem problem);

    /// Runs `work`, and collects an Error that it throws. Returns whether it finished.
    template <typename Work>
    bool attempt(Work&& work) {
        try {
            work();
            return true;
        } catch (const Error& failure) {
            for (const Problem& problem : failure.problems()) {
                add(problem);
            }
            return false;
        }
    }

    bool failed() const;
    void throw_if_failed() const;
    const std::vector<Problem>& all() const { return problems_; }

private:
    std::vector<Problem> problems_;
};

} // namespace curio
