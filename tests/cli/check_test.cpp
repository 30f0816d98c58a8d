#include "formats/png.hpp"
#include "support/errors.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace curio::test {
namespace {

using nlohmann::json;

std::string example(const std::string& name) {
    return source_path("tests/maps/" + name).string();
}

TEST(Check, GivesTheExpectedAnswerForEveryExample) {
    const json expected = json::parse(read_file(example("expected.json")));
    ASSERT_EQ(expected.size(), 11U);
    for (const auto& [name, kinds] : expected.items()) {
        const Result result = run_curio({"check", example(name), "--json"});
        const json report = json::parse(result.out);
        std::set<std::string> found;
        for (const json& finding : report["findings"]) {
            found.insert(finding["kind"].get<std::string>());
        }
        EXPECT_EQ(json(found), kinds) << name;
        EXPECT_EQ(report["ok"], kinds.empty()) << name;
        EXPECT_EQ(result.status, kinds.empty() ? 0 : 1) << name;
    }
}

TEST(Check, PrintsTheLosingOrderAtItsLineAndColumnAndDrawsIt) {
    const Scratch folder;
    write_file(folder / "crypt.txt", "\n\n" + read_file(example("key-wasted-on-side-room.txt")));
    const Result result = run_curio({"check", "crypt.txt", "-o", "crypt.png"}, folder / "");
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(says(result.out,
                     "crypt.txt:5:7: strands: open the door at 6,2 and no key is left for 12,2."));
    EXPECT_GT(formats::read_png(read_file(folder / "crypt.png"), "crypt.png").width(), 19 * 16);

    const json report = json::parse(run_curio({"check", "crypt.txt", "--json"}, folder / "").out);
    EXPECT_EQ(report["findings"][0]["at"], json::parse("[6, 2]"));
    EXPECT_EQ(report["findings"][0]["order"], json::parse("[[6, 2]]"));
    EXPECT_EQ(report["findings"][0]["line"], 5);
}

TEST(Check, ChecksEveryLevelOfAGameByItsOwnLegend) {
    const Scratch folder;
    write_file(folder / "game/game.toml", R"(version = 1
        [levels.porch]
        map = "porch.txt"
        [levels.garden]
        map = "levels/garden.txt"
        [legend]
        "~" = { solid = true })");
    write_file(folder / "game/porch.txt", "@k+>");
    write_file(folder / "game/levels/garden.txt", "@.>\n.~$");
    const Result result = run_curio({"check", "game", "--json"}, folder / "");
    ASSERT_EQ(result.status, 1) << result.err;
    const json findings = json::parse(result.out)["findings"];
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_EQ(findings[0]["kind"], "unreachable");
    EXPECT_EQ(findings[0]["level"], "garden");
    EXPECT_EQ(findings[0]["file"], "game/levels/garden.txt");
    EXPECT_EQ(findings[0]["line"], 2);

    EXPECT_EQ(run_curio({"check", "game", "--level", "porch"}, folder / "").out,
              "No findings in 1 level.\n");
    EXPECT_TRUE(says(run_curio({"check", "game", "--seeds", "1..9"}, folder / "").out,
                     "1 finding in 2 levels; none is generated"));
}

TEST(Check, SweepsSeedsWithNoProgressBarOffATerminal) {
    const std::string game = source_path("tests/games/four-styles").string();
    const Result result = run_curio({"check", game, "--seeds", "1..500"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "No findings in 4 levels, over 500 seeds.\n");
    EXPECT_EQ(result.err, "");
}

TEST(Check, TheExpeditionIsSound) {
    const Result result = run_curio({"check", source_path("games/expedition").string()});
    EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST(Check, BadInputExitsWithTwoAndPrintsNoReport) {
    const Scratch folder;
    write_file(folder / "good.txt", "@>");
    write_file(folder / "bad.txt", "@.\n.?>");
    const std::pair<std::vector<std::string>, std::string> cases[] = {
        {{"check"}, "GAME is missing"},
        {{"check", "god.txt"}, "Did you mean"},
        {{"check", "bad.txt", "--json"}, "bad.txt:2:2"},
        {{"check", "good.txt", "-o", "plan.jpg"}, "end in .png"},
        {{"check", "good.txt", "--level", "cellar"}, "no level \"cellar\""},
        {{"check", "good.txt", "--seeds", "5..1"}, "runs backwards"},
        {{"check", "good.txt", "--seeds", "1..5", "--seed", "2"}, "only one"},
        {{"check", "good.txt", "--budget", "0"}, "--budget"},
    };
    for (const auto& [arguments, message] : cases) {
        const Result result = run_curio(arguments, folder / "");
        EXPECT_EQ(result.status, 2) << message;
        EXPECT_EQ(result.out, "") << message;
        EXPECT_TRUE(says(result.err, message));
    }
}

} // namespace
} // namespace curio::test
