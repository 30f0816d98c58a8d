#include "support/errors.hpp"
#include "support/program.hpp"

namespace curio::test {
namespace {

class Saves : public testing::Test {
protected:
    Saves() { write_file(folder / "map.txt", "##########\n#@.^.0..m#\n#k+.....>#\n##########\n"); }

    Result curio(const std::string& command, std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {command, "map.txt"});
        return run_curio(flags, folder.root());
    }
    Result run(std::vector<std::string> flags) const {
        flags.emplace_back("--json");
        return curio("run", flags);
    }

    Scratch folder;
};

TEST_F(Saves, RunCarriesOnFromASaveAndRecordsTheWholeGame) {
    const std::string set = "--set=clock=realtime";
    const Result whole = run({set, "--seed", "7", "--at", "2,1", "--do", "east fire west wait"});
    ASSERT_EQ(run({set, "--seed", "7", "--at", "2,1", "--do", "east fire", "--save", "s"}).status,
              0);
    EXPECT_EQ(run({set, "--load", "s", "--do", "west wait", "--record", "r"}).out, whole.out);

    const Result replayed = run({"--replay", "r"});
    EXPECT_EQ(replayed.out, whole.out);
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_EQ(curio("shot", {"--replay", "r", "-o", "a.png"}).status, 0);
    EXPECT_EQ(curio("shot", {"--replay", "r", "--record", "again", "-o", "b.png"}).status, 0);
    EXPECT_EQ(run({"--replay", "again"}).out, whole.out);
}

TEST_F(Saves, AReplayThatEndsElsewhereSaysSo) {
    run({"--do", "east*3", "--record", "r"});
    const Result result = run({"--replay", "r", "--set", "player.hp=3"});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(says(result.err, "the replay ends on hash"));
    EXPECT_TRUE(says(result.out, "\"outcome\""));
}

TEST_F(Saves, ADamagedSaveSaysHowToLoadThePreviousOne) {
    const Result first = run({"--do", "east", "--save", "s"});
    run({"--do", "south", "--save", "s"});
    write_file(folder / "s", read_file(folder / "s").substr(0, 200));
    const Result damaged = run({"--load", "s"});
    EXPECT_EQ(damaged.status, 2);
    EXPECT_EQ(damaged.out, "");
    EXPECT_TRUE(says(damaged.err, "s: this save is damaged: it is cut short."));
    EXPECT_TRUE(says(damaged.err, "--load \"s.previous\""));
    EXPECT_EQ(run({"--load", "s.previous"}).out, first.out);
}

TEST_F(Saves, BadUsageIsRefused) {
    run({"--save", "s", "--record", "r"});
    const std::pair<std::vector<std::string>, std::string> cases[] = {
        {{"--load", "absent"}, "no such file"},
        {{"--load", "r"}, "not a Curio save"},
        {{"--replay", "s"}, "not a replay"},
        {{"--load", "s", "--replay", "r"}, "Name only one"},
        {{"--save", "map.txt/s"}, "can't write it"}};
    for (const auto& [flags, message] : cases) {
        const Result result = run(flags);
        EXPECT_EQ(result.status, 2);
        EXPECT_TRUE(says(result.err, message));
    }
}

} // namespace
} // namespace curio::test
