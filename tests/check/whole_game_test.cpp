#include "check/whole_game.hpp"

#include "check/game_check.hpp"
#include "game/load.hpp"
#include "support/errors.hpp"

namespace curio::test {
namespace {

using namespace check;
using Contents = decltype(MemoryFiles::contents);

/// The levels "top" and "crypt", with `more` at the end of game.toml.
game::Game game_of(Contents contents, const std::string& more = "") {
    const auto files = std::make_shared<MemoryFiles>();
    files->contents = std::move(contents);
    files->contents["game.toml"] = R"(version = 1
        levels.top.map = "top.txt"
        levels.crypt.map = "crypt.txt"
        legend = { L.thing = "lever", W.thing = "wired-door", O.thing = "pit" }
        )" + more;
    return game::load_game(files);
}

std::vector<Finding> findings_of(const game::Game& game, const CheckOptions& options = {}) {
    std::vector<Finding> findings;
    check_game(game, options, [&](const std::vector<Finding>& found, std::uint64_t) {
        findings.insert(findings.end(), found.begin(), found.end());
    });
    return findings;
}

TEST(WholeGame, LevelsAreJudgedApartUnlessOneReachesIntoAnother) {
    EXPECT_FALSE(levels_are_linked(game_of({{"top.txt", "@ka+A>"}, {"crypt.txt", "@kb+B>"}})));
    EXPECT_TRUE(levels_are_linked(game_of({{"top.txt", "@a>"}, {"crypt.txt", "@A>"}})));
    EXPECT_TRUE(levels_are_linked(game_of({{"top.txt", "@k>"}, {"crypt.txt", "@+>"}})));
    EXPECT_TRUE(levels_are_linked(game_of({{"top.txt", "O@>"}, {"crypt.txt", "@>"}})));
}

TEST(WholeGame, ALeverLeftUnpulledOnTheLevelAboveStrandsUnlessThereAreStairsBack) {
    const Contents files{{"top.txt", "L.@>"},
                         {"top.toml", "things.\"0,0\".wires = [\"crypt 1,0\"]"},
                         {"crypt.txt", "@W>"}};
    const std::vector<Finding> findings = findings_of(game_of(files));
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_TRUE(says(text_of(findings[0]), "top.txt:1:4: strands: take the exit at 3,0 and"));
    EXPECT_TRUE(says(text_of(findings[0]), "since the lever at 0,0 is out of reach"));
    EXPECT_TRUE(
        says(json_of(findings), R"("actions":[{"thing":"exit","level":"top","at":[3,0]}])"));
    EXPECT_TRUE(findings_of(game_of(files), {.level = "crypt"}).empty());
    EXPECT_TRUE(findings_of(game_of(files, "rules.stairs_back = \"stairs\"")).empty());
}

TEST(WholeGame, GettingHomeIsAWayOutButTheGameMustStillBeWinnable) {
    Contents files{{"top.txt", ">@O"},
                   {"top.toml", "things.\"2,0\".to = \"crypt 0,0\""},
                   {"crypt.txt", ".O#@>"},
                   {"crypt.toml", "things.\"1,0\".to = \"top\""}};
    EXPECT_TRUE(findings_of(game_of(files, "luck.home = \"top\"")).empty());
    files["crypt.txt"] = ".O#@.";
    const std::vector<Finding> findings = findings_of(game_of(files, "luck.home = \"top\""));
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_TRUE(says(text_of(findings[0]), "unwinnable"));
}

TEST(WholeGame, ASweepReportsADrawnLevelsIdleLockOnce) {
    const game::Game game = game_of({{"top.txt", "O@>"}, {"crypt.txt", ".+k@>"}},
                                    "levels.deep.generate = { locks = 3, floors = 2 }\n"
                                    "rules.stairs_back = \"stairs\"");
    const game::Game idle =
        game_of({{"top.txt", "+k@>"}, {"crypt.txt", "@>"}}, "levels.deep.generate = { locks = 0 }\n"
                                                            "rules.stairs_back = \"stairs\"");
    const std::vector<Finding> findings = findings_of(idle, {.seeds = {1, 5}});
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_TRUE(says(text_of(findings[0]), "top.txt:1:1: cupboard:"));
    // The pit lands behind the door, and a player who falls has no key.
    const std::vector<Finding> strands = findings_of(game, {.seeds = {4, 5}});
    ASSERT_EQ(strands.size(), 2U);
    EXPECT_TRUE(says(text_of(strands[1]), "level \"top\", seed 5: strands: fall down the pit"));
}

TEST(Notes, NameEveryScriptAndFunctionAndAreNoFindings) {
    game::Game game = game_of({{"top.txt", "@>"}, {"crypt.txt", "@>"}});
    EXPECT_TRUE(notes_on(game).empty());
    game.rules.scripts = {{"main.lua"}};
    game.rules.hooks[game::Hook::turn] = "tick";
    game.things.at("lever").hooks[game::Hook::use] = "tick";
    game.things.at("fountain").effect = {.script = "wish"};
    game.rules.spells["blink"].effect.script = "blink";
    game.rules.commands["dash"].script = "dash";
    game.rules.goal.items = {"idol"};
    const std::vector<Note> notes = notes_on(game);
    std::string names;
    for (const Note& note : notes) {
        names += note.name + " ";
    }
    ASSERT_EQ(names, "main.lua blink dash tick wish idol ");
    EXPECT_TRUE(says(text_of(notes[3]), "(the turn hook of the game, the use hook of \"lever\")"));
    EXPECT_TRUE(says(json_of({}, notes), R"({"ok":true,"findings":[],"notes":[{"kind":"script")"));
}

TEST(Spawns, RefuseWhatChangesWhereAPlayerCanGo) {
    for (const std::string thing :
         {"lever", "plate", "wired-door", "pit", "teleporter", "stairs"}) {
        const auto load = [&] {
            game_of({{"top.txt", "@>"}, {"crypt.txt", "@>"}},
                    "spawns.odd.things." + thing + " = 1");
        };
        EXPECT_TRUE(says(error_from(load), "Put it in a drawn level.")) << thing;
    }
}

} // namespace
} // namespace curio::test
