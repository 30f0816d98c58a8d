// What the proof takes on trust, and what a game leaves unused. A note is no finding: the game may
// well be sound.
#pragma once

#include <string>
#include <vector>

namespace curio::game {
struct Game;
}

namespace curio::check {

struct Note {
    /// "script" for a Lua file, "function" for one of its functions, "goal" for an item,
    /// "unused" for a file, or "remark" for anything else that loading noticed.
    std::string kind;
    std::string name;
    std::string message;
};

/// Each script, each function that the game's data names, each item of the goal that lies in no
/// drawn level, each remark and each unused file.
std::vector<Note> notes_on(const game::Game& game);

} // namespace curio::check
