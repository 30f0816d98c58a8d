// A progress bar on standard error. It shows only on a terminal, and leaves nothing behind.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace curio::cli {

class Progress {
public:
    /// `unit` is plural: "seeds".
    Progress(std::uint64_t total, std::string unit);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { hide(); }

    void show(std::uint64_t done);
    /// Call it before printing anything else.
    void hide();

private:
    std::uint64_t total_;
    std::string unit_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::size_t columns_shown_ = 0;
};

} // namespace curio::cli
