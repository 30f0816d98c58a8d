// The files of assets/, compiled into the program.
#pragma once

#include "base/files.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace curio::game {

struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_files();

/// One folder of assets/, such as "builtin".
std::shared_ptr<const MemoryFiles> embedded_folder(const std::string& folder);

struct Setting;

/// The built-in TOML files, on top of which every game is laid.
const Setting& built_in_settings();

} // namespace curio::game
