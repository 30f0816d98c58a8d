#include "art/synth.hpp"

#include "base/random.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace curio::art {
namespace {

using Signal = std::vector<float>;

constexpr double full_turn = 2 * std::numbers::pi;
/// Slides and vibrato move on once in this many samples.
constexpr std::size_t block = 32;
/// One voice at full volume leaves room for others.
constexpr double headroom = 0.5;

std::size_t samples_in(std::int64_t ms) {
    return static_cast<std::size_t>(ms * sample_rate / 1000);
}

double ratio_of(double semitones) {
    return std::exp2(semitones / 12);
}

/// In equal musical steps from each value to the next.
double slide(const std::vector<double>& values, double progress) {
    const double place = progress * static_cast<double>(values.size() - 1);
    const auto from = static_cast<std::size_t>(place);
    const double to = values[std::min(from + 1, values.size() - 1)];
    return values[from] * std::pow(to / values[from], place - static_cast<double>(from));
}

/// Rounds off a jump of 2 at phase 0 over the samples either side, or it would alias.
double rounding(double phase, double step) {
    const double after = 1 - phase / step;
    const double before = 1 - (1 - phase) / step;
    return after > 0 ? -after * after : before > 0 ? before * before : 0;
}

double wave_at(Wave wave, double phase, double step) {
    switch (wave) {
    case Wave::square:
    case Wave::pulse: {
        const double duty = wave == Wave::square ? 0.5 : 0.2;
        const double fall = phase < duty ? phase - duty + 1 : phase - duty;
        return (phase < duty ? 2 : 0) - 2 * duty + rounding(phase, step) - rounding(fall, step);
    }
    case Wave::saw:
        return 2 * phase - 1 - rounding(phase, step);
    case Wave::triangle:
        return 1 - 4 * std::abs(phase - 0.5);
    case Wave::sine:
        return std::sin(full_turn * phase);
    case Wave::noise:
        break;
    }
    return 0;
}

std::int64_t length_ms(const Voice& voice, const Note& note, int step_ms) {
    return voice.attack_ms + voice.hold_ms + std::int64_t{note.held} * step_ms + voice.decay_ms;
}

Signal play_note(const Voice& voice, double transposed, std::size_t length, Random random) {
    // A slope of at least a millisecond at each end keeps it from clicking.
    const auto attack = static_cast<double>(samples_in(std::max(voice.attack_ms, 1)));
    const auto decay = static_cast<double>(samples_in(std::max(voice.decay_ms, 2)));
    const double noise_share = voice.wave == Wave::noise ? 1 : voice.noise;
    constexpr double noises_a_cycle = 32;
    double phase = 0;
    double step = 0;
    double noise_phase = 1;
    double noise = 0;
    double openness = 1;
    std::array<double, 2> filter{};
    Signal signal(length);
    for (std::size_t i = 0; i < length; ++i) {
        const auto at = static_cast<double>(i);
        if (i % block == 0) {
            const double progress = at / static_cast<double>(length);
            const double wobble = std::sin(full_turn * voice.vibrato_hz * at / sample_rate);
            const double hertz =
                slide(voice.pitch, progress) * transposed * ratio_of(voice.vibrato * wobble);
            step = std::min(hertz / sample_rate, 0.45);
            if (!voice.cutoff.empty()) {
                openness = 1 - std::exp(-full_turn * slide(voice.cutoff, progress) / sample_rate);
            }
        }
        if ((noise_phase += step * noises_a_cycle) >= 1) {
            noise_phase -= std::floor(noise_phase);
            noise = random.between(-1000, 1000) / 1000.0;
        }
        double value = std::lerp(wave_at(voice.wave, phase, step), noise, noise_share);
        phase += phase + step < 1 ? step : step - 1;
        for (double& pole : filter) {
            value = pole += openness * (value - pole);
        }
        const double left = std::min((static_cast<double>(length) - at) / decay, 1.0);
        signal[i] = static_cast<float>(value * std::min(at / attack, 1.0) * left * left *
                                       voice.volume * headroom);
    }
    return signal;
}

int steps_in(const Synth& synth) {
    int steps = 0;
    for (const Voice& voice : synth.voices) {
        steps = std::max(steps, voice.score.steps);
    }
    return steps;
}

/// Calls `play(note, start_ms)` for each.
template <typename Play>
void for_notes(const Synth& synth, const Voice& voice, Play play) {
    if (voice.score.steps == 0) {
        play(Note{}, voice.delay_ms);
        return;
    }
    for (int first = 0, steps = steps_in(synth); first < steps; first += voice.score.steps) {
        for (const Note& note : voice.score.notes) {
            if (first + note.step < steps) {
                play(note, std::int64_t{first + note.step} * synth.step_ms + voice.delay_ms);
            }
        }
    }
}

/// Leaves the quiet part of the range alone, and bends the rest to fit.
std::int16_t limited(float value) {
    constexpr float knee = 0.6F;
    const float excess = std::abs(value) - knee;
    const float bent =
        excess > 0 ? std::copysign(knee + (1 - knee) * std::tanh(excess / (1 - knee)), value)
                   : value;
    return static_cast<std::int16_t>(bent * INT16_MAX);
}

} // namespace

