// What a game sounds like: its events as effects, and its music.
#pragma once

#include "player/viewer.hpp"

namespace curio::player {

/// The sounds of the interface.
enum class Cue : std::uint8_t { move, accept, cancel };

class Soundtrack {
public:
    /// The game and the preferences must outlive this. Opens the audio device, if there is one.
    Soundtrack(const game::Game& game, const game::Preferences& preferences, const Warn& warn);
    Soundtrack(const Soundtrack&) = delete;
    Soundtrack& operator=(const Soundtrack&) = delete;
    ~Soundtrack();

    /// Plays Session::events(). `right` is the way in the World that is to the listener's right.
    void hear(const rules::Session& session, Point right);
    void cue(Cue cue);
    /// Call each frame, with null on the title screen. Keeps the music in step with the level or
    /// the ending, and the volumes with the preferences. Returns when it next needs calling.
    std::optional<int> follow(const rules::Session* session, std::int64_t clock_ms);
};

} // namespace curio::player
