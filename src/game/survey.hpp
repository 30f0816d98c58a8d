// A game loaded as far as it will go, for a report of all its faults at once.
#pragma once

#include "game/load.hpp"

namespace curio::game {

struct Survey {
    /// Not fit to play if any problem is an error.
    Game game;
    Problems problems;
    /// Every part was tried. If not, such as after a slip in game.toml's syntax, `game` is empty.
    bool thorough = false;
};

/// As open_game(), but throws an Error only if there is no game at all.
Survey survey_game(const std::string& path, const LoadOptions& options = {});

} // namespace curio::game
