#include "art/palette.hpp"

#include <cmath>
#include <map>
#include <unordered_map>

namespace curio::art {
namespace {

/// A weighted mean of colours.
struct Blend {
    double r = 0;
    double g = 0;
    double b = 0;
    double weight = 0;

    void add(const Swatch& swatch) {
        r += swatch.color.r * swatch.weight;
        g += swatch.color.g * swatch.weight;
        b += swatch.color.b * swatch.weight;
        weight += swatch.weight;
    }

    Color mean() const {
        const auto channel = [&](double sum) {
            return static_cast<std::uint8_t>(std::lround(sum / weight));
        };
        return {channel(r), channel(g), channel(b), 255};
    }
};

/// Merges colours that the eye can't tell apart, which bounds the work for any photograph.
std::vector<Swatch> merged(const std::vector<Swatch>& swatches) {
    std::map<std::uint32_t, Blend> bins;
    const std::uint32_t mask = swatches.size() > 50000 ? 0xf8f8f8 : 0xfcfcfc;
    for (const Swatch& swatch : swatches) {
        if (swatch.weight > 0) {
            bins[swatch.color.packed() & mask].add(swatch);
        }
    }
    std::vector<Swatch> result;
    result.reserve(bins.size());
    for (const auto& bin : bins) {
        result.push_back({bin.second.mean(), bin.second.weight});
    }
    return result;
}

/// Adds the worst-served colour, again and again, until the palette is full or serves them all.
void add_worst_served(Palette& palette, const std::vector<Swatch>& wanted) {
    std::vector<int> errors(wanted.size(), 1 << 24);
    std::size_t counted = 0;
    while (palette.size() < palette_limit) {
        for (; counted < palette.size(); ++counted) {
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                errors[i] = std::min(errors[i], difference(wanted[i].color, palette[counted]));
            }
        }
        double worst = 0;
        Color chosen;
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            if (errors[i] * wanted[i].weight > worst) {
                worst = errors[i] * wanted[i].weight;
                chosen = wanted[i].color;
            }
        }
        if (worst == 0) {
            return;
        }
        palette.push_back(chosen);
    }
}

/// One round of k-means: each entry from `first_free` on moves to the mean of what it serves.
void settle(Palette& palette, std::size_t first_free, const std::vector<Swatch>& wanted) {
    NearestColor nearest(palette);
    std::vector<Blend> served(palette.size());
    for (const Swatch& swatch : wanted) {
        served[nearest(swatch.color)].add(swatch);
    }
    for (std::size_t i = first_free; i < palette.size(); ++i) {
        if (served[i].weight > 0) {
            palette[i] = served[i].mean();
        }
    }
}

} // namespace

NearestColor::NearestColor(const Palette& palette) : answers_(std::size_t{1} << remembered_bits) {
    for (Color color : palette) {
        channels_[0].push_back(color.r);
        channels_[1].push_back(color.g);
        channels_[2].push_back(color.b);
    }
}

std::uint8_t NearestColor::search(Color color) const {
    // The index rides in the low byte, so the least value names the first of the nearest.
    int best = INT32_MAX;
    const int count = static_cast<int>(channels_[0].size());
    for (int i = 0; i < count; ++i) {
        const auto entry = static_cast<std::size_t>(i);
        const float distance = weighted_square(channels_[0][entry] - static_cast<float>(color.r),
                                               channels_[1][entry] - static_cast<float>(color.g),
                                               channels_[2][entry] - static_cast<float>(color.b));
        best = std::min(best, static_cast<int>(distance) << 8 | i);
    }
    return static_cast<std::uint8_t>(best);
}

std::vector<Swatch> swatches_of(const Image& image, std::size_t most) {
    std::vector<Swatch> swatches;
    std::unordered_map<std::uint32_t, std::size_t> places;
    double pixels = 0;
    for (Color color : image.values()) {
        if (!color.visible()) {
            continue;
        }
        const auto [place, added] = places.try_emplace(color.packed(), swatches.size());
        if (added) {
            swatches.push_back({Color::rgb(color.packed())});
        }
        ++swatches[place->second].weight;
        ++pixels;
        if (swatches.size() > most) {
            break;
        }
    }
    for (Swatch& swatch : swatches) {
        swatch.weight /= pixels;
    }
    return swatches;
}

Palette filled_palette(Palette kept, const std::vector<Swatch>& wanted) {
    const std::size_t first_free = kept.size();
    const std::vector<Swatch> fewer = merged(wanted);
    add_worst_served(kept, fewer);
    for (int round = 0; round < 4 && kept.size() > first_free; ++round) {
        settle(kept, first_free, fewer);
    }
    return kept;
}

} // namespace curio::art
