// The art for one wall, ground, decal or door, as the artist supplied it, and the rules that turn
// it into a full set of pieces.
#pragma once

#include "raster/bake.hpp"

#include <memory>
#include <set>

namespace curio::raster {

using SharedImage = std::shared_ptr<const art::Image>;

enum class Use : std::uint8_t { wall, floor, ceiling, decal, sprite };

/// One frame of an animation, and for how many milliseconds it shows.
struct Beat {
    int frame = 0;
    int ms = 0;

    friend bool operator==(Beat, Beat) = default;
};

/// The beat that a loop has reached, with the time that is left of it. Requires some beats.
Beat beat_at(std::span<const Beat> beats, std::int64_t clock_ms);

struct Artwork {
    /// The file or folder, for messages.
    std::string name;
    /// Flat. The frames of an animation lie side by side.
    SharedImage texture;
    SharedImage alt_texture;
    /// How alts are made. If not declared, a texture is flipped left to right and drawn pieces
    /// are left alone.
    std::optional<Flip> alt_flip;
    /// No alts at all.
    bool steady = false;
    /// What the artist drew or repainted. These win over anything baked.
    Pieces drawn;
    /// Pieces that the artist has files for, and has left as they were baked.
    std::set<PieceId> untouched;
    Area area;
    Filter filter = Filter::average;
    int frames = 1;
    int frame_ms = 150;
    /// The file's own order and timing, if it has any. These take the place of `frame_ms`.
    std::vector<Beat> beats;
    /// False for a flame, or for art with its own lighting.
    bool fogged = true;

    bool empty() const { return !texture && drawn.empty(); }
    /// Requires a texture.
    art::Image frame(int index) const;
    /// The frame to show, and the time until the next.
    Beat beat_at(std::int64_t clock_ms) const;
};

/// The pieces that a use needs, without alts. A wall's right hand is left out where it is only
/// the mirror image of the left; a decal's never is, as its lettering must not be reversed.
std::vector<PieceId> pieces_needed(const Perspective& perspective, Use use, Area area = {});

/// Every piece that can be seen, for both hands. An alt is left out where it is the main piece.
/// A wall with no texture gets any piece that it lacks baked from one of its fronts.
Pieces complete_pieces(const Artwork& artwork, const Perspective& perspective, Use use,
                       int frame = 0);

/// The hole that a door makes in a wall: all of its picture, with the gaps between its bars.
Pieces opening_of(const Artwork& door, const Perspective& perspective);

} // namespace curio::raster
