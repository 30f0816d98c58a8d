// Moving, doors, furniture, levels, goals and luck.
#include "base/random.hpp"
#include "support/errors.hpp"
#include "support/scene.hpp"

#include <fmt/core.h>

namespace curio::test {
namespace {

using rules::Happening;
using rules::Outcome;

TEST(Words, StepStrafeAndTurnAsTheContractSays) {
    Scene scene({"...", ".@.", "..."});
    EXPECT_EQ(scene.play("left").player().pose, (rules::Pose{{0, 1}, Facing::north}));
    EXPECT_EQ(scene.play("back turn-right forward*2").player().pose,
              (rules::Pose{{2, 2}, Facing::east}));
    EXPECT_EQ(scene.play("north").player().pose, (rules::Pose{{2, 1}, Facing::north}));
    EXPECT_EQ(rules::time_of(scene.session.world()), 5 * rules::ticks_a_turn);
}

TEST(Words, SurviveBeingWrittenAndRead) {
    const auto game = game_of({"@"}, {free_realtime, "spells.zap = {}"});
    for (const char* word : {"north", "turn-left", "cast:zap", "apply:item", "choose:2", "aim:-3,4",
                             "move:0,0", "tick"}) {
        EXPECT_EQ(word_of(rules::parse_commands(word, "--do", *game).at(0).command), word);
    }
    for (const char* word : {"nroth", "north*", "north*-1", "north:2", "cast:zip", "choose:0",
                             "aim:3", "aim:9999999,1"}) {
        EXPECT_TRUE(
            says(error_from([&] { rules::parse_commands(word, "--do", *game); }), "(word 1)"))
            << word;
    }
}

TEST(Doors, OpenOnOneStepAndAreEnteredOnTheNext) {
    Scene scene({"@'."});
    EXPECT_EQ(scene.play("east").where(), (Point{0, 0}));
    EXPECT_EQ(scene.play("east").where(), (Point{1, 0}));
}

CURIO_IN_EVERY_MODE(Locks);

TEST_P(Locks, UseUpAKeyButAGateKeepsIts) {
    Scene scene({"@ka+A.A.+>"}, {GetParam()});
    scene.play("east*20");
    EXPECT_EQ(scene.where(), (Point{7, 0}));
    EXPECT_EQ(scene.player().keys, 0);
    EXPECT_EQ(scene.player().gate_keys, "a");
}

const std::string furniture = R"(
    [legend]
    W.thing = "wired-door"
    _.thing = "plate"
    B = { thing = "button", wall = "" }
    H = { thing = "alcove", wall = "" }
    "%".thing = "secret-wall"
    O.thing = "pit"
    T.thing = "teleporter"
    S.thing = "spinner"
    "<".thing = "stairs"
)";

CURIO_IN_EVERY_MODE(Furniture);

TEST_P(Furniture, PlatesOpenAndShutTheirDoors) {
    Scene scene({"@_W._."},
                {GetParam(), furniture,
                 "things.'1,0'.wires = '2,0'\nthings.'4,0' = { wires = '2,0', signal = 'close' }"});
    EXPECT_EQ(scene.play("east*4").where(), (Point{4, 0}));
    EXPECT_EQ(scene.play("west*4").where(), (Point{3, 0}));
}

TEST_P(Furniture, ASecretWallHidesWhatIsBehindUntilItIsPushed) {
    Scene scene({"@%.m"}, {GetParam(), furniture});
    EXPECT_EQ(scene.play("turn-right wait*2").prompt(), "");
    EXPECT_EQ(scene.count(Happening::noticed), 0);
    EXPECT_EQ(scene.play("east").count(Happening::noticed), 1);
}

TEST_P(Furniture, TeleportersInAPairDoNotBounce) {
    Scene scene({"@T#T."},
                {GetParam(), furniture, "things.'1,0'.to = '3,0'\nthings.'3,0'.to = '1,0'"});
    EXPECT_EQ(scene.play("east wait").where(), (Point{3, 0}));
    EXPECT_EQ(scene.play("east west wait").where(), (Point{1, 0}));
}

TEST_P(Furniture, APitDropsToTheSameCellBelowAndHurts) {
    Scene scene(
        {"@O."},
        {GetParam(), "levels.below.map = 'below.txt'\n" + furniture, "", {{"below.txt", ".k@"}}});
    scene.play("east");
    EXPECT_EQ(scene.level(), "below");
    EXPECT_EQ(scene.where(), (Point{1, 0}));
    EXPECT_EQ(scene.player().hp, 9);
    EXPECT_EQ(scene.player().keys, 1);
}

TEST(Furniture, ASpinnerTurnsThePlayerAndAnAlcoveGivesItsKey) {
    Scene scene({"#H#", "@S."},
                {.rules = furniture, .details = "things.'1,0'.holds = 'gate-key-b'"});
    EXPECT_EQ(scene.play("east").player().pose.facing, Facing::south);
    EXPECT_EQ(scene.play("use").player().gate_keys, "b");
}

TEST(Furniture, AButtonOpensADoorOnALevelNotYetSeen) {
    Scene scene({"B@>"}, {.rules = "levels.below.map = 'below.txt'\n" + furniture,
                          .details = "things.'0,0'.wires = 'below 1,0'",
                          .files = {{"below.txt", "@W>"}}});
    EXPECT_EQ(scene.play("use use east east*2").outcome(), Outcome::won);
}

TEST(Furniture, AWireOrAWayToNowhereIsAnError) {
    const auto fault = [](const std::string& row, const std::string& details) {
        const test::Setup setup{.rules = furniture, .details = details};
        return error_from([&] { game_of({row}, setup); });
    };
    EXPECT_TRUE(
        says(fault("@_'", "things.'1,0'.wires = '2,0'"),
             "here.txt:1:2: the plate at 1,0 is wired to 2,0, where there is no wired-door"));
    EXPECT_TRUE(says(fault("@T#", "things.'1,0'.to = '2,0'"), "nobody can stand"));
    EXPECT_TRUE(says(fault("@T", "things.'1,0'.to = 'her 0,0'"), "Did you mean \"here\"?"));
    EXPECT_TRUE(says(fault("@T", ""), "leads nowhere"));
    EXPECT_TRUE(says(fault("@k", "things.'1,0'.to = '0,0'"), "`to` means nothing for the key"));
}

TEST(Levels, StayAsTheyWereLeft) {
    Scene scene({"m.....k@'>"},
                {.rules = "rules.stairs_back = 'stairs'\nlevels.below.map = 'below.txt'",
                 .files = {{"below.txt", "@.."}}});
    scene.play("west east east east");
    const Point monster = scene.the("monster").pose.cell;
    EXPECT_EQ(scene.play("east").level(), "below");
    EXPECT_EQ(scene.play("east wait*9 west use").level(), "here");
    EXPECT_EQ(scene.where(), (Point{9, 0}));
    EXPECT_EQ(scene.the("monster").pose.cell, monster);
    EXPECT_TRUE(scene.the("door").open);
    EXPECT_TRUE(scene.all("key").empty());
}

TEST(Inventory, ItemsArePickedUpDrunkAndDropped) {
    Scene scene(
        {"@^pp."},
        {.rules = "things.potion = { kind = 'item', effect.heal = 1 }\nlegend.p.thing = 'potion'"});
    EXPECT_EQ(scene.play("east wait east*2").player().items.at("potion"), 2);
    EXPECT_EQ(scene.play("apply:potion").player().hp, 9);
    EXPECT_TRUE(scene.play("drop:potion apply:potion").player().items.empty());
    EXPECT_EQ(scene.play("east west").player().items.at("potion"), 1);
}

CURIO_IN_EVERY_MODE(Goal);

TEST_P(Goal, TheLastExitWaitsForTheIdol) {
    Scene scene(
        {"i@>"},
        {GetParam(), "things.idol.kind = 'item'\nlegend.i.thing = 'idol'\ngoal.items = 'idol'"});
    EXPECT_EQ(scene.play("east").text_of(Happening::refused), "You need the idol.");
    EXPECT_EQ(scene.play("west east*2").outcome(), Outcome::won);
}

TEST_P(Goal, CanBeAKillWithNoExitOrBeLostToTime) {
    const std::string goal = "goal = { exit = false, defeat = 'monster', turns = 5 }";
    EXPECT_EQ(Scene({"@.....m"}, {GetParam(), goal}).play("turn-right fire*3").outcome(),
              Outcome::won);
    EXPECT_EQ(Scene({"@#m"}, {GetParam(), goal}).play("wait*4").outcome(), Outcome::playing);
    EXPECT_EQ(Scene({"@#m"}, {GetParam(), goal}).play("wait*5").outcome(), Outcome::lost);
}

Setup expedition(const std::string& more) {
    return {.rules =
                "levels = { one.map = 'one.txt', two.map = 'two.txt', three.map = 'two.txt' }\n"
                "[luck]\ndanger.per_level = 100\nreward.per_level = 50\nask_at_exits = true\n" +
                more,
            .files = {{"one.txt", "@$>"}, {"two.txt", "@$>\n^##\n##m"}}};
}

TEST(Luck, DangerAndRewardRiseWithDepthAndLeavingBanks) {
    Scene scene({"@>"}, expedition("home = 'here'"));
    scene.play("east east*2");
    EXPECT_EQ(scene.options(), (std::vector<std::string>{"Go on: danger 200%, reward 150%",
                                                         "Leave, and bank 10 gold"}));
    EXPECT_EQ(scene.play("west choose:1").the("monster").hp, 6);
    EXPECT_EQ(scene.play("east").player().gold, 25);
    EXPECT_EQ(scene.play("east choose:2").level(), "here");
    EXPECT_EQ(scene.player().banked, 25);
    EXPECT_EQ(scene.player().gold, 0);
    EXPECT_EQ(scene.play("east east").player().gold, 10);
}

TEST(Luck, DyingLosesWhatIsCarriedAndKeepsWhatIsBanked) {
    const std::string words = "east east*2 choose:2 east east*2 choose:1 south wait*9";
    Scene ends({"@>"}, expedition("home = 'here'"));
    EXPECT_EQ(ends.play(words).outcome(), Outcome::lost);
    EXPECT_EQ(ends.player().gold + ends.player().banked, 10);

    Scene wakes({"@>"}, expedition("home = 'here'\nwake_at_home = true"));
    EXPECT_EQ(wakes.play(words).level(), "here");
    EXPECT_EQ(wakes.player().hp, 10);
    EXPECT_EQ(wakes.player().gold + wakes.player().banked, 10);
}

/// Home is last, so that its middle exit wins. West is one adventure of two levels, east another.
Setup two_adventures(int goal) {
    return {.rules = "goal.gold = " + std::to_string(goal) + R"(
                [levels]
                west = { map = 'way.txt' }
                west-end = { map = 'end.txt', warning = 'Few return.' }
                east = { map = 'way.txt' }
                east-end = { map = 'end.txt' }
                home = { map = 'home.txt' }
                [luck]
                reward.per_level = 100
                ask_at_exits = true
                home = 'home'
                adventures = ['west', 'east']
                once = true)",
            .files = {{"way.txt", "@$>"},
                      {"end.txt", "@$>"},
                      {"end.toml", "things.'2,0'.to = 'home'"},
                      {"home.txt", "#>#\n>@>"},
                      {"home.toml", "things = { '0,1'.to = 'west', '2,1'.to = 'east' }"}}};
}

