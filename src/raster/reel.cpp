#include "raster/reel.hpp"

#include "base/limits.hpp"

#include <numeric>

namespace curio::raster {
namespace {

/// How many times the longest loop may be played, to let the others come round with it.
constexpr std::int64_t most_rounds = 4;

Artwork artwork_of(const Reel& reel, int frame_ms) {
    return {
        .texture = reel.strip, .frames = reel.frames, .frame_ms = frame_ms, .beats = reel.beats};
}

std::int64_t shared_loop_ms(const std::vector<Artwork>& loops) {
    std::int64_t longest = 1;
    std::vector<std::int64_t> lengths;
    for (const Artwork& loop : loops) {
        if (loop.frames > 1) {
            lengths.push_back(loop.beats.empty() ? loop.frames * loop.frame_ms : 0);
            for (Beat beat : loop.beats) {
                lengths.back() += beat.ms;
            }
            longest = std::max(longest, lengths.back());
        }
    }
    std::int64_t shared = longest;
    for (std::int64_t length : lengths) {
        shared = std::lcm(shared, length);
        if (shared > most_rounds * longest) {
            return longest;
        }
    }
    return shared;
}

} // namespace

SharedImage Reel::first_frame() const {
    return frames == 1 ? strip : std::make_shared<art::Image>(artwork_of(*this, 1).frame(0));
}

Reel Reel::mirrored() const {
    const int width = strip->width() / frames;
    art::Image image = make_grid(strip->size(), [&](Point p) {
        return (*strip)[{p.x / width * width + width - 1 - p.x % width, p.y}];
    });
    return {std::make_shared<art::Image>(std::move(image)), frames, beats};
}

Reel reel_of(std::vector<art::Image> frames, std::vector<Beat> beats) {
    if (frames.size() == 1) {
        return {std::make_shared<art::Image>(std::move(frames.front()))};
    }
    const auto count = static_cast<int>(frames.size());
    const auto [width, height] = frames.front().size();
    art::Image strip({width * count, height});
    for (int index = 0; index < count; ++index) {
        paste(strip, frames[static_cast<std::size_t>(index)], {index * width, 0});
    }
    return {std::make_shared<art::Image>(std::move(strip)), count, std::move(beats)};
}

void bring_into_step(std::span<Reel> reels, int frame_ms, const Origin& origin) {
    if (std::all_of(reels.begin(), reels.end(), [&](const Reel& reel) {
            return reel.frames == reels.front().frames && reel.beats == reels.front().beats;
        })) {
        return;
    }
    std::vector<Artwork> loops;
    loops.reserve(reels.size());
    for (const Reel& reel : reels) {
        loops.push_back(artwork_of(reel, frame_ms));
    }
    // Each new frame is one frame of every reel.
    std::map<std::vector<int>, int> frame_of;
    std::vector<Beat> beats;
    for (std::int64_t now = 0, end = shared_loop_ms(loops); now < end; now += beats.back().ms) {
        std::vector<int> shown;
        auto ms = static_cast<int>(end - now);
        for (const Artwork& loop : loops) {
            const Beat beat = loop.beat_at(now);
            shown.push_back(beat.frame);
            ms = loop.frames > 1 ? std::min(ms, beat.ms) : ms;
        }
        beats.push_back(
            {frame_of.try_emplace(shown, static_cast<int>(frame_of.size())).first->second, ms});
    }
    for (std::size_t i = 0; i < reels.size(); ++i) {
        const std::size_t pixels =
            loops[i].texture->size().area() / static_cast<std::size_t>(loops[i].frames);
        if (pixels * frame_of.size() > Size{limits::image_side, limits::image_side}.area()) {
            throw Error(origin,
                        "these pictures are too large to play at different paces. Give them the "
                        "same number of frames, and the same durations.");
        }
        std::vector<art::Image> frames(frame_of.size());
        for (const auto& [shown, index] : frame_of) {
            frames[static_cast<std::size_t>(index)] = loops[i].frame(shown[i]);
        }
        reels[i] = reel_of(std::move(frames), beats);
    }
}

} // namespace curio::raster
