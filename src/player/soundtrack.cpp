#include "player/soundtrack.hpp"

namespace curio::player {

// SKELETON
Soundtrack::Soundtrack(const game::Game&, const game::Preferences&, const Warn&) {}
Soundtrack::~Soundtrack() = default;
void Soundtrack::hear(const rules::Session&, Point) {}
void Soundtrack::cue(Cue) {}
std::optional<int> Soundtrack::follow(const rules::Session*, std::int64_t) {
    return {};
}

} // namespace curio::player
