// Things that the player uses. One search finds the closest; each kind does the rest its own way.
#pragma once

#include "rules/play.hpp"

namespace curio::rules {

class Interaction {
public:
    virtual ~Interaction() = default;

    /// The pop-up text, or nothing if it can't be used now.
    virtual std::optional<std::string> prompt(const Play& play, Entity thing) const = 0;
    virtual void use(Play& play, Entity thing) const = 0;
    /// The player has chosen an option of a Choice that use() set.
    virtual void answer(Play& /*play*/, Entity /*thing*/, const Choice::Option& /*option*/) const {}
};

/// Null for a kind that does nothing of itself.
const Interaction* interaction_for(dungeon::Kind kind);

/// The closest in reach, and never one through a wall.
std::optional<Prompt> closest_interactable(const Play& play);
void use_closest(Play& play);

/// Answers the pending Choice. Options count from 1.
bool choose(Play& play, int option);

} // namespace curio::rules
