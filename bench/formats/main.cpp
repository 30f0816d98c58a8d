// Each reader on a file, and on one with ten times as much in it.
#include "comparison.hpp"
#include "kinds.hpp"

#include <fmt/core.h>

int main(int argc, char** argv) {
    using namespace curio::bench;
    constexpr int factor = 10;
    constexpr double target = 12;

    std::vector<Kind> kinds = image_kinds();
    for (const Kind& kind : text_kinds()) {
        kinds.push_back(kind);
    }
    std::map<std::string, double> kilobytes;
    for (const Kind& kind : kinds) {
        for (int times : {1, factor}) {
            const std::string name = fmt::format("{} x{}", kind.name, times);
            const std::string bytes = kind.make(times * kind.count);
            kilobytes[name] = static_cast<double>(bytes.size()) / 1000;
            add(name, [read = kind.read, bytes] { read(bytes); });
        }
    }
    const Timings timings = run(argc, argv);
    for (const Kind& kind : kinds) {
        const std::string small = kind.name + " x1";
        const std::string large = fmt::format("{} x{}", kind.name, factor);
        if (timings.contains(small) && timings.contains(large)) {
            fmt::print("{}\n", kind.name);
            for (const std::string& name : {small, large}) {
                print_time(fmt::format("{:.0f} kB", kilobytes[name]), timings.at(name));
            }
            print_at_most("the second beside the first", timings.at(large) / timings.at(small),
                          target);
        }
    }
}
