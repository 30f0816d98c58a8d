// The sums behind a report, and `curio playtest` as a user runs it.
#include "playtest/report.hpp"
#include "support/program.hpp"
#include "support/scene.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace curio::test {
namespace {

using namespace playtest;
using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

const std::string cellar = source_path("games/cellar").string();

json report_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"playtest", "--json"});
    const Result result = run_curio(arguments);
    EXPECT_EQ(result.status, 0) << result.err;
    return json::parse(result.out);
}

TEST(Summaries, TellAnItemThatHelpsFromOneThatOnlySurvivorsFind) {
    std::vector<playtest::Run> runs;
    const auto add = [&](int count, std::size_t levels, Ending ending,
                         const std::vector<Find>& finds) {
        runs.insert(
            runs.end(), std::size_t(count),
            {.ending = ending, .levels = std::vector<std::string>(levels, "here"), .finds = finds});
    };
    const Find sword{"sword", false, 0};
    const Find trinket{"trinket", false, 1};
    add(200, 1, Ending::lost, {});
    for (const bool with_trinket : {false, true}) {
        const auto with = [&](std::vector<Find> finds) {
            finds.insert(finds.end(), with_trinket ? 1 : 0, trinket);
            return finds;
        };
        add(40, 3, Ending::won, with({sword}));
        add(10, 3, Ending::lost, with({sword}));
        add(20, 3, Ending::won, with({}));
        add(30, 3, Ending::lost, with({}));
    }
    const Summary summary = summarise({game_of({"@>"}, {})}, runs);
    ASSERT_EQ(summary.items.size(), 2U);
    EXPECT_EQ(summary.items[0].name, "sword");
    EXPECT_NEAR(summary.items[0].lift.value_or(9), 0.8 - 0.4, 1e-9);
    EXPECT_NEAR(summary.items[1].lift.value_or(9), 0, 1e-9);
    // Wilson's interval for 120 of 400.
    EXPECT_NEAR(summary.win_interval().first, 0.2572, 1e-4);
    EXPECT_NEAR(summary.win_interval().second, 0.3466, 1e-4);
}

TEST(Playtest, ReportsTheSameOnAnyNumberOfCoresAndWhenSplit) {
    const json whole = report_of({cellar, "--runs", "12", "--each", "--cores", "1"});
    EXPECT_EQ(whole, report_of({cellar, "--runs", "12", "--each", "--cores", "5"}));
    EXPECT_EQ(whole["runs"], 12);
    EXPECT_EQ(whole["won"].get<int>() + whole["lost"].get<int>(), 12);

    json parts = report_of({cellar, "--seeds", "1..5", "--each"})["each"];
    const json rest = report_of({cellar, "--seeds", "6..12", "--each"})["each"];
    parts.insert(parts.end(), rest.begin(), rest.end());
    EXPECT_EQ(parts, whole["each"]);
}

TEST(Playtest, ComparesTwoBalancesOnTheSameSeeds) {
    const Scratch folder;
    write_file(folder / "map.txt", "@$m.>");
    const std::vector<std::string> deadly{
        folder / "map.txt",       "--runs", "3",           "--set", "things.monster.hp=99", "--set",
        "things.monster.speed=0", "--set",  "player.shot="};
    const json report = report_of(deadly);
    EXPECT_EQ(report["lost"], 3);
    EXPECT_EQ(report["levels"][0]["cells"], json::parse(R"([{"at": [1, 0], "count": 3}])"));
    EXPECT_EQ(report["baseline"]["won"], 3);
    EXPECT_EQ(report["baseline"]["mean_banked"], 10);
}

TEST(Playtest, SavesReplaysThatEndAsTheirRunsDidInEveryMode) {
    const std::string game = source_path("tests/samples/version-1/saves/game").string();
    for (const char* bot : {"measured", "random"}) {
        for (const char* movement : {"movement=grid", "movement=free"}) {
            const Scratch folder;
            const json run = report_of({game, "--seed", "7", "--bot", bot, "--each", "--alone",
                                        "--set", "clock=realtime", "--set", movement, "--record",
                                        folder / "run.replay"})["each"][0];
            const Result again =
                run_curio({"run", game, "--replay", folder / "run.replay", "--json"});
            ASSERT_EQ(again.status, 0) << again.err;
            const json player = json::parse(again.out)["player"];
            EXPECT_EQ(json::array({player["x"], player["y"]}), run["at"]);
        }
    }
}

TEST(Playtest, ReportsAScriptsErrorAndKeepsAGamesTextAsText) {
    const Scratch folder;
    write_file(folder / "map.txt", "@.>");
    write_file(folder / "game.lua", "function begin() error('<img src=x>\\27[2J') end");
    write_file(folder / "game.toml", "title = '<script>&'\nscripts = ['game.lua']\n"
                                     "hooks.start = 'begin'\nlevels.one.map = 'map.txt'");
    const Result result =
        run_curio({"playtest", folder / "", "--runs", "2", "-o", folder / "r.html"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.out, HasSubstr("<img src=x>"));
    EXPECT_THAT(result.out, Not(HasSubstr("\x1b")));
    const std::string page = read_file(folder / "r.html");
    EXPECT_THAT(page, HasSubstr("&#60;script&#62;&#38;"));
    EXPECT_THAT(page, HasSubstr("&#60;img src=x&#62;"));
    EXPECT_THAT(page, Not(HasSubstr("<script")));
}

TEST(Playtest, RefusesFlagsThatMakeNoSense) {
    const std::pair<std::vector<std::string>, const char*> cases[] = {
        {{"--bot", "greedi"}, "greedy"},
        {{"--runs", "0"}, "--runs"},
        {{"--seeds", "1..5", "--runs", "9"}, "Leave out --runs"},
        {{"--seeds", "1..99999999999"}, "Split it"},
        {{"--record", "f.replay"}, "--seed N"},
        {{"--only", "won"}, "--replays"},
        {{"--level", "nowhere"}, "no level"},
        {{"-o", "report.pdf"}, ".html"}};
    for (auto [arguments, advice] : cases) {
        arguments.insert(arguments.begin(), {"playtest", cellar});
        const Result result = run_curio(arguments);
        EXPECT_EQ(result.status, 2) << advice;
        EXPECT_THAT(result.err, HasSubstr(advice));
    }
}

} // namespace
} // namespace curio::test
