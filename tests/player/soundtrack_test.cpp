// The mixer's real output is recorded through SDL's "disk" device.
#include "player/soundtrack.hpp"

#include "base/disk.hpp"
#include "formats/sound_files.hpp"
#include "game/sounds.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "support/scene.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace curio::test {
namespace {

using Signal = std::vector<double>;

double energy(std::span<const double> signal) {
    return std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0);
}

/// One bin of a Fourier transform, as an amplitude.
double tone_in(std::span<const double> signal, double hertz) {
    std::complex<double> sum;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        sum += signal[i] * std::polar(1.0, 2 * std::numbers::pi * hertz * double(i) / 44100);
    }
    return 2 * std::abs(sum) / double(signal.size());
}

Signal signal_of(std::string_view bytes, std::size_t first, std::size_t stride) {
    Signal signal;
    for (std::size_t at = first; at + 1 < bytes.size(); at += stride) {
        signal.push_back(std::int16_t(std::uint8_t(bytes[at]) | bytes[at + 1] << 8) / 32768.0);
    }
    return signal;
}

Signal signal_of(const game::Game& game, const std::string& sound) {
    return signal_of(*game.sounds->all.at(sound).recording(), 44, 2);
}

/// How alike a sound and the best-fitting stretch of a recording are, from 0 to 1. The mixer starts
/// a sound only at the start of a buffer.
double likeness(const Signal& sound, const Signal& recording) {
    double best = 0;
    for (std::size_t at = 0; at + sound.size() <= recording.size(); at += 1024) {
        const auto stretch = std::span(recording).subspan(at, sound.size());
        best = std::max(best, std::inner_product(sound.begin(), sound.end(), stretch.begin(), 0.0) /
                                  std::sqrt(energy(sound) * energy(stretch) + 1e-9));
    }
    return best;
}

struct Recorded {
    Signal left;
    Signal right;
};

class Studio {
public:
    Studio(const std::vector<std::string>& rows, const Setup& setup, const char* driver = "disk")
        : scene(rows, setup), preferences(scene.game->preferences) {
        setenv("SDL_AUDIODRIVER", driver, 1);
        setenv("SDL_DISKAUDIOFILE", (scratch_ / "mix.raw").c_str(), 1);
        setenv("SDL_DISKAUDIODELAY", "2", 1);
        soundtrack.emplace(*scene.game, preferences,
                           [](const Problem& warning) { ADD_FAILURE() << warning.text(); });
    }

    Scene scene;
    game::Preferences preferences;
    std::optional<player::Soundtrack> soundtrack;

    Studio& play(const std::string& words, Facing right = Facing::east) {
        soundtrack->hear(scene.play(words).session, step(right));
        soundtrack->follow(&scene.session, clock_ms_);
        soundtrack->follow(&scene.session, clock_ms_ += 1000);
        return *this;
    }

    /// Until the effects are over, and at least two seconds have been mixed.
    Recorded record() {
        const std::string file = scratch_ / "mix.raw";
        if (!std::filesystem::exists(file)) {
            return {};
        }
        for (const auto enough = std::filesystem::file_size(file) + 2 * 4 * 44100;
             Mix_Playing(-1) > 0 || std::filesystem::file_size(file) < enough;) {
            SDL_Delay(5);
        }
        soundtrack.reset();
        const std::string bytes = read_file(file);
        return {signal_of(bytes, 0, 4), signal_of(bytes, 2, 4)};
    }

private:
    Scratch scratch_;
    std::int64_t clock_ms_ = 0;
};

std::string sample_ogg() {
    return read_file(source_path("tests/samples/sound/tone-660.ogg"));
}

TEST(Soundtrack, AnExplosionIsHeardOnItsOwnSide) {
    const std::vector<std::string> map{"#0...@...0#"};
    struct Row {
        const char* words;
        Facing right;
        bool on_the_right;
    };
    for (const Row& row :
         {Row{"turn-right fire", Facing::east, true}, Row{"turn-left fire", Facing::east, false},
          Row{"turn-right fire", Facing::west, false}}) {
        Studio studio(map, {});
        const Recorded mix = studio.play(row.words, row.right).record();
        const Signal explosion = signal_of(*studio.scene.game, "explosion");
        const Signal& near = row.on_the_right ? mix.right : mix.left;
        const Signal& far = row.on_the_right ? mix.left : mix.right;
        EXPECT_GT(likeness(explosion, near), 0.85) << row.words;
        EXPECT_GT(energy(near), 5 * energy(far)) << row.words;
    }
    Studio no_barrel({"#@....#"}, {});
    const Recorded mix = no_barrel.play("turn-right fire").record();
    EXPECT_GT(energy(mix.right), 1);
    EXPECT_LT(likeness(signal_of(*no_barrel.scene.game, "explosion"), mix.right), 0.2);
}

