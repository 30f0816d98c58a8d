// A picture compiled for one place on the screen: clipped, fogged and mapped to the palette in
// advance, so that drawing it is nothing but plain copies. Stamps alone write the scene.
#pragma once

#include "base/grid.hpp"
#include "raster/wide.hpp"

#include <array>
#include <cstdint>

namespace curio::raster {

/// Where stamps are drawn.
struct Canvas {
    Size viewport;
    /// The width of the screen that holds the viewport.
    int pitch = 0;
    int horizon = 0;
};

/// Palette indices, or `clear`.
using Cel = Grid<std::int16_t>;
inline constexpr std::int16_t clear = -1;

/// How many rows something reaches above the horizon and below it, for each column in turn.
using Skyline = std::vector<std::int16_t>;

class Stamp {
public:
    /// Skylines are padded with zeroes to a multiple of this, so that loops over them vectorise.
    static constexpr std::size_t skyline_block = 32;
    static constexpr std::array<int, 7> chunk_sizes{64, 32, 16, 8, 4, 2, 1};

    Stamp() = default;
    /// Requires that the cel lies within the viewport, with its corner at `at`.
    Stamp(const Cel& cel, Point at, const Canvas& canvas);

    bool empty() const { return places_.empty(); }
    /// `corner` is the viewport's top left pixel.
    void draw(std::uint8_t* corner) const;

    /// Where the skylines begin, in a skyline of the whole viewport.
    std::size_t skyline_start() const { return skyline_start_; }
    /// As far as any pixel reaches.
    const Skyline& extent() const { return extent_; }
    /// As far as it is opaque without a break. Empty if that is nowhere.
    const Skyline& solid() const { return solid_; }

private:
    void cut_into_chunks(const Cel& cel, Point at, int pitch);
    void measure(const Cel& cel, Point at, int horizon);

    /// First the runs of whole rows, each as a place and a length, then the chunks of each size in
    /// turn: how many, where each goes, and their pixels.
    std::uint32_t long_runs_ = 0;
    std::array<std::uint32_t, chunk_sizes.size()> counts_{};
    std::vector<std::uint32_t> places_;
    AlignedBytes pixels_;
    std::size_t skyline_start_ = 0;
    Skyline extent_;
    Skyline solid_;
};

} // namespace curio::raster
