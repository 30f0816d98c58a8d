// What the Lua of games/expedition adds to the rules.
#include "script/scripts.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/scene.hpp"

namespace curio::test {
namespace {

class Trip {
public:
    Trip(const std::string& level, Point cell, const std::vector<std::string>& overrides = {})
        : game_(std::make_shared<game::Game>(
              game::open_game(source_path("games/expedition").string(), {.overrides = overrides}))),
          session_(game_, {.level = level, .cell = cell}, script::make_scripts(*game_)) {}

    rules::PlayerState play(const std::string& words) {
        session_.play(rules::parse_commands(words, "the test", *game_));
        return session_.player();
    }

    int count(const std::string& name) const {
        const std::vector<std::string>& names = rules::thing_names(session_.world());
        return static_cast<int>(std::ranges::count_if(
            rules::things_of(session_.world()),
            [&](const rules::ThingState& thing) { return names[thing.name] == name; }));
    }

private:
    std::shared_ptr<const game::Game> game_;
    rules::Session session_;
};

TEST(Expedition, ACurioFillsItsCaseOnlyIfItsFinderGetsHome) {
    Trip careful("crypt", {9, 2});
    careful.play("south north*2 choose:2");
    EXPECT_EQ(careful.count("owl-case"), 1);
    EXPECT_EQ(careful.count("case"), 14);

    Trip careless("crypt", {9, 2}, {"player.hp=1"});
    EXPECT_EQ(careless.play("south wait*20").banked, 0);
    EXPECT_EQ(careless.count("case"), 15);
}

TEST(Expedition, AMagpieStealsAQuarterAndDropsItWhenCaught) {
    Trip trip("garden", {19, 2}, {"things.snail.value=40", "things.thief.speed=0"});
    EXPECT_EQ(trip.play("north south*2 west*2 north*2 west*2 south*4 wait*6").gold, 30);
    EXPECT_EQ(trip.count("thief"), 1);
    EXPECT_EQ(trip.play("south").gold, 40);
}

TEST(Expedition, BonesRiseUnlessTheyAreTroddenOn) {
    const std::vector<std::string> frail{"things.skeleton.hp=1", "things.risen.attack.damage=0"};
    Trip idle("crypt", {9, 5}, frail);
    idle.play("north wait*8");
    EXPECT_EQ(idle.count("risen"), 1);

    Trip thorough("crypt", {9, 5}, frail);
    thorough.play("north*2 south wait*8");
    EXPECT_EQ(thorough.count("risen") + thorough.count("restless-bones"), 0);
}

TEST(Expedition, WalkingUnderWaterUsesAirAndThenHealth) {
    Trip trip("grotto", {1, 2}, {"player.hp=30"});
    const auto pace = [&](int laps) {
        for (int lap = 1; lap < laps; ++lap) {
            trip.play("north south");
        }
        return trip.play("north south");
    };
    EXPECT_EQ(pace(11).items.at("air"), 1);
    EXPECT_FALSE(pace(1).items.contains("air"));
    EXPECT_EQ(pace(13).members.front().hp, 30);
    EXPECT_EQ(pace(2).members.front().hp, 29);
}

TEST(Expedition, CarriesOnFromASaveOfItsFirstTwoLevels) {
    const Result result =
        run_curio({"run", source_path("games/expedition").string(), "--load",
                   source_path("tests/samples/version-1/expedition.save").string(), "--do",
                   "north*5 choose:2"});
    EXPECT_EQ(result.err, "");
    EXPECT_NE(result.out.find("of level \"hall\""), std::string::npos) << result.out;
}

} // namespace
} // namespace curio::test
