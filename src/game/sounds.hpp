// A game's sounds, and when each is heard.
#pragma once

#include "art/synth.hpp"

#include <map>
#include <memory>
#include <span>
#include <string>

namespace curio::game {

struct Sound {
    /// A WAV or Ogg file's bytes. Null if it is synthesised.
    std::shared_ptr<const std::string> file;
    art::Synth synth;
    double volume = 1;
    /// In cells: how far away it fades to nothing.
    double range = 16;
    bool is_music = false;

    int takes() const { return file || synth.vary == 0 ? 1 : art::most_takes; }
    /// A WAV or Ogg file, made now if need be.
    std::shared_ptr<const std::string> recording(int take = 0) const;
};

/// Sounds are referred to by their names in `all`, and an empty name is silence.
struct Sounds {
    /// For each event's name, the sounds that take turns at it.
    using Cues = std::map<std::string, std::vector<std::string>, std::less<>>;

    /// A file that a cue names directly is here under its path.
    std::map<std::string, Sound> all;
    Cues cues;
    std::map<std::string, Cues> cues_of_things;

    std::string title_music;
    std::string won_music;
    std::string lost_music;
    /// For every level, by its name.
    std::map<std::string, std::string> level_music;

    std::span<const std::string> cued(std::string_view event, const std::string& thing = "") const;
};

} // namespace curio::game
