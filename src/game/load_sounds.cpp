#include "base/suggest.hpp"
#include "formats/sound_files.hpp"
#include "game/embedded.hpp"
#include "game/load_parts.hpp"
#include "game/sounds.hpp"

#include <fmt/core.h>

namespace curio::game {
namespace {

constexpr std::int64_t minute_ms = 60000;
/// Effects and tunes are held in memory sample by sample. A file of music is decoded as it plays.
constexpr std::int64_t longest_ms = 5 * minute_ms;
constexpr std::int64_t most_notes_ms = 60 * minute_ms;
constexpr std::size_t most_voices = 16;

bool is_built_in(const Section& key) {
    return key.given() && key.source().layer == Layer::built_in;
}

/// A game's sound owes nothing to a built-in one that happens to have its name. --set only adjusts.
Setting without_built_in_keys(Setting sound) {
    if (sound.source->layer == Layer::game) {
        std::erase_if(sound.children,
                      [](const Setting& key) { return key.source->layer == Layer::built_in; });
    }
    return sound;
}

art::Voice voice_of(const Section& keys) {
    art::Voice voice;
    voice.wave = keys["wave"].choice<art::Wave>();
    voice.pitch = keys["pitch"].numbers().empty() ? voice.pitch : keys["pitch"].numbers();
    voice.cutoff = keys["cutoff"].numbers();
    voice.delay_ms = keys["delay_ms"].integer();
    voice.attack_ms = keys["attack_ms"].integer();
    voice.hold_ms = keys["hold_ms"].integer();
    voice.decay_ms = keys["decay_ms"].integer();
    voice.noise = keys["noise"].number();
    voice.vibrato = keys["vibrato"].number();
    voice.vibrato_hz = keys["vibrato_hz"].number();
    try {
        voice.score = keys["notes"].given() ? art::parse_score(keys["notes"].text()) : art::Score{};
    } catch (const Error& error) {
        throw Error(keys["notes"].origin(), error.problems().front().message);
    }
    return voice;
}

art::Synth synth_of(const Section& keys) {
    art::Synth synth;
    const std::vector<Section> voices = keys["voices"].entries();
    if (voices.empty() || keys["wave"].given() || keys["pitch"].given() || keys["notes"].given()) {
        synth.voices.push_back(voice_of(keys));
    }
    for (const Section& voice : voices) {
        synth.voices.push_back(voice_of(voice));
        synth.voices.back().volume = voice["volume"].number();
    }
    synth.step_ms = keys["step_ms"].integer();
    synth.echo = keys["echo"].number();
    synth.echo_ms = keys["echo_ms"].integer();
    synth.vary = keys["vary"].number();
    const art::Cost cost =
        synth.voices.size() <= most_voices ? cost_of(synth) : art::Cost{INT64_MAX};
    if (cost.length_ms > longest_ms || cost.notes_ms > most_notes_ms) {
        throw Error(
            keys.origin(),
            fmt::format("{} is too much to synthesise. The limits are {} voices, {} minutes, "
                        "and {} minutes of notes end to end. Shorten it.",
                        keys.path(), most_voices, longest_ms / minute_ms,
                        most_notes_ms / minute_ms));
    }
    return synth;
}

class SoundLoader {
public:
    SoundLoader(const Section& root, const Game& game, Problems& problems)
        : root_(root), game_(game), problems_(problems) {}

    Sounds load() {
        for (const Section& entry : root_["sounds"].entries()) {
            const Setting own =
                without_built_in_keys(*game_.settings->find("sounds")->find(entry.name()));
            Sound& sound = sounds_.all[entry.name()];
            problems_.attempt([&] { define(Section(entry.key(), &own, entry.path()), sound); });
        }
        if (root_["default_cues"].boolean()) {
            add_default_cues();
        }
        add_own_cues(root_["cues"], sounds_.cues);
        for (const Section& thing : root_["cues"]["things"].entries()) {
            require_thing(thing);
            add_own_cues(thing, sounds_.cues_of_things[thing.name()]);
        }
        sounds_.title_music = music(root_["music"]["title"]);
        sounds_.won_music = music(root_["music"]["won"]);
        sounds_.lost_music = music(root_["music"]["lost"]);
        const std::string usual = music(root_["music"]["level"]);
        for (const LevelPlan& level : game_.levels) {
            const Section own =
                root_["levels"][level.generated ? level.generated->stream : level.name]["music"];
            sounds_.level_music[level.name] = own.given() ? music(own) : usual;
        }
        return std::move(sounds_);
    }

private:
    void define(const Section& keys, Sound& sound) {
        sound.volume = keys["volume"].number();
        sound.range = keys["range"].number();
        if (!keys.has_value() && !keys["file"].given()) {
            sound.synth = synth_of(keys);
            return;
        }
        const Section path = keys["file"].or_else(keys);
        read(path, path.existing_path(fmt::format("the sound \"{}\"", keys.name())), sound);
        for (const Section& key : keys.entries()) {
            if (key.name() != "file" && key.name() != "volume" && key.name() != "range" &&
                !is_built_in(key)) {
                problems_.warn(key.origin(), fmt::format("`{}` is for the synthesiser, and does "
                                                         "nothing to a file. Remove it.",
                                                         key.name()));
            }
        }
    }

