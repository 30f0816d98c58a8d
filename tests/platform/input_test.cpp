#include "base/text.hpp"
#include "platform/fit.hpp"
#include "platform/sdl_input.hpp"
#include "support/pictures.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace curio::platform {
namespace {

TEST(Fit, TakesTheLargestWholeScaleAndCentresIt) {
    EXPECT_EQ(fitted({320, 200}, {1920, 1080}, false), (Rect{160, 40, 1600, 1000}));
    EXPECT_EQ(fitted({320, 200}, {639, 900}, false), (Rect{159, 350, 320, 200}));
    EXPECT_EQ(fitted({320, 200}, {2880, 1800}, false), (Rect{0, 0, 2880, 1800}));
    EXPECT_EQ(fitted({320, 200}, {100, 100}, false), (Rect{-110, -50, 320, 200}));
}

TEST(Fit, StretchesOnlyTheRowsForFourByThree) {
    EXPECT_EQ(fitted({320, 200}, {1920, 1200}, true), (Rect{160, 0, 1600, 1200}));
    EXPECT_EQ(fitted({320, 200}, {1920, 1080}, true), (Rect{320, 60, 1280, 960}));
}

class Devices : public testing::Test {
protected:
    void SetUp() override {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    }
    void TearDown() override { SDL_Quit(); }

    /// "+W:w +W*:w -W" for a press and what it types, a repeat and a release.
    std::string heard() {
        Input input;
        // A pad is opened on one look, and first read on the next.
        EXPECT_TRUE(devices_.wait(0, input) && devices_.wait(0, input));
        std::string text;
        for (const Press& press : input.presses) {
            text += (text.empty() ? "" : " ") + ((press.down ? "+" : "-") + label_of(press.button));
            text += press.repeat ? "*" : "";
            text += press.typed != 0 ? ":" + to_utf8(press.typed) : "";
        }
        return text;
    }

    SdlInput devices_;
};

TEST_F(Devices, AKeyIsKnownByItsPlaceAndItsRepeatsAreMarked) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z}}};
    SDL_PushEvent(&event);
    event.key.repeat = 1;
    SDL_PushEvent(&event);
    event.key = {.type = SDL_KEYUP, .keysym = event.key.keysym};
    SDL_PushEvent(&event);
    event = {.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}};
    SDL_PushEvent(&event);
    EXPECT_EQ(heard(), "+W:z +W*:z -W +Wheel-down -Wheel-down");
}

TEST_F(Devices, TextGoesWithTheKeyThatTypedIt) {
    SDL_StartTextInput();
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_E, SDLK_e}}};
    SDL_PushEvent(&event);
    event = {.text = {.type = SDL_TEXTINPUT, .text = "é"}};
    SDL_PushEvent(&event);
    EXPECT_EQ(heard(), "+E:é");
}

TEST_F(Devices, EveryKeyHasTheNumberThatSdlGivesIt) {
    for (const auto& [name, scancode] : {std::pair{"backslash", SDL_SCANCODE_BACKSLASH},
                                         {"up", SDL_SCANCODE_UP},
                                         {"f11", SDL_SCANCODE_F11},
                                         {"keypad-period", SDL_SCANCODE_KP_PERIOD},
                                         {"left-alt", SDL_SCANCODE_LALT},
                                         {"right-alt", SDL_SCANCODE_RALT}}) {
        EXPECT_EQ(button_named(name), static_cast<Button>(scancode)) << name;
    }
}

TEST_F(Devices, AGamepadCanBePluggedInPlayedAndPulledOut) {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(index);
    ASSERT_NE(pad, nullptr) << SDL_GetError();
    EXPECT_EQ(heard(), "");
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    EXPECT_EQ(heard(), "+Pad-up");
    // A stick that wavers about the edge counts once.
    for (const auto& [value, presses] : {std::pair{-9000, ""},
                                         {-25000, "+Left-stick-up"},
                                         {-19000, ""},
                                         {-21000, ""},
                                         {0, "-Left-stick-up"}}) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(value));
        EXPECT_EQ(heard(), presses) << value;
    }
    SDL_JoystickDetachVirtual(index);
    EXPECT_EQ(heard(), "-Pad-up");
}

} // namespace
} // namespace curio::platform