TEST(Soundtrack, AFileFadesWithDistanceAndWithTheVolume) {
    const auto heard = [](std::size_t distance, int volume) {
        Studio studio({"@" + std::string(distance - 1, '.') + "0"},
                      {.rules = "default_cues = false\ncues.things.barrel.exploded = 'boom'\n"
                                "sounds.boom = { file = 'boom.ogg', range = 9 }",
                       .files = {{"boom.ogg", sample_ogg()}}});
        studio.preferences.effects_volume = volume;
        const Recorded mix = studio.play("turn-right fire", Facing::south).record();
        EXPECT_EQ(mix.left, mix.right);
        return std::sqrt(energy(mix.left));
    };
    const double full = heard(1, 100);
    EXPECT_GT(full, 10);
    EXPECT_NEAR(heard(5, 100) / full, 0.25, 0.02);
    EXPECT_NEAR(heard(1, 50) / full, 0.25, 0.02);
    EXPECT_EQ(heard(9, 100), 0);
    EXPECT_EQ(heard(1, 0), 0);
}

TEST(Soundtrack, MusicLoopsAndFollowsTheGame) {
    const test::Setup setup{
        .rules = "default_cues = false\nlevels.here.music = 'a.ogg'\nmusic.won = 'hum'\n"
                 "sounds.hum = { wave = 'sine', notes = 'A4 - -', hold_ms = 150, decay_ms = 0 }",
        .files = {{"a.ogg", sample_ogg()}}};
    for (const auto& [words, hertz, other] : {std::tuple{"wait", 660, 440}, {"east", 440, 660}}) {
        const Recorded mix = Studio({"@>"}, setup).play("wait").play(words).record();
        const auto end = std::span(mix.left).last(4410);
        EXPECT_GT(tone_in(end, hertz), 0.03) << words;
        EXPECT_LT(tone_in(end, other), 0.005) << words;
    }
}

struct WavKind {
    int coding = 1;
    int bits = 16;
    int channels = 1;
    int rate = 44100;
    bool extensible = false;
    bool from_a_pipe = false;
};

/// Half a second at 660 Hz, with a chunk of an odd size before it.
std::string wav_of(const WavKind& kind) {
    const auto bytes = [](std::int64_t number, int size) {
        std::string text;
        for (int i = 0; i < size; ++i) {
            text += char(number >> (8 * i));
        }
        return text;
    };
    const int size = kind.bits / 8;
    std::string data;
    for (int i = 0; i < kind.rate / 2 * kind.channels; ++i) {
        const int frame = i / kind.channels;
        const double value = 0.5 * std::sin(2 * std::numbers::pi * 660 * frame / kind.rate);
        data += bytes(kind.coding == 3
                          ? std::bit_cast<std::int32_t>(float(value))
                          : std::llround(std::ldexp(value, kind.bits - 1)) + (size == 1 ? 128 : 0),
                      size);
    }
    std::string format = bytes(kind.extensible ? 0xfffe : kind.coding, 2) +
                         bytes(kind.channels, 2) + bytes(kind.rate, 4) +
                         bytes(kind.rate * kind.channels * size, 4) +
                         bytes(kind.channels * size, 2) + bytes(kind.bits, 2);
    if (kind.extensible) {
        format += bytes(22, 2) + bytes(kind.bits, 2) + bytes(3, 4) + bytes(kind.coding, 4) +
                  bytes(0x100000, 4) + bytes(0x719b3800aa000080, 8);
    }
    const std::string chunks = "WAVEfmt " + bytes(std::ssize(format), 4) + format + "note" +
                               bytes(3, 4) + "odd " + "data" +
                               bytes(kind.from_a_pipe ? -1 : std::ssize(data), 4) + data;
    return "RIFF" + bytes(kind.from_a_pipe ? -1 : std::ssize(chunks), 4) + chunks;
}

