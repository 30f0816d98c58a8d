// Whole games of games/cellar on one core: by the measured bot, and as bare replays of the same
// commands, which shows how much of the time is the bot's.
#include "comparison.hpp"
#include "game/load.hpp"
#include "playtest/run.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

int main(int argc, char** argv) {
    using namespace curio;
    constexpr std::uint64_t runs = 20;
    const playtest::Trial trial{
        std::make_shared<game::Game>(game::open_game(CURIO_SOURCE_DIR "/games/cellar"))};

    double turns = 0;
    std::map<std::uint64_t, std::vector<rules::Repeated>> histories;
    playtest::Trial recorded = trial;
    recorded.keep = [&](const playtest::Run& run, const rules::Playthrough& game) {
        turns += run.turns;
        histories[run.seed] = game.session.history();
    };
    playtest::play_runs(recorded, {1, runs}, 1);

    bench::add("bot", [&] {
        for (std::uint64_t seed = 1; seed <= runs; ++seed) {
            benchmark::DoNotOptimize(playtest::play_run(trial, seed));
        }
    });
    bench::add("replay", [&] {
        for (const auto& [seed, history] : histories) {
            rules::Session session(trial.game, {seed});
            for (const rules::Repeated& step : history) {
                for (int i = 0; i < step.count; ++i) {
                    session.apply(step.command);
                }
            }
            benchmark::DoNotOptimize(rules::time_of(session.world()));
        }
    });
    bench::Timings timings = bench::run(argc, argv);
    fmt::print("games/cellar on one core: {} runs, {} turns, making the levels included\n", runs,
               turns);
    bench::print_time("a turn, with the measured bot", timings["bot"] / turns);
    bench::print_time("a turn of the same commands, with no bot", timings["replay"] / turns);
    fmt::print("  {:.0f} turns a second with the bot\n", turns / timings["bot"]);
    bench::print_at_least("that, beside 200,000", turns / timings["bot"] / 200'000, 1);
}
