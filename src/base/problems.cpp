#include "base/problems.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace curio {
namespace {

/// Past this many, more problems are noise, and comparing each with all the others is slow.
constexpr std::size_t most_problems = 200;

std::string as_lines(const std::vector<Problem>& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += (lines.empty() ? "" : "\n") + problem.text();
    }
    return lines;
}

} // namespace

std::string Problem::text() const {
    std::string place = origin.file;
    if (origin.line > 0) {
        place += fmt::format(":{}", origin.line);
    }
    if (origin.column > 0) {
        place += fmt::format(":{}", origin.column);
    }
    return fmt::format("{}{}{}{}", place, place.empty() ? "" : ": ", warning ? "warning: " : "",
                       message);
}

Error::Error(std::vector<Problem> problems)
    : std::runtime_error(as_lines(problems)), problems_(std::move(problems)) {}

Error::Error(Origin origin, std::string message)
    : Error(std::vector<Problem>{{std::move(origin), std::move(message)}}) {}

Error::Error(std::string message) : Error(Origin{}, std::move(message)) {}

void Problems::error(Origin origin, std::string message) {
    add({std::move(origin), std::move(message)});
}

void Problems::warn(Origin origin, std::string message) {
    add({std::move(origin), std::move(message), true});
}

void Problems::add(Problem problem) {
    const bool room = problems_.size() < most_problems || (!problem.warning && !failed());
    if (room && std::find(problems_.begin(), problems_.end(), problem) == problems_.end()) {
        problems_.push_back(std::move(problem));
    }
}

bool Problems::failed() const {
    return std::any_of(problems_.begin(), problems_.end(),
                       [](const Problem& problem) { return !problem.warning; });
}

void Problems::throw_if_failed() const {
    if (failed()) {
        throw Error(problems_);
    }
}

} // namespace curio