    void read(const Section& key, const std::string& path, Sound& sound) {
        const Files& files = *key.source().files;
        const std::string bytes = files.read(path);
        lengths_ms_[&sound] = formats::sound_length(bytes, files.shown(path));
        sound.file = std::make_shared<std::string>(formats::tidied_sound(bytes, files.shown(path)));
    }

    /// The sound of this name, or else the file.
    Sound& sound_for(const Section& key, const std::string& name) {
        if (sounds_.all.contains(name)) {
            return sounds_.all.at(name);
        }
        if (name.find_first_of("./\\") == name.npos) {
            throw Error(
                key.origin(),
                fmt::format("no sound \"{}\" for {}.{} Name one of [sounds], or a WAV or Ogg file.",
                            name, key.path(), did_you_mean(name, keys_of(sounds_.all))));
        }
        const Setting file{key.name(), name, std::make_shared<Source>(Source{key.source().files}),
                           key.origin()};
        const std::string path = Section(key.key(), &file).existing_path(key.path());
        Sound& sound = sounds_.all[name];
        read(key, path, sound);
        return sound;
    }

    std::string music(const Section& key) {
        if (!key.text().empty()) {
            problems_.attempt([&] { sound_for(key, key.text()).is_music = true; });
        }
        return key.text();
    }

    void add_own_cues(const Section& keys, Sounds::Cues& cues) {
        for (const Section& cue : keys.entries()) {
            if (!cue.has_value() || is_built_in(cue)) {
                continue;
            }
            std::vector<std::string>& names = cues[cue.name()] = cue.texts();
            std::erase(names, "");
            for (const std::string& name : names) {
                problems_.attempt([&] {
                    if (lengths_ms_[&sound_for(cue, name)] > longest_ms) {
                        throw Error(
                            cue.origin(),
                            fmt::format(
                                "\"{}\" is longer than the {} minutes that an effect may be. "
                                "Shorten it, or play it as music.",
                                name, longest_ms / minute_ms));
                    }
                });
            }
        }
    }

    /// A built-in thing's cues serve for all of its kind, but give way to a game's cue for any
    /// thing.
    void add_default_cues() {
        const Section defaults = Section(game_keys(), &built_in_settings())["cues"];
        for (const Section& cue : defaults.entries()) {
            if (cue.has_value()) {
                sounds_.cues[cue.name()] = cue.texts();
            }
        }
        const auto take_after = [&](const std::string& thing, const std::string& built_in) {
            for (const Section& cue : defaults["things"][built_in].entries()) {
                if (const Section general = root_["cues"][cue.name()];
                    !general.given() || is_built_in(general)) {
                    sounds_.cues_of_things[thing][cue.name()] = cue.texts();
                }
            }
        };
        take_after(player, player);
        for (const auto& [name, thing] : game_.things) {
            take_after(name, dungeon::default_thing(thing.type.kind).name);
        }
    }

    void require_thing(const Section& thing) {
        if (thing.name() != player && !game_.things.contains(thing.name()) && !is_built_in(thing)) {
            std::vector<std::string> names = keys_of(game_.things);
            names.emplace_back(player);
            problems_.error(thing.origin(),
                            fmt::format("no thing \"{}\" for these cues.{}", thing.name(),
                                        suggest_or_list(thing.name(), names)));
        }
    }

    static constexpr const char* player = "player";

    const Section& root_;
    const Game& game_;
    Problems& problems_;
    Sounds sounds_;
    std::map<const Sound*, std::int64_t> lengths_ms_;
};

} // namespace

void load_sounds(const Section& root, Game& game, Problems& problems) {
    game.sounds = std::make_shared<Sounds>(SoundLoader(root, game, problems).load());
}

} // namespace curio::game
