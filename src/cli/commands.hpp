// The commands of the `curio` program. Each is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace curio::cli {

Command bake_command();
Command check_command();
Command gen_command();
Command keys_command();
Command new_command();
Command play_command();
Command run_command();
Command shot_command();

} // namespace curio::cli
