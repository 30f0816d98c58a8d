// The audio device, through SDL2_mixer. With no device, nothing is heard and nothing fails.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

struct Mix_Chunk;

namespace curio::platform {

/// The bytes of a WAV or Ogg file.
using Clip = std::shared_ptr<const std::string>;

/// From 0 to 1.
struct Loudness {
    double left = 1;
    double right = 1;
};

/// An open device wakes the processor many times a second, so it is open only while there is
/// something to hear. There can be only one Audio at a time.
class Audio {
public:
    Audio() = default;
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Returns false if there is no device. Until it has returned true, the rest do nothing.
    bool open();

    /// These two throw an Error, which names no file, if the clip can't be decoded.
    void play(const Clip& clip, Loudness loudness);
    /// In place of the music before. Null is silence.
    void loop(const Clip& clip);
    void set_music_volume(double volume);

    /// Closes the device once it has been silent for a while. Returns when to call again.
    std::optional<int> rest(std::int64_t clock_ms);
    /// Sleeps until the effects are over, or the user interrupts.
    void finish() const;

private:
    struct Music;

    void close();

    bool open_ = false;
    bool absent_ = false;
    std::map<Clip, std::shared_ptr<Mix_Chunk>> decoded_;
    std::shared_ptr<Music> music_;
    /// Of what has started since the last rest().
    int longest_ms_ = 0;
    std::int64_t silent_from_ms_ = 0;
};

} // namespace curio::platform
