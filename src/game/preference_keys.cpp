#include "game/key_groups.hpp"

namespace curio::game {
namespace {

using namespace declare;

/// In the text and overhead views, these take the place of the six steps and turns.
Keys controls_from_above() {
    Keys keys{buttons("north", "Go up the screen. With Shift, only face that way.",
                      "w up k keypad-8 pad-up left-stick-up"),
              buttons("east", "Go right.", "d right l keypad-6 pad-right left-stick-right"),
              buttons("south", "Go down.", "s down j keypad-2 pad-down left-stick-down"),
              buttons("west", "Go left.", "a left h keypad-4 pad-left left-stick-left")};
    for (const auto& [way, stick] : {std::pair<std::string, std::string>{"north", "up"},
                                     {"east", "right"},
                                     {"south", "down"},
                                     {"west", "left"}}) {
        keys.push_back(
            buttons("face-" + way, "Face " + stick + " without moving.", "right-stick-" + stick));
    }
    return keys +
           Keys{buttons("point", "On a grid, step towards the pointer; in free movement, fire.",
                        "mouse-left")};
}

Keys preferences() {
    return {
        table("window", "",
              {integer("scale", "The window's first size, in screens. 0 suits the display.", 0, 16,
                       0),
               boolean("fullscreen", "Start in fullscreen.", false),
               boolean("aspect_4_3", "Stretch rows to the 4:3 shape of a 1990s monitor.", false)}),
        table("feel", "",
              {boolean("shake", "Blasts and blows shake the screen.", true),
               boolean("transitions", "Animate steps and turns. False makes them instant.", true),
               integer("transition_ms", "How long a step or turn is animated.", 16, 1000, 110),
               integer("hold_ms", "How long a button is held before it repeats.", 50, 2000, 260),
               integer("repeat_ms", "The time between repeats.", 30, 2000, 170)}),
        table("volume", "",
              {integer("all", "Of all sound, as a percentage.", 0, 100, 80),
               integer("effects", "Of effects.", 0, 100, 100),
               integer("music", "Of music.", 0, 100, 70)}),
        table("controls", "",
              {buttons("forward", "Step forward.",
                       "w up keypad-8 click-top wheel-up pad-up left-stick-up"),
               buttons("back", "Step back.",
                       "s down keypad-2 keypad-5 click-bottom wheel-down pad-down left-stick-down"),
               buttons("left", "Step left.",
                       "a keypad-4 click-bottom-left pad-left-shoulder left-stick-left"),
               buttons("right", "Step right.",
                       "d keypad-6 click-bottom-right pad-right-shoulder left-stick-right"),
               buttons("turn-left", "Turn left.",
                       "q left keypad-7 click-top-left pad-left right-stick-left"),
               buttons("turn-right", "Turn right.",
                       "e right keypad-9 click-top-right pad-right right-stick-right"),
               buttons("use", "Use what is ahead.", "space enter keypad-enter mouse-right pad-a"),
               buttons("fire", "Fire.", "f mouse-middle pad-x pad-right-trigger"),
               buttons("wait", "Let a turn pass.", "z period pad-b"),
               table("above", "", controls_from_above()),
               buttons("pack", "Show the items, equipment and spells.", "i tab pad-y"),
               buttons("sheet", "Show the character sheet.", "c"),
               buttons("map", "Show the automap.", "m pad-back"),
               buttons("log", "Show past messages.", "p"),
               buttons("help", "Show the help.", "slash"),
               buttons("menu", "Pause, and show the menus.", "escape pad-start"),
               buttons("view", "Switch to the next view.", "v pad-left-stick"),
               named("commands",
                     "The buttons for any other word of `--do`, such as \"cast:fireball\".",
                     buttons("", "", "")),
               buttons("save", "Save in the chosen slot.", "f5"),
               buttons("load", "Load the chosen slot.", "f9"),
               buttons("next-slot", "Choose the next slot, or the autosave.", "f6"),
               buttons("fullscreen", "Switch fullscreen on or off.", "f11"),
               buttons("transitions", "Switch transitions on or off.", "t"),
               buttons("quit", "Leave the game; it asks for a second press.", "")})};
}

} // namespace

KeyGroup preference_group() {
    return {.preferences = preferences()};
}

} // namespace curio::game
