#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

namespace curio::cli {

Progress::Progress(std::uint64_t total, std::string unit) : total_(total), unit_(std::move(unit)) {}

void Progress::show(std::uint64_t done) {
    if (isatty(STDERR_FILENO) == 0) {
        return;
    }
    constexpr std::size_t width = 24;
    const double part = static_cast<double>(done) / static_cast<double>(total_);
    const std::string bar(static_cast<std::size_t>(part * width), '#');
    std::string line = fmt::format("[{:.<{}}] {} of {} {}", bar, width, done, total_, unit_);
    if (done > 0) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
        line += fmt::format(", {:.0f} s left", spent.count() * (1 - part) / part);
    }
    columns_shown_ = std::max(columns_shown_, line.size());
    fmt::print(stderr, "\r{:<{}}", line, columns_shown_);
}

void Progress::hide() {
    if (columns_shown_ > 0) {
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(columns_shown_), "");
        columns_shown_ = 0;
    }
}

} // namespace curio::cli
