#include "target.hpp"

#include "base/disk.hpp"

#include <set>

namespace curio::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view divider = "\n=== ";
/// Larger seeds slow a fuzzer down more than they teach it.
constexpr std::size_t largest_seed = 64 << 10;

fs::path checkout() {
    return CURIO_SOURCE_DIR;
}

/// Sorted, so that a seeded run is the same everywhere.
std::set<fs::path> files_below(const fs::path& folder) {
    std::set<fs::path> files;
    std::error_code absent;
    for (const auto& entry : fs::recursive_directory_iterator(folder, absent)) {
        if (entry.is_regular_file() && entry.file_size() <= largest_seed) {
            files.insert(entry.path());
        }
    }
    return files;
}

std::string bundled(const fs::path& first) {
    std::string bundle = read_file(first);
    std::set<fs::path> left = files_below(first.parent_path());
    left.erase(first);
    const auto add_if_named = [&](const fs::path& file) {
        const std::string name = text_of(file.lexically_relative(first.parent_path()));
        const bool named =
            bundle.find(name) != bundle.npos ||
            (file.extension() == ".toml" && bundle.find(with_ending(name, ".txt")) != bundle.npos);
        const bool fits = named && bundle.size() + fs::file_size(file) <= largest_seed;
        if (fits) {
            bundle.append(divider).append(name).append("\n").append(read_file(file));
        }
        return fits;
    };
    while (std::erase_if(left, add_if_named) > 0) {
    }
    return bundle;
}

} // namespace

std::shared_ptr<MemoryFiles> unbundled(std::string_view input, const std::string& first) {
    auto files = std::make_shared<MemoryFiles>();
    for (std::string name = first;;) {
        const std::size_t end = input.find(divider);
        files->contents.emplace(name, input.substr(0, end));
        const std::size_t line_end = end == input.npos ? end : input.find('\n', end + 1);
        if (line_end == input.npos) {
            return files;
        }
        name = input.substr(end + divider.size(), line_end - end - divider.size());
        input.remove_prefix(line_end + 1);
    }
}

Inputs samples(const std::string& ending) {
    Inputs inputs;
    for (const char* folder : {"assets", "docs", "games", "tests", "../shared/corpus"}) {
        for (const fs::path& file : files_below(checkout() / folder)) {
            const std::string name = text_of(file);
            if (name.ends_with(ending) && name.find(".expected.") == name.npos &&
                file.stem() != "LICENSE") {
                inputs.push_back(bundled(file));
            }
        }
    }
    return inputs;
}

Inputs examples(const std::string& language) {
    const std::string fence = "```" + language + "\n";
    Inputs inputs;
    for (const fs::path& file : files_below(checkout() / "docs")) {
        const std::string page = file.extension() == ".md" ? read_file(file) : "";
        for (std::size_t at = page.find(fence); at != page.npos; at = page.find(fence, at)) {
            at += fence.size();
            inputs.push_back(page.substr(at, page.find("```", at) - at));
        }
    }
    return inputs;
}

Inputs operator+(Inputs first, const Inputs& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string sample(const std::string& name) {
    return read_file(checkout() / name);
}

} // namespace curio::fuzz
