// How the rules call a game's scripts, without knowing their language.
#pragma once

#include "rules/script_value.hpp"
#include "rules/units.hpp"

namespace curio::rules {

class Play;

/// By the hook: `self` is the thing that was entered, used, hit or killed, whose turn it is, or the
/// shot in flight; `other` is who did it. For an effect or a command, `self` is the player.
struct Call {
    std::string function;
    Id self = nobody;
    Id other = nobody;
    /// The damage of a hit, or the number of the option that was chosen.
    int amount = 0;
    /// A timer's or an option's own.
    ScriptValue argument;
};

class Scripts {
public:
    virtual ~Scripts() = default;

    /// Never throws: a failure is a script_failed Event. Whatever the script keeps is in
    /// World::script_state by the time this returns. Calls are never nested.
    virtual void call(Play& play, const Call& call) = 0;
};

} // namespace curio::rules
