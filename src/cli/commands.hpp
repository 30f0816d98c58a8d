// The commands of the `curio` program. Each is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace curio::cli {

Command check_command();
Command gen_command();

} // namespace curio::cli
