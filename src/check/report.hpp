// What `curio check` found in a game, for people and as JSON.
#pragma once

#include "base/problems.hpp"
#include "check/notes.hpp"
#include "dungeon/proof/proof.hpp"

namespace curio::check {

/// One of the proof's findings, placed in its game.
struct Finding {
    dungeon::Finding found;
    std::string level;
    /// The cell's place in the level's file, or where a generated level is declared.
    Origin origin;
    /// The game's seed, where it makes a difference.
    std::optional<std::uint64_t> seed;
    /// The name of the level of each of the finding's deeds.
    std::vector<std::string> deed_levels;
    /// The editor's name for the level's cell (0, 0).
    Point corner;

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// `crypt.txt:3:7: strands: open the door at 6,2 and …`, on one line.
std::string text_of(const Finding& finding);

/// `note: the proof does not …`, on one line.
std::string text_of(const Note& note);

/// `{"ok": …, "findings": […], "notes": […]}`, on one line, so that the reports of many runs can be
/// joined. The warnings of loading become notes.
std::string json_of(const std::vector<Finding>& findings, const std::vector<Note>& notes = {},
                    const std::vector<Problem>& warnings = {});

} // namespace curio::check
