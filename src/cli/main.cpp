#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace curio::cli;
    return dispatch({new_command(), play_command(), run_command(), shot_command(), bake_command(),
                     gen_command(), check_command(), playtest_command(), grade_command(),
                     sound_command(), strings_command(), convert_command(), inspect_command(),
                     export_command(), keys_command()},
                    argc, argv);
}
