#include "player/viewer.hpp"

namespace curio::player {

std::unique_ptr<Viewer> overhead_viewer(const game::Game& /*game*/,
                                        const game::Preferences& /*preferences*/, Warn /*warn*/,
                                        bool /*in_window*/) {
    throw Error("SKELETON");
}

} // namespace curio::player
