#include "dungeon/parts.hpp"

#include <fmt/core.h>

int main(int argc, char** argv) {
    using namespace curio::bench;
    try {
        const auto reports = {add_generating(), add_proving(), add_distances(), add_sight()};
        const Timings timings = run(argc, argv);
        for (const Report& report : reports) {
            report(timings);
        }
    } catch (const std::exception& failure) {
        fmt::print(stderr, "bench-dungeon: {}\n", failure.what());
        return 2;
    }
}
