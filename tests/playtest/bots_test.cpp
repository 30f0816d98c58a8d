// What bots can do, in small games that can't be won any other way; and what they can't know.
#include "playtest/run.hpp"
#include "support/scene.hpp"

#include "base/disk.hpp"
#include "script/scripts.hpp"
#include "support/paths.hpp"

namespace curio::test {
namespace {

using namespace playtest;

struct Played {
    playtest::Run run;
    rules::PlayerState player;
    std::string words;
};

Played play(const std::vector<std::string>& rows, const Setup& setup = {},
            Style style = Style::measured) {
    Played played;
    Trial trial{.game = game_of(rows, setup), .style = style};
    trial.keep = [&](const playtest::Run& /*run*/, const rules::Playthrough& game) {
        played.player = game.session.player();
        played.words = game.recording().commands;
    };
    played.run = play_run(trial, setup.seed);
    return played;
}

std::string ending(const Played& played) {
    return std::string(name_of(played.run.ending)) +
           (played.run.cause.empty() ? "" : ": " + played.run.cause);
}

const std::string furniture = R"(
[legend]
W = { thing = "wired-door" }
L = { thing = "lever", wall = "" }
T = { thing = "teleporter" }
S = { thing = "secret-wall" }
H = { thing = "chest" }
)";

CURIO_IN_EVERY_MODE(Bots);

TEST_P(Bots, FetchKeysAndTreasureAndTipBarrelsOver) {
    const Played played = play({"###########", //
                                "#k.'.@.+.a#", //
                                "#####.#####", //
                                "#$.0..A..>#", //
                                "###########"},
                               {GetParam()});
    EXPECT_EQ(ending(played), "won");
    EXPECT_GT(played.run.banked, 0);
    EXPECT_EQ(played.player.hp, 10);
}

TEST_P(Bots, FindTheOneSettingOfThreeLeversThatOpensTheWay) {
    const Played played = play({"#L#L#L#####", //
                                "#@....WWW>#", //
                                "###########"},
                               {GetParam(), furniture, R"([things]
"1,0" = { wires = ["6,1"] }
"3,0" = { wires = ["6,1", "7,1"] }
"5,0" = { wires = ["8,1"] })"});
    EXPECT_EQ(ending(played), "won");
}

TEST_P(Bots, TakeTeleportersOpenChestsAndSearchWalls) {
    const Played played = play({"#############", //
                                "#@.T#H...+.##", //
                                "##########S##", //
                                "#>.........##", //
                                "#############"},
                               {GetParam(), furniture, R"([things]
"3,1" = { to = "7,1" }
"5,1" = { holds = "key" })"});
    EXPECT_EQ(ending(played), "won");
}

TEST_P(Bots, ClearALevelAndKeepMovingOverSpikes) {
    const Played played = play({"#############", //
                                "#@.^^..>#...#", //
                                "#####.###.#.#", //
                                "#m........#m#", //
                                "#############"},
                               {GetParam(), "goal.clear = true"});
    EXPECT_EQ(ending(played), "won");
    EXPECT_GE(played.player.hp, 8);
}

TEST_P(Bots, BuyAndWearWhatItTakesToWin) {
    const Played played = play({"p@.$$......'..o>"}, {GetParam(), R"(
goal.defeat = ["ogre"]
player.shot = ""
legend.p = { thing = "smith" }
legend.o = { thing = "ogre" }
things.treasure.value = 10
things.smith = { kind = "person", solid = false, sells = { twig = 1, axe = 20 } }
things.twig = { kind = "item" }
things.axe = { kind = "item", slot = "hand", attack.damage = 50 }
things.ogre = { kind = "monster", hp = 50, attack.damage = 3 })"});
    EXPECT_EQ(ending(played), "won");
    EXPECT_EQ(played.player.members[0].equipment.at("hand"), "axe");
    EXPECT_TRUE(played.player.items.empty());
}

TEST_P(Bots, AreStuckWhereThereIsNoWayOn) {
    const Played played = play({"@.+.>"}, {GetParam()});
    EXPECT_EQ(ending(played), "stuck: no way on");
    EXPECT_NEAR(played.run.turns, most_idle_turns, 10);
}

TEST(Fights, ABotDrinksAndCastsWhenPlainBlowsWouldLose) {
    const std::string ogre = R"(
player = { shot = "", mana = 2, spells = ["zap"], items = ["potion"] }
spells.zap = { cost = 1, effect.shot = "spark" }
legend.o = { thing = "ogre" }
things.spark = { kind = "shot", attack.damage = 10 }
things.potion = { kind = "item", effect.heal = 9 }
things.ogre = { kind = "monster", hp = 27, attack.damage = 2 })";
    const Played played = play({"@..o>"}, {.rules = ogre});
    EXPECT_EQ(ending(played), "won");
    EXPECT_EQ(played.player.members[0].mana, 0);
    EXPECT_TRUE(played.player.items.empty());
}

TEST(Fights, ABotShootsTheBarrelBesideAMonster) {
    const Played played = play({"########", //
                                "@....0m#", //
                                "#>######"},
                               {.rules = "things.monster = { speed = 0, hp = 4 }"});
    EXPECT_TRUE(played.words.starts_with("aim:64,0 fire east ")) << played.words;
}

TEST(Fights, ABotCastsNoBlastPastAMonsterBesideIt) {
    const Played played = play({"@m.m>"}, {.rules = R"(
player = { shot = "", mana = 9, spells = ["boom"] }
spells.boom = { cost = 1, effect.shot = "ball" }
things.ball = { kind = "shot", blast = 1, attack.damage = 50 }
things.monster = { speed = 0, hp = 5 })"});
    EXPECT_EQ(ending(played), "won");
}

TEST(Fights, ABotGetsAtAMonsterAmongBarrels) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Played played = play(
            {"#.....#", //
             "#.0m0.#", //
             "#0...0#", //
             "#.0@0.>"},
            {.mode = free_realtime, .rules = "goal.clear = true\nplayer.hp = 99", .seed = seed});
        EXPECT_EQ(ending(played), "won") << seed;
    }
}

TEST(Fights, ADeathHasItsCauseAndItsCell) {
    const Played played = play(
        {"@...m>"},
        {.rules = "things.monster = { speed = 0, hp = 99, attack.damage = 99 }\nplayer.shot = ''"});
    EXPECT_EQ(ending(played), "lost: monster");
    ASSERT_EQ(played.run.deaths.size(), 1U);
    EXPECT_EQ(played.run.deaths[0].where.cell, (Point{3, 0}));
}

/// Each level has more gold, behind a thorn that always takes 4 of the hero's 10 health.
Setup gauntlet(const std::string& luck) {
    std::string rules = luck +
                        "\nlegend.x.thing = 'thorn'\n"
                        "things.thorn = { kind = 'item', instant = true, effect.heal = -4 }\n";
    for (const char* name : {"b", "c", "d"}) {
        rules += std::string("levels.") + name + ".map = 'trap.txt'\n";
    }
    return {.rules = rules, .files = {{"trap.txt", "@x$>"}}};
}

TEST(Luck, MeasuredBanksMoreThanThoseWhoAlwaysStopOrNeverDo) {
    const test::Setup setup = gauntlet("luck = { ask_at_exits = true, reward.per_level = 50 }");
    const auto banked = [&](Style style) { return play({"@x$>"}, setup, style).run.banked; };
    EXPECT_EQ(banked(Style::cautious), 10);
    EXPECT_EQ(banked(Style::measured), 10 + 15);
    EXPECT_EQ(banked(Style::greedy), 0);
}

TEST(Luck, ABotWalksHomeByTheStairsToBank) {
    test::Setup setup = gauntlet("luck.home = 'here'\nrules.stairs_back = 'stairs'\n"
                                 "goal = { gold = 15, exit = false }");
    setup.files["trap.txt"] = "@.$..>";
    const Played played = play({"@.>"}, setup, Style::cautious);
    EXPECT_EQ(ending(played), "won");
    EXPECT_EQ(played.run.levels, (std::vector<std::string>{"here", "b", "here", "b"}));
}

TEST(Knowledge, ABotPlaysAlikeUntilItSeesADifference) {
    const Played west = play({">'.....@.....'."});
    const Played east = play({".'.....@.....'>"});
    EXPECT_EQ(west.words.substr(0, 6), east.words.substr(0, 6));
    EXPECT_EQ(ending(west), "won");
    EXPECT_EQ(ending(east), "won");
}

TEST(Knowledge, AWitnessSeesNothingBehindADoorOrInASecretWall) {
    const Scene scene({"$S@k'm"}, {.rules = furniture});
    Witness witness(scene.session);
    witness.look();
    std::vector<std::string> seen;
    for (const Sighting& thing : witness.in_sight()) {
        seen.push_back(thing.is->type.name);
    }
    EXPECT_EQ(seen, (std::vector<std::string>{"key", "door"}));
    EXPECT_EQ(witness.ground({1, 0}), Ground::wall);
    EXPECT_EQ(witness.ground({0, 0}), Ground::unknown);
    EXPECT_EQ(witness.ground({5, 0}), Ground::unknown);
}

TEST(Knowledge, NoBotIncludesTheWorld) {
    int includes = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_path("src/playtest/bots"))) {
        std::istringstream text(read_file(file));
        for (std::string line; std::getline(text, line);) {
            if (line.starts_with("#include \"")) {
                const std::string header = line.substr(line.find('"') + 1);
                EXPECT_TRUE(header.starts_with("base/") || header.starts_with("playtest/bot") ||
                            header.starts_with("playtest/witness"))
                    << file << " " << line;
                ++includes;
            }
        }
    }
    EXPECT_GT(includes, 10);
}

