#include "art/score.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace curio::art {
namespace {

std::optional<int> key_named(std::string_view typed) {
    constexpr std::string_view scale = "c d ef g a b";
    const std::string name = lower_case(typed);
    if (name.size() < 2 || scale.find(name[0]) == scale.npos || name.back() < '0' ||
        name.back() > '8') {
        return std::nullopt;
    }
    const int natural = static_cast<int>(scale.find(name[0])) + 12 * (name.back() - '0' + 1);
    const std::string sign = name.substr(1, name.size() - 2);
    if (sign == "#" || sign == "♯") {
        return natural + 1;
    }
    if (sign == "b" || sign == "♭") {
        return natural - 1;
    }
    return sign.empty() ? std::optional(natural) : std::nullopt;
}

} // namespace

Score parse_score(std::string_view text) {
    Score score;
    std::size_t sounding_from = 0;
    int bar = 0;
    for (std::string_view between_lines : split(text, '|')) {
        const std::vector<std::string_view> steps = words(between_lines);
        bar += steps.empty() ? 0 : 1;
        for (std::string_view word : steps) {
            sounding_from = word == "-" ? sounding_from : score.notes.size();
            for (std::size_t i = sounding_from; i < score.notes.size(); ++i) {
                ++score.notes[i].held;
            }
            const std::vector<std::string_view> chord = split(word, '+');
            for (std::size_t i = 0; i < chord.size() && word != "-" && word != "."; ++i) {
                constexpr std::size_t fingers = 10;
                const std::optional<int> key = key_named(chord[i]);
                if ((!key && lower_case(word) != "x") || i == fingers) {
                    throw Error(fmt::format(
                        "\"{}\" in bar {} is no note. Write a letter, perhaps # or b, and an "
                        "octave "
                        "from 0 to 8, as in C4, F#3 or the chord C4+E4; or \"x\" for a beat, \"-\" "
                        "to hold and \".\" to rest, with spaces between.",
                        word, bar));
                }
                score.notes.push_back({score.steps, 0, key});
            }
            ++score.steps;
        }
    }
    if (score.steps == 0) {
        throw Error("there are no notes here. Write some, such as \"C4 E4 G4 -\".");
    }
    return score;
}

} // namespace curio::art
