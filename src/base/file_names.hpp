// From a path as someone typed it to the file that they meant.
#pragma once

#include "base/files.hpp"
#include "base/problems.hpp"

#include <optional>

namespace curio {

/// On any system: "/a", "\a" and "C:\a" all are.
bool is_absolute(std::string_view path);

/// Throws an Error, as for any path that leaves a game's folder.
[[noreturn]] void refuse_outside(const std::string& name);

/// The name among `files` of what `typed` gives from `folder`. An accent matches however it is
/// encoded. Throws an Error at `origin`, with a suggestion, if nothing is there or it is out of
/// bounds. `purpose` is for the message: `the wall of tileset "crypt"`.
std::string existing_name(const Files& files, const std::string& folder, const std::string& typed,
                          const std::string& purpose, const Origin& origin);

/// The file of the same name with another ending, which may be in either case. Warns of one whose
/// name itself differs in case, which is not taken.
std::optional<std::string> file_beside(const Files& files, const std::string& name,
                                       const std::string& ending, Problems& problems);

} // namespace curio