Cost cost_of(const Synth& synth) {
    Cost cost{.length_ms = std::int64_t{steps_in(synth)} * synth.step_ms};
    for (const Voice& voice : synth.voices) {
        for_notes(synth, voice, [&](const Note& note, std::int64_t start_ms) {
            const std::int64_t ms = length_ms(voice, note, synth.step_ms);
            cost.length_ms = std::max(cost.length_ms, start_ms + ms);
            cost.notes_ms += ms;
        });
    }
    constexpr double inaudible = 0.004;
    const double echoes =
        synth.echo > 0 ? std::ceil(std::log(inaudible) / std::log(synth.echo)) : 0;
    cost.length_ms += static_cast<std::int64_t>(echoes) * synth.echo_ms;
    return cost;
}

Samples synthesise(const Synth& synth, Take take) {
    constexpr std::array<double, most_takes> detunings{0, 1, -1, 0.5, -0.5};
    const double detuned =
        ratio_of(synth.vary * detunings.at(static_cast<std::size_t>(take.number)));
    Random random(static_cast<std::uint64_t>(take.number));
    // One to spare, since a note's start and its length are each rounded.
    Signal mix(samples_in(cost_of(synth).length_ms) + 1);
    for (const Voice& voice : synth.voices) {
        // A tune uses few different notes many times over.
        std::map<std::pair<std::optional<int>, int>, Signal> played;
        for_notes(synth, voice, [&](const Note& note, std::int64_t start_ms) {
            const auto [entry, is_new] = played.try_emplace({note.key, note.held});
            Signal& signal = entry->second;
            if (is_new) {
                const double transposed =
                    note.key ? 440 * ratio_of(*note.key - 69) / voice.pitch.front() : 1;
                signal = play_note(voice, transposed * detuned,
                                   samples_in(length_ms(voice, note, synth.step_ms)),
                                   Random(random.next()));
            }
            float* into = mix.data() + samples_in(start_ms);
            std::transform(signal.begin(), signal.end(), into, into, std::plus<>());
        });
    }
    const std::size_t lag = samples_in(synth.echo_ms);
    for (std::size_t i = lag; i < mix.size() && synth.echo > 0; ++i) {
        // Left to fade for ever, it would reach the tiny numbers that processors are slow with.
        mix[i] +=
            std::abs(mix[i - lag]) > 1e-6F ? static_cast<float>(synth.echo) * mix[i - lag] : 0;
    }
    if (const std::size_t loop = samples_in(std::int64_t{steps_in(synth)} * synth.step_ms);
        take.loops && loop > 0) {
        for (std::size_t i = loop; i < mix.size(); ++i) {
            mix[i % loop] += mix[i];
        }
        mix.resize(loop);
    }
    Samples samples(mix.size());
    std::transform(mix.begin(), mix.end(), samples.begin(), limited);
    return samples;
}

} // namespace curio::art
