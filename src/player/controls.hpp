// Presses into actions. Every press acts at once and exactly once, so none is lost and none waits
// in a queue; a held movement repeats only for as long as it is held.
#pragma once

#include "game/game.hpp"
#include "platform/app.hpp"

namespace curio::player {

class Controls {
public:
    Controls(game::Preferences preferences, Rect viewport)
        : preferences_(std::move(preferences)), viewport_(viewport) {}

    /// The names of the actions due now, in order.
    std::vector<std::string> actions(const platform::Input& input, int elapsed_ms);
    /// When a held button will next repeat.
    std::optional<int> wake_in_ms() const;
    /// Stops the repeats until the next press, as on reaching a new level.
    void let_go() { held_.clear(); }

private:
    struct Held {
        Button button;
        std::string action;
    };

    const std::string* action_for(const platform::Press& press) const;

    game::Preferences preferences_;
    Rect viewport_;
    /// The latest, which is last, is the one that repeats.
    std::vector<Held> held_;
    int until_repeat_ms_ = 0;
};

} // namespace curio::player
