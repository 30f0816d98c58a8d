// What a game has come to, as one number: for the ending, the table of scores, and reports.
#pragma once

#include "rules/session.hpp"

namespace curio::rules {

struct Score {
    /// Banked, and carried unless the game is lost.
    int gold = 0;
    int monsters = 0;
    int depth = 0;
    int turns = 0;
    /// By the game's [score].
    int points = 0;
};

Score score_of(const Session& session);

} // namespace curio::rules
