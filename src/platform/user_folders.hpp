// Where this user's own files live.
#pragma once

#include <string>

namespace curio::platform {

/// settings.toml, which applies to every game. It need not exist.
std::string preferences_file();
/// For saves and replays. It need not exist.
std::string data_folder();

} // namespace curio::platform
