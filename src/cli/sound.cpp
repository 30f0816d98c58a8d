#include "base/disk.hpp"
#include "base/suggest.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "formats/sound_files.hpp"
#include "game/sounds.hpp"
#include "platform/audio.hpp"

#include <fmt/core.h>

namespace curio::cli {
namespace {

void list(const game::Sounds& sounds) {
    for (const auto& [name, sound] : sounds.all) {
        const std::int64_t ms = formats::sound_length(*sound.recording(), name);
        fmt::print("{:<24} {:>7.2f} s  {}{}\n", name, static_cast<double>(ms) / 1000,
                   sound.file ? "file" : "synthesised", sound.is_music ? ", music" : "");
    }
}

void write(const game::Sound& sound, const std::string& name, const std::string& output) {
    if (ending_of(output) != ".wav") {
        throw Error({output}, "a sound is written as WAV. End its name with .wav.");
    }
    if (sound.file) {
        throw Error({"-o"},
                    fmt::format("\"{}\" is a file already. Leave -o out to hear it.", name));
    }
    art::Samples samples = synthesise(sound.synth, {.loops = sound.is_music});
    for (std::int16_t& sample : samples) {
        sample = static_cast<std::int16_t>(sample * sound.volume);
    }
    write_file(path_from(output), formats::write_wav(samples));
}

void play(const game::Sound& sound) {
    platform::Audio audio;
    if (!audio.open()) {
        throw Error("there is no audio device to play it on. Write it to a file with -o F.wav.");
    }
    audio.play(sound.recording(), {sound.volume, sound.volume});
    audio.finish();
}

int sound(const Arguments& arguments) {
    const auto game = open_game(arguments);
    const game::Sounds& sounds = *game->sounds;
    const std::optional<std::string> name = arguments.text("NAME");
    const std::optional<std::string> output = arguments.text("-o");
    if (!name && !output) {
        list(sounds);
    } else if (!name || !sounds.all.contains(*name)) {
        throw Error({"NAME"},
                    (name ? fmt::format("no sound \"{}\".", *name) : "name the sound to write.") +
                        suggest_or_list(name.value_or(""), keys_of(sounds.all)));
    } else if (output) {
        write(sounds.all.at(*name), *name, *output);
    } else {
        play(sounds.all.at(*name));
    }
    return exit_done;
}

} // namespace

Command sound_command() {
    return {"sound",
            "List a game's sounds, or play one, or write it as a WAV file",
            {game_argument(false),
             {"NAME", "NAME", "the sound; without it, all are listed"},
             {"-o,--output", "F.wav", "write it instead of playing it"},
             set_flag()},
            sound};
}

} // namespace curio::cli
