#include "game/embedded.hpp"

#include "game/settings.hpp"

namespace curio::game {
namespace {

class BuiltInFiles : public MemoryFiles {
public:
    std::string shown(const std::string& name) const override { return "the built-in " + name; }
};

} // namespace

std::shared_ptr<const MemoryFiles> embedded_folder(const std::string& folder) {
    auto files = std::make_shared<BuiltInFiles>();
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.name.starts_with(folder + "/")) {
            files->contents.emplace(file.name.substr(folder.size() + 1), file.bytes);
        }
    }
    return files;
}

const Setting& built_in_settings() {
    static const Setting settings = [] {
        Problems problems;
        const auto files = embedded_folder("builtin");
        Setting read;
        for (const auto& file : files->contents) {
            if (file.first.ends_with(".toml") && file.first.find('/') == file.first.npos) {
                merge(read,
                      read_settings(game_keys(), files, file.first, Layer::built_in, problems),
                      game_keys(), problems);
            }
        }
        problems.throw_if_failed();
        return read;
    }();
    return settings;
}

} // namespace curio::game