TEST(Luck, EachAdventureCountsItsOwnDepthAndIsHadOnce) {
    Scene scene({"@>"}, two_adventures(40));
    EXPECT_EQ(scene.play("east choose:2").level(), "home");
    EXPECT_EQ(scene.play("east east*2").options().front(), "Go on: danger 100%, reward 200%");
    EXPECT_EQ(scene.play("choose:1 east*2").level(), "home");
    EXPECT_EQ(scene.player().banked, 30);
    EXPECT_EQ(scene.play("east west").level(), "home");
    EXPECT_EQ(scene.play("north").text_of(Happening::refused), "An adventure still waits for you.");
    scene.play("west east*2");
    EXPECT_EQ(rules::choice_of(scene.session.world())->text, "Few return. You carry 10 gold.");
    EXPECT_EQ(scene.play("choose:2").outcome(), Outcome::playing);
    EXPECT_EQ(scene.play("north").outcome(), Outcome::won);
}

TEST(Luck, ComingHomeFromTheLastAdventureShortOfTheGoalLoses) {
    Scene scene({"@>"}, two_adventures(21));
    EXPECT_EQ(scene.play("east choose:2 east east*2 choose:2").outcome(), Outcome::playing);
    EXPECT_EQ(scene.play("west east*2 choose:2").outcome(), Outcome::lost);
    EXPECT_EQ(scene.player().banked, 20);
}

