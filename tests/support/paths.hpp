// Where tests find their input and put their output.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <string>

namespace curio::test {

inline std::filesystem::path source_path(const std::string& name) {
    return std::filesystem::path(CURIO_SOURCE_DIR) / name;
}

/// Other people's files, which lie beside the checkout and never in it.
inline std::filesystem::path corpus_path(const std::string& name) {
    return source_path("../shared/corpus/" + name).lexically_normal();
}

#define CURIO_NEEDS_CORPUS()                                                                       \
    if (!std::filesystem::exists(curio::test::corpus_path(""))) {                                  \
        GTEST_SKIP() << "../shared/corpus is absent";                                              \
    }

/// An empty folder that is removed at the end of the test.
class Scratch {
public:
    Scratch()
        : root_(std::filesystem::temp_directory_path() /
                ("curio-test-" + std::to_string(std::random_device{}()))) {
        std::filesystem::create_directories(root_);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(root_); }

    const std::filesystem::path& root() const { return root_; }
    std::string operator/(const std::string& name) const { return (root_ / name).string(); }

private:
    std::filesystem::path root_;
};

} // namespace curio::test
