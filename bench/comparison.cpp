#include "comparison.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <vector>

namespace curio::bench {
namespace {

class Medians : public benchmark::BenchmarkReporter {
public:
    Timings timings;

    bool ReportContext(const Context& context) override {
        fmt::print("{} cores at {:.0f} MHz\n", context.cpu_info.num_cpus,
                   context.cpu_info.cycles_per_second / 1e6);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                timings[run.run_name.function_name] = run.GetAdjustedCPUTime() * 1e-9;
            }
        }
    }
};

void print_verdict(const std::string& what, double ratio, const std::string& target, bool met) {
    fmt::print("  {:<52}{:>10.2f}×   {}: {}\n", what, ratio, target, met ? "met" : "MISSED");
}

} // namespace

void add(const std::string& name, std::function<void()> work) {
    const auto loop = [work = std::move(work)](benchmark::State& state) {
        for ([[maybe_unused]] auto iteration : state) {
            work();
            benchmark::ClobberMemory();
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), loop)->Repetitions(15)->MinTime(0.04);
}

Timings run(int argc, char** argv) {
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments(argv, argv + argc);
    arguments.push_back(interleave.data());
    int count = argc + 1;
    benchmark::Initialize(&count, arguments.data());
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    benchmark::Shutdown();
    return medians.timings;
}

void print_time(const std::string& what, double seconds) {
    const bool brief = seconds < 1e-3;
    fmt::print("  {:<52}{:>10.2f} {}\n", what, seconds * (brief ? 1e6 : 1e3), brief ? "µs" : "ms");
}

void print_at_least(const std::string& what, double ratio, double target) {
    print_verdict(what, ratio, fmt::format("at least {}×", target), ratio >= target);
}

void print_at_most(const std::string& what, double ratio, double target) {
    print_verdict(what, ratio, fmt::format("at most {}×", target), ratio <= target);
}

} // namespace curio::bench
