// What the proof takes on trust. A note is no finding: the game may well be sound.
#pragma once

#include <string>
#include <vector>

namespace curio::game {
struct Game;
}

namespace curio::check {

struct Note {
    /// "script" for a Lua file, "function" for one of its functions, or "goal" for an item.
    std::string kind;
    std::string name;
    std::string message;
};

/// Each script, each function that the game's data names, and each item of the goal that lies in no
/// drawn level.
std::vector<Note> notes_on(const game::Game& game);

} // namespace curio::check
