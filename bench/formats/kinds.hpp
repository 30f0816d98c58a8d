// The ways in which a file can grow.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace curio::bench {

struct Kind {
    std::string name;
    /// Of rows, layers or entries, in the smaller file.
    int count = 0;
    std::function<std::string(int count)> make;
    /// Throws if the file is refused, so a refusal is never what is timed.
    std::function<void(const std::string& bytes)> read;
};

std::vector<Kind> image_kinds();
std::vector<Kind> text_kinds();

/// `part(index)`, so many times over.
template <typename Part>
std::string repeated(int count, Part part, std::string_view between = "") {
    std::string all;
    for (int index = 0; index < count; ++index) {
        all.append(index > 0 ? between : "").append(part(index));
    }
    return all;
}

} // namespace curio::bench
