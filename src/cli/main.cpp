#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace curio::cli;
    return dispatch({gen_command(), check_command()}, argc, argv);
}
