// Free movement: what is held, the sticks and the pointer, into `move`, `aim` and `fire`. It gives
// a command only when something has changed, so that replays stay small.
#pragma once

#include "player/controls.hpp"
#include "player/viewer.hpp"

namespace curio::player {

class Steering {
public:
    void take(const platform::Input& input);
    /// For the tick that is about to pass. `picture` is the size that the pointer is measured in.
    std::vector<rules::Command> commands(const rules::Session& session, const Controls& controls,
                                         const Viewer& viewer, Size picture);
    /// Another game has been loaded, whose player may be walking.
    void forget() {
        walking_.reset();
        aiming_ = {};
    }

private:
    std::array<Point, 2> sticks_;
    /// Only while the mouse is what aims.
    std::optional<Point> pointer_;
    std::optional<Point> walking_;
    Point aiming_;
};

/// Up the screen for north, and so on.
Point way_in_world(Facing on_screen, const Viewer* viewer);

} // namespace curio::player
