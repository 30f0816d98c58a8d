// Palettes of up to 256 colours: finding the nearest entry, and making one from art.
#pragma once

#include "art/image.hpp"

#include <array>
#include <vector>

namespace curio::art {

using Palette = std::vector<Color>;
inline constexpr std::size_t palette_limit = 256;

/// Finds a palette's nearest entry to a colour, and remembers recent answers.
class NearestColor {
public:
    /// Requires a palette that is not empty.
    explicit NearestColor(const Palette& palette);

    std::uint8_t operator()(Color color) {
        const std::uint32_t key = color.packed() + 1;
        Answer& answer = answers_[(key * 0x9e3779b1U) >> (32 - remembered_bits)];
        if (answer.key != key) {
            answer = {key, search(color)};
        }
        return answer.index;
    }

private:
    struct Answer {
        std::uint32_t key = 0;
        std::uint8_t index = 0;
    };
    static constexpr int remembered_bits = 13;

    std::uint8_t search(Color color) const;

    /// One array a channel, so that the search compiles to vector instructions.
    std::array<std::vector<float>, 3> channels_;
    std::vector<Answer> answers_;
};

/// A colour, and how much it matters.
struct Swatch {
    Color color;
    double weight = 0;
};

/// Each visible colour once, opaque, weighted by its share of the visible pixels. Stops, with
/// more than `most` swatches, as soon as there are that many.
std::vector<Swatch> swatches_of(const Image& image, std::size_t most = SIZE_MAX);

/// `kept` as it is, then as many new colours as fit and best stand for `wanted`.
Palette filled_palette(Palette kept, const std::vector<Swatch>& wanted);

} // namespace curio::art