TEST(Soundtrack, EveryKindOfWavThatLoadsPlaysAsAnEffectAndAsMusic) {
    const WavKind kinds[] = {{1, 8, 1, 11025},     {1, 24, 2, 48000},       {1, 32},
                             {3, 32, 2},           {1, 24, 2, 96000, true}, {3, 32, 2, 48000, true},
                             {.from_a_pipe = true}};
    for (const WavKind& kind : kinds) {
        for (const std::string use : {"cues.turned", "music.level"}) {
            const test::Setup setup{.rules = use + " = 'a.wav'",
                                    .files = {{"a.wav", wav_of(kind)}}};
            const Signal mix = Studio({"@"}, setup).play("turn-left").record().right;
            const auto first =
                std::find_if(mix.begin(), mix.end(), [](double value) { return value != 0; });
            // Music is judged after it has looped.
            const std::ptrdiff_t start = use == "music.level" ? 33000 : 4000;
            ASSERT_GT(mix.end() - first, start + 4410) << use << &kind - kinds;
            EXPECT_NEAR(tone_in({first + start, 4410}, 660), use == "music.level" ? 0.157 : 0.32,
                        0.02)
                << use << &kind - kinds;
        }
    }
}

TEST(Soundtrack, ClosesTheDeviceInSilenceAndOpensItAgain) {
    Studio studio({"@..."}, {}, "dummy");
    for (std::int64_t clock_ms : {100'000, 200'000}) {
        EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
        studio.soundtrack->cue(player::Cue::accept);
        const std::optional<int> wake_ms = studio.soundtrack->follow(nullptr, clock_ms);
        EXPECT_NE(SDL_WasInit(SDL_INIT_AUDIO), 0U);
        EXPECT_EQ(studio.soundtrack->follow(nullptr, clock_ms + wake_ms.value_or(0)), std::nullopt);
    }
}

TEST(Soundtrack, WithNoDeviceItIsSilentAndNeverWakes) {
    Studio studio({"@..0"}, {.rules = "music.level = 'fanfare'"}, "no-such-device");
    studio.soundtrack->hear(studio.scene.play("turn-right fire").session, {1, 0});
    EXPECT_EQ(studio.soundtrack->follow(&studio.scene.session, 0), std::nullopt);
}

