#include "check/game_check.hpp"

#include "game/load.hpp"
#include "support/errors.hpp"

namespace curio::test {
namespace {

using namespace check;

std::vector<Finding> findings_of(const CheckOptions& options) {
    const auto files = std::make_shared<MemoryFiles>();
    files->contents = {{"game.toml", "version = 1\n"
                                     "[levels]\n"
                                     "cave.generate = { style = \"caves\", locks = 4 }\n"
                                     "porch.map = \"porch.txt\"\n"
                                     "maze.generate = { style = \"maze\", locks = 4 }\n"},
                       {"porch.txt", "@>$"}};
    std::vector<Finding> findings;
    check_game(game::load_game(files), options, [&](std::vector<Finding> found, std::uint64_t) {
        std::move(found.begin(), found.end(), std::back_inserter(findings));
    });
    return findings;
}

TEST(GameCheck, ASweepFindsNothingInGeneratedLevelsAndChecksADrawnOneOnce) {
    const std::vector<Finding> findings = findings_of({.seeds = {1, 200}});
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_TRUE(says(text_of(findings[0]), "porch.txt:1:3: unreachable:"));
}

TEST(GameCheck, FindingsInGeneratedLevelsComeBySeedAndNameTheirDeclaration) {
    // With no budget, every generated level is undecided.
    const std::vector<Finding> findings = findings_of({.seeds = {7, 8}, .proof = {.budget = 0}});
    std::string order;
    for (const Finding& finding : findings) {
        order += finding.level + std::to_string(finding.seed.value_or(0)) + " ";
    }
    ASSERT_EQ(order, "porch0 cave7 maze7 cave8 maze8 ");
    EXPECT_TRUE(says(text_of(findings[4]), "game.toml:5:"));
    EXPECT_TRUE(says(text_of(findings[4]), "level \"maze\", seed 8: undecided:"));
    EXPECT_TRUE(says(json_of(findings), "\"seed\":8"));
    EXPECT_NE(findings[1].found.at, findings[3].found.at) << "each seed has its own start";
}

} // namespace
} // namespace curio::test
