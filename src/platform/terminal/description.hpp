// What the terminal can do, from its description in terminfo.
#pragma once

#include <map>
#include <string>

namespace curio::platform {

struct Description {
    /// To give to curses.
    std::string name;
    /// If the terminal has true colour, a value for TERMINFO that tells curses so. Most such
    /// terminals say it only in COLORTERM, which curses does not read.
    std::string with_true_color;
    bool dims_colors = false;
    /// Without one, the shell carries on over whatever the game leaves.
    bool has_second_screen = false;
    /// For a KeyDecoder.
    std::map<std::string, std::string> keys;
    /// Empty if it has no mouse.
    std::string mouse_on;
    std::string mouse_off;
    /// Undoes all that curses and mouse_on do to the screen.
    std::string farewell;
};

/// Throws an Error unless standard input and output are a terminal that a game can be drawn on.
Description describe_terminal();

} // namespace curio::platform