TEST(Synthesiser, PlaysThePitchesSlidesAndEnvelopesAskedFor) {
    const auto game = game_of({"@"}, {.rules = R"(
        music.title = "tune"
        [sounds]
        explosion = { wave = "square", pitch = 500, attack_ms = 100, hold_ms = 200, decay_ms = 100 }
        slide = { wave = "sine", pitch = [200, 800], hold_ms = 2000, decay_ms = 0 }
        [sounds.tune]
        step_ms = 200
        voices.high = { wave = "sine", decay_ms = 100, notes = "C4 . | Bb4+f#5 -" }
        voices.low = { wave = "sine", pitch = 100, hold_ms = 200, decay_ms = 0, notes = ". x" }
    )"});
    const auto part = [&](const char* name, std::size_t from_ms, std::size_t ms) {
        const Signal all = signal_of(*game, name);
        const auto span = std::span(all).subspan(from_ms * 441 / 10, ms * 441 / 10);
        return Signal(span.begin(), span.end());
    };
    // A square wave has only odd harmonics, each of 4 / (pi n). Nothing of the built-in one is
    // left.
    EXPECT_NEAR(double(signal_of(*game, "explosion").size()), 0.4 * 44100, 2);
    for (int harmonic = 1; harmonic <= 5; ++harmonic) {
        EXPECT_NEAR(tone_in(part("explosion", 100, 200), 500 * harmonic),
                    harmonic % 2 * 0.5 * 4 / std::numbers::pi / harmonic, 0.005);
    }
    EXPECT_NEAR(energy(part("explosion", 0, 100)) / energy(part("explosion", 100, 100)), 1 / 3.0,
                0.01);
    EXPECT_GT(tone_in(part("slide", 975, 50), 400), 0.45);

    EXPECT_EQ(signal_of(*game, "tune").size(), 4 * 8820U);
    EXPECT_GT(tone_in(part("tune", 0, 50), 261.63), 0.4);
    EXPECT_GT(tone_in(part("tune", 400, 200), 466.16), 0.4);
    EXPECT_GT(tone_in(part("tune", 400, 200), 739.99), 0.4);
    EXPECT_LT(tone_in(part("tune", 400, 200), 100), 0.01);
    EXPECT_GT(tone_in(part("tune", 700, 100), 100), 0.4);
}

TEST(Cues, EveryEventHasAKeyAndTheGamesCuesComeFirst) {
    std::string every = "[cues]\n";
    for (std::string_view name : rules::happening_names) {
        every += std::string(name) + " = 'tick'\n";
    }
    EXPECT_EQ(game_of({"@"}, {.rules = every})->sounds->cued("hit", "player")[0], "tick");

    const auto game = game_of({"@"}, {.rules = "things.gem.kind = 'treasure'\ncues.stepped = []\n"
                                               "cues.things.monster.died = ['tick', 'buzz']"});
    EXPECT_EQ(game->sounds->cued("picked-up", "gem")[0], "coins");
    EXPECT_EQ(game->sounds->cued("died", "monster").size(), 2U);
    EXPECT_EQ(game->sounds->cued("died", "gem")[0], "death");
    EXPECT_TRUE(game->sounds->cued("stepped", "player").empty());
    for (const auto& sound : game->sounds->all) {
        EXPECT_GT(energy(signal_of(*game, sound.first)), 1) << sound.first;
    }
}

TEST(Cues, BadInputIsRefusedAtLoad) {
    const std::string wav = formats::write_wav(art::Samples(1000));
    std::string compressed = wav;
    compressed[20] = 2;
    const std::map<std::string, std::string> files{{"ok.wav", wav},
                                                   {"cut.wav", wav.substr(0, 500)},
                                                   {"adpcm.wav", compressed},
                                                   {"mute.wav", formats::write_wav({})},
                                                   {"cut.ogg", sample_ogg().substr(0, 200)},
                                                   {"song.ogg", "ID3 and so on"}};
    const std::pair<const char*, const char*> table[] = {
        {"cues.hit = 'ok.wav'", "no error"},
        {"cues.hit = 'ko.wav'",
         "rules.toml:1:12: no file \"ko.wav\" for cues.hit. Did you mean \"ok.wav\"?"},
        {"cues.hit = 'explsion'", "Did you mean \"explosion\"?"},
        {"cues.exploed = 'tick'", "Did you mean \"cues.exploded\"?"},
        {"cues.things.monstr.hit = 'tick'", "Did you mean \"monster\"?"},
        {"sounds.a = 'cut.wav'", "cut.wav: this WAV file is damaged or cut short."},
        {"sounds.a.file = 'adpcm.wav'", "adpcm.wav: this WAV file is compressed"},
        {"music.won = 'mute.wav'", "there is no sound in this file."},
        {"music.title = 'cut.ogg'", "cut.ogg: this Ogg file is damaged"},
        {"levels.here.music = 'song.ogg'", "song.ogg: this is an MP3 file."},
        {"sounds.a.notes = '| C4 D4 | E4 H4 |'", "rules.toml:1:18: \"H4\" in bar 2 is no note."},
        {"sounds.a = { echo = 0.9, echo_ms = 2000, step_ms = 10000, notes = 'x . . . . . . . . . "
         ". . . . . . . . . . .' }",
         "sounds.a is too much to synthesise."}};
    for (const auto& row : table) {
        EXPECT_TRUE(says(error_from([&] { game_of({"@"}, {.rules = row.first, .files = files}); }),
                         row.second));
    }
}

TEST(Pacing, AShotFliesThenEachBarrelGoesOffInTurn) {
    Scene scene({"@...00"});
    const std::vector<rules::Event> events = scene.play("turn-right fire").session.events();
    const std::vector<rules::Paced> paced = rules::Pacing(true).pace(events);
    std::map<rules::Happening, std::vector<int>> delays;
    for (std::size_t i = 0; i < events.size(); ++i) {
        delays[events[i].what].push_back(paced[i].delay_ms);
    }
    const int lands_ms = delays[rules::Happening::landed].at(0);
    EXPECT_EQ(delays[rules::Happening::fired], std::vector{0});
    EXPECT_GT(lands_ms, 100);
    EXPECT_EQ(delays[rules::Happening::exploded], (std::vector{lands_ms, lands_ms + 110}));
}

} // namespace
} // namespace curio::test