TEST(Luck, StayingLongerRaisesTheRewardAndBringsWanderers) {
    Scene scene({"@$#....", //
                 ".##.##.", //
                 "......."},
                {.rules = "luck = { reward = { per_100_turns = 100, most = 130 }, wanderers = "
                          "'monster', wander_every = 50 }"});
    EXPECT_TRUE(scene.play("wait*49").all("monster").empty());
    EXPECT_EQ(scene.play("east").player().gold, 13);
    EXPECT_EQ(scene.all("monster").size(), 1U);
}

TEST(FreeMovement, SlidesAlongAWall) {
    Scene scene({"#######", "@......"}, {free_realtime});
    scene.play("move:1,-1 tick*60");
    EXPECT_EQ(scene.player().position, (Point{128 + 4 * 181, 256 + 80}));
}

TEST(FreeMovement, DoesNotCutBetweenTwoCorners) {
    Scene scene({"@#", "#."}, {free_realtime, "player.speed = 1000"});
    EXPECT_EQ(scene.play("move:1,1 tick*60").player().position, (Point{256 - 80, 256 - 80}));
}

TEST(FreeMovement, NoBodyEverOverlapsAWallOrAnotherAtTopSpeed) {
    const std::vector<std::string> rows{"@..#....", ".#...#m.", "..#0..#.", "m..#....", ".#...#.m"};
    Scene scene(rows, {free_realtime, "player = { speed = 1000, hp = 100000, attack.damage = 0 "
                                      "}\nthings.monster = { speed = 700, keep_away = 2 }"});
    const dungeon::Level& level = rules::level_of(scene.session.world());
    Random random(7);
    for (int tick = 0; tick < 5000; ++tick) {
        const int x = random.between(-9, 9);
        scene.play(tick % 8 == 0 ? fmt::format("move:{},{} tick", x, random.between(-9, 9))
                                 : "tick");
        std::vector<Point> bodies{scene.player().position};
        for (const rules::ThingState& thing : rules::things_of(scene.session.world())) {
            for (Point other : bodies) {
                ASSERT_GE(rules::square_of(thing.position - other), 159 * 159) << "tick " << tick;
            }
            bodies.push_back(thing.position);
        }
        for (Point body : bodies) {
            for (Point corner : {Point{-80, -80}, Point{79, -80}, Point{-80, 79}, Point{79, 79}}) {
                ASSERT_FALSE(level.solid(rules::cell_of(body + corner))) << "tick " << tick;
            }
        }
    }
    EXPECT_GT(scene.count(Happening::stepped), 100);
}

} // namespace
} // namespace curio::test
