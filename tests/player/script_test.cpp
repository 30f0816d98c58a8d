// A game's Lua, as the player meets it.
#include "player/player.hpp"

#include "support/scene.hpp"

namespace curio::player {
namespace {

using namespace test;

Player player_of(const std::string& lua) {
    return Player(
        game_of({"#######", "#@....#", "#######"},
                {.rules = "scripts = ['a.lua']\nhooks.start = 'begin'\n"
                          "commands.leap = { script = 'leap', buttons = ['x'] }",
                 .files = {{"a.lua", lua + " function leap(me) curio.move(me, 'east', 3) end"}}}));
}

TEST(ScriptedPlay, AButtonGivesTheGamesOwnCommand) {
    Player player = player_of("function begin() end");
    platform::Input input;
    input.presses.push_back({button_named("x").value(), true, {}});
    player.frame(input, 0);
    EXPECT_EQ(rules::player_pose(player.session.world()).cell, (Point{4, 1}));
}

TEST(ScriptedPlay, WhatTheStartHookSaysIsShown) {
    const auto first_picture = [](const std::string& body) {
        return art::Image(*player_of("function begin() " + body + " end").frame({}, 0).picture);
    };
    EXPECT_TRUE(first_picture("curio.say('Hail')") == first_picture("print('Hail')"));
    EXPECT_FALSE(first_picture("curio.say('Hail')") == first_picture(""));
    EXPECT_FALSE(first_picture("error('oops')") == first_picture(""));
}

} // namespace
} // namespace curio::player
