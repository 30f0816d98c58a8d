// Darkness and fog, by tables from a palette index to the index of its dimmer self.
#pragma once

#include "art/palette.hpp"

namespace curio::raster {

struct Fog {
    /// Black is darkness.
    art::Color color = art::Color::rgb(0);
    /// Each cell lets e^-density of the light through. 0 is no fog.
    double density = 0;
    /// The distance where it begins; the wall straight ahead is at 1.
    double start = 1;
    bool dither = false;
    /// It closes in over the last cell before this distance, so that the view has no hard edge.
    double end = 1e9;

    /// From 0 for clear to 1 for hidden.
    double amount(double distance) const;
};

class FogTables {
public:
    FogTables(const art::Palette& palette, art::Color color, bool dither);

    /// `at` is the pixel's place on the viewport, for the dither.
    std::uint8_t fogged(std::uint8_t index, double amount, Point at) const;

private:
    static constexpr int steps = 48;

    bool dither_;
    /// A row for each step. With dither, each index has a run of entries, one for each threshold.
    Grid<std::uint8_t> tables_;
};

} // namespace curio::raster
