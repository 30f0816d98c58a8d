// An animation as a view wants it: its frames side by side in one image.
#pragma once

#include "base/problems.hpp"
#include "raster/artwork.hpp"

namespace curio::raster {

struct Reel {
    SharedImage strip;
    int frames = 1;
    /// Empty if the frames simply take turns.
    std::vector<Beat> beats;

    /// The strip itself, if there is but one frame.
    SharedImage first_frame() const;
    /// Each frame flipped left to right.
    Reel mirrored() const;
};

/// Requires at least one frame, and all of one size.
Reel reel_of(std::vector<art::Image> frames, std::vector<Beat> beats);

/// Gives reels the same frames and beats, so that one clock serves all the sides of a sprite, with
/// each still playing as it did. Loops that would take too long to come round together all start
/// again with the longest. `frame_ms` is for a reel with no beats. Throws an Error, at `origin`,
/// if the result would be too large.
void bring_into_step(std::span<Reel> reels, int frame_ms, const Origin& origin);

} // namespace curio::raster
