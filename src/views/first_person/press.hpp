// Turns a tileset's art into stamps: one for every place in the view where it can appear.
#pragma once

#include "game/game.hpp"
#include "raster/stamp.hpp"

namespace curio::first_person {

/// One artwork's stamps, by frame, variant and place.
class StampSet {
public:
    StampSet() = default;
    /// The artwork, which times the frames, must outlive this.
    StampSet(std::size_t places, int variants, const raster::Artwork* artwork = nullptr)
        : places_(places), variant_mask_(variants - 1),
          animation_(artwork != nullptr && artwork->frames > 1 ? artwork : nullptr) {}

    /// Requires a number of variants that is a power of two; a set with one ignores `variant`.
    const raster::Stamp& at(std::size_t place, int variant, int frame = 0) const {
        return stamps_[static_cast<std::size_t>(frame * (variant_mask_ + 1) +
                                                (variant & variant_mask_)) *
                           places_ +
                       place];
    }
    std::span<const raster::Stamp> stamps() const { return stamps_; }
    bool empty() const { return stamps_.empty(); }
    /// Null if there is but one frame.
    const raster::Artwork* animation() const { return animation_; }

    /// Calls `make(place, variant)` for each stamp of the next frame.
    template <typename Make>
    void add_frame(Make make) {
        for (int variant = 0; variant <= variant_mask_; ++variant) {
            for (std::size_t place = 0; place < places_; ++place) {
                stamps_.push_back(make(place, variant));
            }
        }
    }

private:
    std::vector<raster::Stamp> stamps_;
    std::size_t places_ = 0;
    int variant_mask_ = 0;
    const raster::Artwork* animation_ = nullptr;
};

/// One cell's share of the patchwork.
struct Patch {
    raster::Offset cell;
    Rect bounds;
};

/// The places in the view.
struct Layout {
    /// The cells where walls and things can show: near to far, and from the middle outwards.
    std::vector<raster::Offset> slots;
    /// Round all the stamps made so far: for each slot, and for each row with those beyond it.
    std::vector<Rect> slot_bounds;
    std::vector<Rect> row_bounds;
    /// Near to far. A set of ground has a place for each patch, then one for its backdrop: all of a
    /// ceiling, or the floor from `far` cells ahead on, where its patches are many and small.
    std::vector<Patch> floors;
    std::vector<Patch> ceilings;
    static constexpr int far = 3;

    /// A set of faces has two places a slot, and so has a set of sprites.
    static std::size_t front(std::size_t slot) { return 2 * slot; }
    static std::size_t side(std::size_t slot) { return 2 * slot + 1; }
    /// What lies within the sprite's own cell, and what sticks out to either side of it.
    static std::size_t body(std::size_t slot) { return 2 * slot; }
    static std::size_t wings(std::size_t slot) { return 2 * slot + 1; }
};

class Press {
public:
    /// The tileset must outlive this.
    Press(const game::Tileset& tileset, const art::Palette& palette, const raster::Fog& fog,
          int pitch);

    const Layout& layout() const { return layout_; }
    const raster::Canvas& canvas() const { return canvas_; }
    const raster::Fog& fog() const { return fog_; }

    /// The variants are main and alt.
    StampSet faces(const raster::Artwork& artwork, raster::Use use);
    /// A wall with a door's opening cut out of it.
    StampSet doorway(const raster::Artwork& wall, const raster::Artwork& door);
    StampSet ground(const raster::Artwork& artwork, raster::Use use);
    /// For each patch of ceiling past the last wall, a block of fog from there to the floor.
    StampSet gloom();
    /// The variants are the four facings.
    StampSet sky(const art::Image& panorama);
    /// The variants are the sprite's sides.
    StampSet sprite(const game::Sprite& sprite);

private:
    void note_bounds(std::size_t slot, Rect rect);
    raster::Stamp face_stamp(const raster::Pieces& pieces, const raster::Pieces* opening,
                             std::size_t place, bool alt, bool fogged);
    const raster::Pieces& wall_pieces(const raster::Artwork& wall, int frame);
    template <typename IndexAt>
    raster::Stamp patch_stamp(raster::Use use, std::size_t place, IndexAt index_at) const;
    const std::vector<Patch>& patches(raster::Use use) const;

    const game::Tileset* tileset_;
    raster::Fog fog_;
    raster::Canvas canvas_;
    raster::Patchwork patchwork_;
    Layout layout_;
    art::NearestColor nearest_;
    raster::FogTables fog_tables_;
    raster::FogTables shade_tables_;
    std::map<std::pair<const raster::Artwork*, int>, raster::Pieces> walls_;
};

} // namespace curio::first_person
