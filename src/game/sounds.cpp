#include "game/sounds.hpp"

#include "formats/sound_files.hpp"

namespace curio::game {

std::shared_ptr<const std::string> Sound::recording(int take) const {
    return file ? file
                : std::make_shared<std::string>(
                      formats::write_wav(synthesise(synth, {take, is_music})));
}

std::span<const std::string> Sounds::cued(std::string_view event, const std::string& thing) const {
    if (const auto own = cues_of_things.find(thing); own != cues_of_things.end()) {
        if (const auto cue = own->second.find(event); cue != own->second.end()) {
            return cue->second;
        }
    }
    const auto cue = cues.find(event);
    return cue != cues.end() ? cue->second : std::span<const std::string>();
}

} // namespace curio::game
