#include "platform/audio.hpp"

#include "art/synth.hpp"
#include "base/problems.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace curio::platform {
namespace {

constexpr int frames_a_buffer = 1024;
constexpr int bytes_a_frame = 4;
constexpr int effects_at_once = 24;
constexpr int fade_in_ms = 300;
constexpr int silence_before_closing_ms = 5000;

/// ALSA and its like print a page of complaints about each device that they don't find.
class Hush {
public:
    Hush() {
        const int nowhere = ::open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        ::close(nowhere);
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() {
        dup2(errors_, STDERR_FILENO);
        ::close(errors_);
    }

private:
    int errors_ = dup(STDERR_FILENO);
};

SDL_RWops* reader_of(const Clip& clip) {
    return SDL_RWFromConstMem(clip->data(), static_cast<int>(clip->size()));
}

template <typename T>
T* decoded(T* result) {
    if (result == nullptr) {
        throw Error(fmt::format("can't be decoded: {}.", Mix_GetError()));
    }
    return result;
}

int scaled(double level, int full) {
    return static_cast<int>(std::lround(std::clamp(level, 0.0, 1.0) * full));
}

} // namespace

struct Audio::Music {
    /// It is read as it plays.
    Clip clip;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> stream;
};

Audio::~Audio() {
    close();
}

bool Audio::open() {
    if (open_ || absent_) {
        return open_;
    }
    const Hush hush;
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    // The format is never left to the device, so that what is decoded stays good for the next one.
    open_ = started && Mix_OpenAudioDevice(art::sample_rate, AUDIO_S16SYS, 2, frames_a_buffer,
                                           nullptr, 0) == 0;
    if (open_) {
        Mix_AllocateChannels(effects_at_once);
    } else if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    absent_ = !open_;
    return open_;
}

void Audio::close() {
    if (std::exchange(open_, false)) {
        Mix_HaltMusic();
        music_.reset();
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Audio::play(const Clip& clip, Loudness loudness) {
    if (!open_) {
        return;
    }
    std::shared_ptr<Mix_Chunk>& chunk = decoded_[clip];
    if (!chunk) {
        chunk.reset(decoded(Mix_LoadWAV_RW(reader_of(clip), 1)), Mix_FreeChunk);
    }
    const int free = Mix_GroupAvailable(-1);
    const int channel = free >= 0 ? free : std::max(Mix_GroupOldest(-1), 0);
    // Halting clears a channel's panning, and playing would start before it was set.
    Mix_HaltChannel(channel);
    Mix_SetPanning(channel, static_cast<Uint8>(scaled(loudness.left, 255)),
                   static_cast<Uint8>(scaled(loudness.right, 255)));
    Mix_PlayChannel(channel, chunk.get(), 0);
    const std::int64_t frames = chunk->alen / bytes_a_frame;
    longest_ms_ = std::max(longest_ms_, static_cast<int>(frames * 1000 / art::sample_rate) + 1);
}

void Audio::loop(const Clip& clip) {
    if (!open_) {
        return;
    }
    Mix_HaltMusic();
    music_.reset();
    if (clip) {
        Mix_Music* stream = decoded(Mix_LoadMUS_RW(reader_of(clip), 1));
        music_ = std::make_shared<Music>(Music{clip, {stream, Mix_FreeMusic}});
        Mix_FadeInMusic(stream, -1, fade_in_ms);
    }
}

void Audio::set_music_volume(double volume) {
    if (open_) {
        Mix_VolumeMusic(scaled(volume, MIX_MAX_VOLUME));
    }
}

std::optional<int> Audio::rest(std::int64_t clock_ms) {
    if (longest_ms_ > 0 || music_) {
        silent_from_ms_ = std::max(silent_from_ms_, clock_ms + std::exchange(longest_ms_, 0));
    }
    // SDL's "disk" device records to a file, which it would begin afresh each time it was opened.
    if (!open_ || music_ || std::string_view(SDL_GetCurrentAudioDriver()) == "disk") {
        return std::nullopt;
    }
    const std::int64_t left_ms = silent_from_ms_ + silence_before_closing_ms - clock_ms;
    if (left_ms <= 0) {
        close();
        return std::nullopt;
    }
    return static_cast<int>(left_ms);
}

void Audio::finish() const {
    constexpr Uint32 buffer_ms = frames_a_buffer * 1000 / art::sample_rate;
    while (open_ && Mix_Playing(-1) > 0 && !SDL_QuitRequested()) {
        SDL_Delay(buffer_ms);
    }
    SDL_Delay(4 * buffer_ms);
}

} // namespace curio::platform
