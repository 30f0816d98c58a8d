// The painter's algorithm. It is told of stamps from near to far, drops those that nearer ones
// hide completely, and paints the rest from far to near.
#pragma once

#include "raster/stamp.hpp"

namespace curio::raster {

class Painter {
public:
    Painter() = default;
    /// Allocates nothing more, for up to `most_stamps` a frame. Without `shortcuts` the same
    /// picture is painted the long way, every piece of it, for tests and benchmarks to compare
    /// with.
    Painter(const Canvas& canvas, std::size_t most_stamps, bool shortcuts = true);

    bool takes_shortcuts() const { return shortcuts_; }
    void begin();
    /// The stamp lies behind all added since begin(), and must live until paint(). Returns whether
    /// any of it can show.
    bool add_behind(const Stamp& stamp) { return !stamp.empty() && add_if_shown(stamp); }
    /// The same, for one that is sure to show and hides nothing that is still to come.
    void add_backdrop(const Stamp& stamp) { stamps_.push_back(&stamp); }
    /// The rows of `rect`, between the columns at either edge that wholly hide them. Within a
    /// frame, no call may ask for rows that the one before did not. The long way hides nothing.
    Rect window(Rect rect);
    /// `corner` is the viewport's top left pixel.
    void paint(std::uint8_t* corner) const;
    /// What paint() will draw, nearest first.
    std::span<const Stamp* const> stamps() const { return stamps_; }

private:
    bool add_if_shown(const Stamp& stamp);

    bool shortcuts_ = true;
    Canvas canvas_;
    /// The window's edges, as far as they have closed in.
    int left_ = 0;
    int right_ = 0;
    std::vector<const Stamp*> stamps_;
    /// Every wall crosses the horizon, so what the walls so far hide is, in each column, one
    /// unbroken run of rows through it.
    Skyline hidden_;
};

} // namespace curio::raster
