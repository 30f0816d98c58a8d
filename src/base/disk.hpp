// Whole files on disk, read and written safely. Paths are UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace curio {

std::filesystem::path path_from(std::string_view utf8);
/// UTF-8, with "/" between folders.
std::string text_of(const std::filesystem::path& path);
/// In lower case, with its dot: ".png".
std::string ending_of(std::string_view file);

/// Throws an Error, which suggests a file with a similar name where there is one.
std::string read_file(const std::filesystem::path& path);

/// Writes a temporary file beside `path` and renames it, so that `path` is never half written,
/// even by a power cut. Makes missing folders. Throws an Error.
void write_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace curio
