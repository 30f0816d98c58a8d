// Spikes, barrels and interactables, each in all three modes.
#include "dummies.hpp"
#include "support/scene.hpp"

namespace curio::test {
namespace {

using rules::Happening;
using Labels = std::vector<std::string>;

CURIO_IN_EVERY_MODE(Spikes);

TEST_P(Spikes, HurtTheMonsterThatFollowsThePlayerAcross) {
    Scene scene({"#######", //
                 "#m@^..#", //
                 "#######"},
                {GetParam()});
    scene.play("east east");
    EXPECT_EQ(scene.damage_from("spikes", "monster"), 2);
    EXPECT_EQ(scene.damage_from("spikes", "player"), 0);
}

TEST_P(Spikes, SpareAPlayerWhoKeepsMovingAlongARowOfThem) {
    Scene scene({"@^^^^.."}, {GetParam()});
    scene.play("east*5 wait*3");
    EXPECT_EQ(scene.count(Happening::spikes_rose), 4);
    EXPECT_EQ(scene.count(Happening::spikes_sank), 4);
    EXPECT_EQ(scene.player().hp, 10);
}

TEST_P(Spikes, HurtAPlayerWhoStaysAndThenDoItAgain) {
    Scene scene({"@^."}, {GetParam()});
    EXPECT_EQ(scene.play("east").player().hp, 10);
    EXPECT_EQ(scene.play("wait").player().hp, 8);
    EXPECT_TRUE(scene.the("spikes").open);
    EXPECT_EQ(scene.play("wait").player().hp, 8);
    EXPECT_EQ(scene.play("wait*2").player().hp, 6);
}

TEST_P(Spikes, WaitAsLongAsTheirDelayAndHurtAWholeParty) {
    Scene scene({"@^."},
                {GetParam(), "things.spikes.delay = 3\nparty.a = {}\nparty.b.rank = 'back'"});
    EXPECT_EQ(scene.play("east wait*2").player().hp, 20);
    EXPECT_EQ(scene.play("wait").player().hp, 16);
}

CURIO_IN_EVERY_MODE(Barrels);

TEST_P(Barrels, HurtTheEightCellsRoundAndNoFurther) {
    Scene scene({"...xxx.", //
                 "@...0xx", //
                 "...xxx.", //
                 "....x.."},
                {GetParam(), dummies});
    scene.play("turn-right fire");
    EXPECT_TRUE(scene.all("barrel").empty());
    for (const rules::ThingState& dummy : scene.all("dummy")) {
        const bool beside = dummy.pose.cell.x <= 5 && dummy.pose.cell.y <= 2;
        EXPECT_EQ(dummy.hp, beside ? 46 : 50) << dummy.pose.cell.x << "," << dummy.pose.cell.y;
    }
    EXPECT_EQ(scene.player().hp, 10);
}

TEST_P(Barrels, HurtThePlayerWhoStandsTooClose) {
    Scene scene({"@0"}, {GetParam()});
    EXPECT_EQ(scene.play("turn-right fire").damage_from("barrel", "player"), 4);
}

TEST_P(Barrels, DoNotReachThroughWallsDoorsOrACrackAtACorner) {
    Scene scene({"....x.#", //
                 "....#x#", //
                 "@...0'x", //
                 "....##."},
                {GetParam(), dummies + "things.barrel.blast = 3"});
    scene.play("turn-right fire");
    EXPECT_EQ(scene.count(Happening::exploded), 1);
    EXPECT_EQ(scene.damage_from("barrel", "dummy"), 0);
}

TEST_P(Barrels, SetOneAnotherOffEachExactlyOnce) {
    Scene scene({"....00...", //
                 "@...00x.0", //
                 "....00..."},
                {GetParam(), dummies});
    scene.play("turn-right fire wait");
    EXPECT_EQ(scene.count(Happening::exploded), 6);
    EXPECT_EQ(scene.damage_from("barrel", "dummy"), 3 * 4);
    EXPECT_EQ(scene.the("barrel").pose.cell, (Point{8, 1}));
}

TEST_P(Barrels, GoOffToAMonstersShotToo) {
    Scene scene({"@....0m"}, {GetParam(), "things.monster = { shot = 'shot', speed = 0 }"});
    scene.play("wait*2");
    EXPECT_EQ(scene.damage_from("barrel", "monster"), 4);
    EXPECT_TRUE(scene.all("monster").empty());
}

TEST_P(Barrels, BlockTheWayUntilTheyAreTippedOver) {
    Scene scene({"@0."}, {GetParam()});
    EXPECT_EQ(scene.play("east*2").where(), (Point{0, 0}));
    EXPECT_EQ(scene.prompt(), "Tip over the barrel");
    EXPECT_EQ(scene.play("use east*2").where(), (Point{2, 0}));
    EXPECT_EQ(scene.player().hp, 10);
}

const std::string fixtures = R"(
    [legend]
    C.thing = "chest"
    S.thing = "shrine"
    F.thing = "fountain"
    P.thing = "person"
    "?".thing = "sign"
    L = { thing = "lever", wall = "" }
    W.thing = "wired-door"
    [upgrades]
    vigour.stats.hp = 5
    twin.stats.shots = 1
    [things]
    potion = { kind = "item", value = 8, effect.heal = 3 }
    person = { text = "Wares!", sells.potion = 6, buys = true }
)";

CURIO_IN_EVERY_MODE(Interactables);

TEST_P(Interactables, TheClosestIsOfferedAndOfTwoAsCloseTheOneAhead) {
    Scene scene({".F...", //
                 "C@...", //
                 "....?"},
                {GetParam(), fixtures});
    EXPECT_EQ(scene.prompt(), "Drink from the fountain");
    EXPECT_EQ(scene.play("turn-left").prompt(), "Open the chest");
    EXPECT_EQ(scene.play("east*2").prompt(), "");
    EXPECT_EQ(scene.play("east").prompt(), "Read the sign");
}

TEST_P(Interactables, AreNeverReachedThroughAWallOrACrack) {
    // Walking into the corner brings a free mover as close as can be.
    Scene scene({"@#C", //
                 "#C#"},
                {GetParam(), fixtures});
    EXPECT_EQ(scene.play("east south").prompt(), "");
    EXPECT_EQ(scene.play("use").player().gold, 0);
}

TEST_P(Interactables, ALeverOnAWallWorksOnlyFromItsOwnFace) {
    const std::string wiring = "things.'1,1' = { wires = ['3,0'], facing = 'north' }";
    Scene scene({"...W.", //
                 "@L###"},
                {GetParam(), fixtures, wiring});
    EXPECT_EQ(scene.prompt(), "");
    EXPECT_EQ(scene.play("north east").prompt(), "Pull the lever");
    EXPECT_TRUE(scene.play("use").the("wired-door").open);
    EXPECT_EQ(scene.play("use east*4").where(), (Point{2, 0}));
}

TEST_P(Interactables, AChestGivesWhatItHoldsOnce) {
    Scene scene({"C@"}, {GetParam(), fixtures, "things.'0,0'.holds = 'key'"});
    EXPECT_EQ(scene.play("use use").player().keys, 1);
    EXPECT_EQ(scene.prompt(), "");
}

TEST_P(Interactables, AShrineKeepsItsOfferUntilOneIsChosen) {
    Scene scene({"S@."}, {GetParam(), fixtures});
    const Labels offer = scene.play("use").options();
    ASSERT_EQ(offer.size(), 2U);
    EXPECT_TRUE(scene.play("east").options().empty());
    for (int again = 0; again < 5; ++again) {
        EXPECT_EQ(scene.play("west use").options(), offer);
    }
    scene.play(offer[0] == "vigour" ? "choose:1" : "choose:2");
    EXPECT_EQ(scene.player().hp, 15);
    EXPECT_EQ(scene.prompt(), "");
}

TEST_P(Interactables, AFountainHealsAndRunsDry) {
    Scene scene({"@^.F"}, {GetParam(), fixtures});
    EXPECT_EQ(scene.play("east wait east").player().hp, 8);
    EXPECT_EQ(scene.play("use").player().hp, 10);
    EXPECT_EQ(scene.prompt(), "");
}

TEST_P(Interactables, ASignSaysItsOwnWords) {
    Scene scene({"?@"}, {GetParam(), fixtures, "things.'0,0'.text = 'Keep {out}'"});
    EXPECT_EQ(scene.play("use").text_of(Happening::said), "Keep {out}");
}

TEST_P(Interactables, APersonSellsWhatCanBeAffordedAndBuysAtHalf) {
    Scene scene({"@$P"}, {GetParam(), fixtures});
    EXPECT_EQ(scene.play("east use").options(), (Labels{"Buy potion: 6 gold", "Goodbye"}));
    EXPECT_EQ(scene.play("choose:1 choose:1").player().items.at("potion"), 1);
    EXPECT_EQ(scene.player().gold, 4);
    EXPECT_EQ(scene.options(), (Labels{"Buy potion: 6 gold", "Sell potion: 4 gold", "Goodbye"}));
    EXPECT_EQ(scene.play("choose:2 choose:2").player().gold, 8);
    EXPECT_TRUE(scene.options().empty());
}

} // namespace
} // namespace curio::test
