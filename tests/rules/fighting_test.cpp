// The formula, monsters, shots, spells and the party.
#include "dummies.hpp"
#include "rules/combat.hpp"
#include "support/errors.hpp"
#include "support/scene.hpp"

namespace curio::test {
namespace {

using rules::Happening;
using rules::Outcome;

TEST(Formula, GivesTheManualsCases) {
    struct Case {
        rules::Odds odds;
        int hit_roll;
        int damage_roll;
        int damage;
    };
    for (const auto& [odds, hit_roll, damage_roll, damage] :
         std::vector<Case>{{{1, 1, 100, 0, 0}, 99, 0, 1},
                           {{2, 5, 80, 1, 10}, 69, 7, 4},
                           {{2, 5, 80, 1, 10}, 70, 7, 0},
                           {{2, 5, 100, 9, 0}, 0, 3, 1},
                           {{0, 0, 100, 0, 0}, 0, 0, 0},
                           {{3, 3, 100, -2, 0}, 0, 255, 5}}) {
        EXPECT_EQ(hits(odds, hit_roll) ? damage_of(odds, damage_roll) : 0, damage);
    }
}

TEST(Melee, StatsWeaponsAndArmourAllCount) {
    Scene scene({"@m"}, {.rules = R"(
        stats = { might = "Might", armour = "Armour" }
        player = { stats.might = 2, items = ["sword", "mail"] }
        things.sword = { kind = "item", slot = "hand", attack = { damage = 3, power = "might", guard = "armour" } }
        things.mail = { kind = "item", slot = "body", stats.armour = 2 }
        things.monster = { hp = 20, stats.armour = 1, attack = { damage = 3, guard = "armour" } })"});
    scene.play("east");
    EXPECT_EQ(scene.the("monster").hp, 20 - (3 + 2 - 1));
    EXPECT_EQ(scene.player().hp, 10 - (3 - 2));
    EXPECT_EQ(scene.play("unequip:mail").player().hp, 9 - 3);
    EXPECT_EQ(scene.play("unequip:sword east").the("monster").hp, 15);
}

TEST(Melee, HitsAsOftenAsItsAccuracyAndRollsItsWholeRange) {
    Scene scene({"@m"}, {.rules = "player.attack = { damage = [2, 4], accuracy = 70 }\n"
                                  "things.monster = { hp = 100000, attack.damage = 0 }"});
    scene.play("east*3000");
    EXPECT_NEAR(scene.count(Happening::missed), 900, 90);
    EXPECT_NEAR(scene.damage_from("player", "monster"), 2100 * 3, 300);
}

TEST(Death, LeavesLootAndExperienceAndRaisesALevel) {
    Scene scene({"@m."}, {.rules = R"(
        experience = { levels = [5, 50], gains.hp = 4 }
        loot.purse = { rolls = 3, weights = { treasure = 1, nothing = 0 } }
        things.monster = { hp = 1, experience = 7, drops = "purse" })"});
    EXPECT_EQ(scene.play("east").player().level, 2);
    EXPECT_EQ(scene.player().hp, 14);
    EXPECT_EQ(scene.play("east").player().gold, 30);
}

TEST(Death, OfThePlayerEndsTheGameAndLaterWordsAreIgnored) {
    Scene scene({".@m"});
    EXPECT_EQ(scene.play("wait*9").outcome(), Outcome::playing);
    EXPECT_EQ(scene.play("wait").outcome(), Outcome::lost);
    const std::string hash = rules::hash_of(scene.session.world());
    EXPECT_EQ(rules::hash_of(scene.play("west turn-left").session.world()), hash);
}

CURIO_IN_EVERY_MODE(Monsters);

TEST_P(Monsters, DoNotSeeThroughWallsOrShutDoors) {
    Scene scene({"@.'..m", //
                 "#####m"},
                {GetParam()});
    EXPECT_EQ(scene.play("east wait*5").count(Happening::noticed), 0);
    EXPECT_EQ(scene.play("use").count(Happening::noticed), 1);
}

TEST_P(Monsters, ChaseRoundCorners) {
    Scene scene({"m....@", //
                 "#####.", //
                 "......"},
                {GetParam()});
    scene.play("wait south*2 west*4 wait*6");
    EXPECT_GT(scene.damage_from("monster", "player"), 0);
    EXPECT_EQ(scene.the("monster").pose.cell.y, 2);
}

TEST_P(Monsters, GoRoundOneAnother) {
    Scene scene({"m.m.@.", //
                 ".####.", //
                 "......"},
                {GetParam(), "player.hp = 100"});
    scene.play("wait*20");
    EXPECT_EQ(scene.all("monster").front().pose.cell, (Point{5, 0}));
}

TEST_P(Monsters, GiveUpWhenTheyHaveNotSeenThePlayerForLong) {
    Scene scene({"m.....@", //
                 "######.", //
                 "......."},
                {GetParam(), "things.monster.memory = 2"});
    scene.play("wait south*2 wait*20");
    EXPECT_LT(scene.the("monster").pose.cell.x, 5);
}

TEST_P(Monsters, SleepUntilTheyAreHurt) {
    Scene scene({"@....m"}, {GetParam(), "things.monster.sleeps = true"});
    EXPECT_EQ(scene.play("wait*5").the("monster").pose.cell.x, 5);
    EXPECT_LT(scene.play("turn-right fire wait*2").the("monster").pose.cell.x, 4);
}

TEST_P(Monsters, KeepTheirDistanceAndShoot) {
    Scene scene({"@.m......"},
                {GetParam(), "player.hp = 50\nthings.monster = { shot = 'shot', keep_away = 4 }"});
    scene.play("wait*10");
    EXPECT_EQ(scene.the("monster").pose.cell.x, 4);
    EXPECT_GT(scene.damage_from("monster", "player"), 1);
}

TEST_P(Monsters, FleeWhenBadlyHurt) {
    Scene scene({"@m......."}, {GetParam(), "things.monster = { hp = 2, flee_below = 60 }"});
    EXPECT_EQ(scene.play("turn-right fire wait*10").the("monster").pose.cell.x, 8);
}

TEST_P(Monsters, MoveAtTheirOwnSpeed) {
    const auto reached = [&](int speed) {
        Scene scene({"@...............m"},
                    {GetParam(), "things.monster.speed = " + std::to_string(speed)});
        return 16 - scene.play("wait*4").the("monster").pose.cell.x;
    };
    EXPECT_EQ(reached(50), 2);
    EXPECT_EQ(reached(100), 4);
    EXPECT_EQ(reached(300), 12);
}

CURIO_IN_EVERY_MODE(Shots);

TEST_P(Shots, ReachEightCellsAndHitOnlyTheFirstTarget) {
    Scene scene({"@.......xx"}, {GetParam(), dummies});
    scene.play("turn-right fire");
    EXPECT_EQ(scene.all("dummy")[0].hp, 49);
    EXPECT_EQ(scene.all("dummy")[1].hp, 50);
}

TEST_P(Shots, PassThroughNothingAtAnySpeed) {
    for (const char* speed : {"100", "3700", "100000"}) {
        Scene scene({"x#@...x"}, {GetParam(), dummies + "things.shot.speed = " + speed});
        scene.play("turn-left fire turn-left*2 fire wait*5");
        EXPECT_EQ(scene.all("dummy")[0].hp, 50) << speed;
        EXPECT_EQ(scene.all("dummy")[1].hp, 49) << speed;
    }
}

TEST_P(Shots, AreChangedByUpgrades) {
    Scene scene({"x@.xxx"}, {GetParam(), dummies + R"(
        upgrades.keen.stats = { pierce = 1 }
        things.whetstone = { kind = "item", effect.upgrade = "keen" }
        player.items = ["whetstone"])"});
    EXPECT_EQ(scene.play("apply:whetstone turn-right fire").damage_from("player", "dummy"), 2);
}

TEST_P(Shots, BounceBackOffAWall) {
    Scene scene({"x.@.#"}, {GetParam(), dummies + "things.shot.bounce = 1"});
    EXPECT_EQ(scene.play("turn-right fire").damage_from("player", "dummy"), 1);
    EXPECT_EQ(scene.player().hp, 10);
}

TEST(Shots, OfAMonsterFlyAfterThePlayersNextMoveAndCanBeDodged) {
    const test::Setup archer{.rules = "things.monster = { shot = 'shot', speed = 0 }"};
    EXPECT_EQ(Scene({"@...m", "....."}, archer).play("wait wait").player().hp, 9);
    EXPECT_EQ(Scene({"@...m", "....."}, archer).play("wait south").player().hp, 10);
}

const std::string magic = dummies + R"(
    player = { mana = 5, spells = ["fireball"] }
    spells.fireball = { cost = 3, effect.shot = "fireball" }
    spells.mend = { cost = 1, effect.heal = 2 }
    things.fireball = { kind = "shot", blast = 1, attack = { damage = 5, status = "burning" } }
    statuses.burning = { turns = 3, hp = -1 }
)";

TEST(Spells, CostManaAndARefusedOneCostsNoTurn) {
    Scene scene({"...x", "@..x"}, {.rules = magic});
    scene.play("turn-right cast:fireball");
    EXPECT_EQ(scene.damage_from("fireball", "dummy"), 10);
    const rules::Ticks before = rules::time_of(scene.session.world());
    scene.play("cast:fireball cast:mend");
    EXPECT_EQ(scene.count(Happening::refused), 2);
    EXPECT_EQ(scene.player().members[0].mana, 2);
    EXPECT_EQ(rules::time_of(scene.session.world()), before);
}

CURIO_IN_EVERY_MODE(Statuses);

TEST_P(Statuses, HurtEachTurnAndWearOff) {
    Scene scene({"@..x"}, {GetParam(), magic});
    EXPECT_EQ(scene.play("turn-right cast:fireball wait*9").the("dummy").hp, 50 - 5 - 3);
}

TEST(Statuses, AStunCostsItsVictimExactlyItsTurns) {
    Scene scene(
        {"@m"},
        {.rules = "statuses.dazed = { turns = 2, stuns = true }\nplayer.attack.status = 'dazed'"});
    EXPECT_EQ(scene.play("east wait").player().hp, 10);
    EXPECT_EQ(scene.play("wait").player().hp, 9);
}

const std::string party = R"(
    party.knight = { hp = 3, attack.damage = 2 }
    party.squire = { hp = 3 }
    party.mage = { hp = 4, rank = "back", shot = "shot", attack.damage = 10 }
    things.monster.hp = 100
)";

TEST(Party, TheFrontRankFightsAndShieldsTheBackUntilItFalls) {
    Scene scene({"@m"}, {.rules = party});
    EXPECT_EQ(scene.play("east").the("monster").hp, 100 - 3);
    EXPECT_EQ(scene.play("fire").the("monster").hp, 97 - 1);
    scene.play("wait*4");
    EXPECT_EQ(scene.player().hp, 4);
    EXPECT_EQ(scene.player().members[2].hp, 4);
    EXPECT_EQ(scene.play("east").the("monster").hp, 96 - 10);
    EXPECT_EQ(scene.play("wait*3").outcome(), Outcome::lost);
}

TEST(Party, MembersChangeRankAndEquipApart) {
    Scene scene(
        {"@"},
        {.rules =
             party + "things.cap = { kind = 'item', slot = 'head' }\nparty.monk.items = ['cap']"});
    const rules::PlayerState player =
        scene.play("rank:1 member:4 unequip:cap member:2 apply:cap").player();
    EXPECT_TRUE(player.members[0].back_rank);
    EXPECT_EQ(player.members[1].equipment.at("head"), "cap");
    EXPECT_TRUE(player.members[3].equipment.empty());
}

TEST(RulesInData, MistakesAreNamedWithTheirPlaceAndALikelyFix) {
    const std::pair<std::string, std::string> cases[] = {
        {"things.monster.shot = 'shoot'", "rules.toml:1:23: no \"shoot\" in [things], for "
                                          "things.monster.shot. Did you mean \"shot\"?"},
        {"things.monster.shot = 'barrel'", "needs a shot"},
        {"things.barrel.sleeps = true", "`sleeps` means nothing for a thing of kind \"barrel\""},
        {"player.attack.power = 'might'", "Define it as stats.might"},
        {"player.attack.damage = [5, 2]", "[least, most]"},
        {"party = {a={},b={},c={},d={},e={},f={},g={}}", "at most six"},
        {"loot.x.weights.exit = 1\nthings.chest.drops = 'x'", "needs what can be picked up"},
        {"things.key.kind = 'shot'", "stands in maps"},
        {"commands.fire.script = 'f'", "one of Curio's own commands"},
        {"things.'big rat'.kind = 'monster'", "one word"},
        {"luck.home = 'her'", "Did you mean \"here\"?"}};
    for (const auto& [rules, complaint] : cases) {
        const test::Setup setup{.rules = rules};
        EXPECT_TRUE(says(error_from([&] { game_of({"@"}, setup); }), complaint));
    }
}

} // namespace
} // namespace curio::test
