#include "player/player.hpp"

#include "support/errors.hpp"
#include "support/sketch.hpp"

namespace curio::player {
namespace {

using namespace test;

/// A player at 4,8 of an empty hall, facing north.
class Hall {
public:
    explicit Hall(const std::vector<std::string>& overrides = {}) : player_(game_with(overrides)) {
        pass(0);
    }

    /// "+w -w" presses and releases W, all in one frame.
    platform::Frame send(const std::string& presses, Point pointer = {}, int elapsed_ms = 0) {
        platform::Input input;
        std::istringstream words(presses);
        for (std::string word; words >> word;) {
            input.presses.push_back(
                {button_named(word.substr(1)).value(), word[0] == '+', pointer});
        }
        return player_.frame(input, elapsed_ms);
    }
    platform::Frame tap(const std::string& button, Point pointer = {}) {
        return send("+" + button + " -" + button, pointer);
    }
    platform::Frame pass(int elapsed_ms) { return send("", {}, elapsed_ms); }

    std::string place() const {
        const rules::Pose pose = rules::player_pose(player_.session.world());
        return std::to_string(pose.cell.x) + "," + std::to_string(pose.cell.y) + " " +
               std::string(name_of(pose.facing));
    }

private:
    static std::shared_ptr<const game::Game> game_with(const std::vector<std::string>& overrides) {
        std::string map;
        for (int y = 0; y < 10; ++y) {
            map += y == 8 ? "....@....\n" : ".........\n";
        }
        Sketch sketch(map, "floor = 'q.png'");
        sketch.paint("q.png", quartered());
        return sketch.load(overrides);
    }

    Player player_;
};

/// Clear of the interface.
art::Image scene_in(const platform::Frame& frame) {
    return cropped(*frame.picture, {0, 60, 320, 80});
}

TEST(Controls, KeysArrowsAndPadAllMove) {
    const std::vector<std::string> devices[] = {
        {"w", "d", "s", "a", "e", "q"},
        {"up", "keypad-6", "down", "keypad-4", "right", "left"},
        {"pad-up", "pad-right-shoulder", "pad-down", "pad-left-shoulder", "pad-right", "pad-left"}};
    const char* places[] = {"4,7 north", "5,7 north", "5,8 north",
                            "4,8 north", "4,8 east",  "4,8 north"};
    Hall hall;
    for (const auto& buttons : devices) {
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            hall.tap(buttons[i]);
            EXPECT_EQ(hall.place(), places[i]) << buttons[i];
        }
    }
}

TEST(Controls, AClickMovesByWhereItIsInTheViewport) {
    Hall hall({"screen.viewport=100,20,180,120"});
    for (const auto& [pointer, place] : {std::pair{Point{190, 30}, "4,7 north"},
                                         {{110, 135}, "3,7 north"},
                                         {{190, 135}, "3,8 north"},
                                         {{270, 135}, "4,8 north"},
                                         {{270, 30}, "4,8 east"},
                                         {{110, 30}, "4,8 north"},
                                         {{50, 30}, "4,8 north"}}) {
        hall.tap("mouse-left", pointer);
        EXPECT_EQ(hall.place(), place) << pointer.x << "," << pointer.y;
    }
}

TEST(Controls, NoPressIsLostDuringATransition) {
    Hall hall({"feel.transition_ms=1000"});
    hall.tap("w");
    hall.send("+w -w +e -e", {}, 5);
    hall.send("+w -w", {}, 5);
    EXPECT_EQ(hall.place(), "5,6 east");
}

TEST(Controls, AHeldKeyRepeatsAndItsReleaseStopsAtOnce) {
    Hall hall({"feel.hold_ms=200", "feel.repeat_ms=100"});
    hall.send("+w");
    hall.pass(199);
    EXPECT_EQ(hall.place(), "4,7 north");
    hall.pass(1);
    hall.pass(100);
    EXPECT_EQ(hall.place(), "4,5 north");
    // A stall is one step, and the release that ends another is none.
    hall.pass(5000);
    hall.send("-w", {}, 5000);
    hall.pass(5000);
    EXPECT_EQ(hall.place(), "4,4 north");
}

TEST(Controls, WalkingCarriesOnAfterATurn) {
    Hall hall({"feel.repeat_ms=100"});
    hall.send("+w");
    hall.tap("e");
    hall.pass(100);
    EXPECT_EQ(hall.place(), "5,7 east");
}

TEST(Controls, ARebindingTakesTheButtonFromWhatItDid) {
    Hall hall({"controls.forward=i,s"});
    for (const char* button : {"i", "s", "w"}) {
        hall.tap(button);
    }
    EXPECT_EQ(hall.place(), "4,6 north");
    EXPECT_TRUE(says(error_from([] {
                         Hall({"controls.forward=i", "controls.back=i"});
                     }),
                     "\"i\" is bound to both `forward` and `back`"));
}

TEST(Transitions, EndOnTheInstantPictureAndCanBeSwitchedOff) {
    for (const char* button : {"w", "s", "a", "d", "q", "e"}) {
        Hall instant({"feel.transitions=false"});
        const art::Image wanted = scene_in(instant.tap(button));
        Hall animated;
        const platform::Frame moving = animated.tap(button);
        EXPECT_EQ(moving.wake_in_ms, 16);
        EXPECT_FALSE(scene_in(moving) == wanted) << button;
        EXPECT_TRUE(scene_in(animated.pass(110)) == wanted) << button;
        animated.tap("t");
        EXPECT_TRUE(scene_in(animated.tap(button)) == scene_in(instant.tap(button))) << button;
    }
}

TEST(Player, AsksForNoFrameWhileNothingMoves) {
    Hall hall;
    hall.tap("w");
    EXPECT_EQ(hall.pass(60000).wake_in_ms, std::nullopt);
}

} // namespace
} // namespace curio::player