class Shipped : public testing::TestWithParam<const char*> {};

/// The replay is made afresh, so that it keeps up with the game's balance.
TEST_P(Shipped, IsWonByAReplay) {
    const auto game =
        std::make_shared<game::Game>(game::open_game((source_path("games") / GetParam()).string()));
    std::string replay;
    Trial trial{game};
    trial.keep = [&](const playtest::Run& run, const rules::Playthrough& played) {
        replay = run.ending == Ending::won ? rules::write_recording(played.recording()) : "";
    };
    for (std::uint64_t seed = 1; replay.empty() && seed <= 30; ++seed) {
        const playtest::Run run = play_run(trial, seed);
        EXPECT_NE(run.ending, Ending::stuck) << seed;
        EXPECT_EQ(run.error, "") << seed;
    }
    const rules::Recording recording = rules::read_recording(replay, "the win");
    const rules::Playthrough again =
        rules::replay(recording, "the win", game, script::make_scripts(*game));
    EXPECT_EQ(rules::outcome_of(again.session.world()), rules::Outcome::won);
    EXPECT_EQ(rules::hash_of(again.session.world()), recording.hash);
}

INSTANTIATE_TEST_SUITE_P(Games, Shipped, testing::Values("cellar", "expedition", "library"));

} // namespace
} // namespace curio::test
