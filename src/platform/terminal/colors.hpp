// A glyph's colours, as near as a terminal can show them while its text stays readable.
#pragma once

#include "art/cells.hpp"

namespace curio::platform {

inline constexpr int true_color = 1 << 24;

struct ColorRange {
    /// 0, 8, 16, 256 or true_color.
    int colors = 0;
    bool can_dim = true;
};

struct Style {
    /// The terminal's numbers for them; in true colour, 0xrrggbb.
    int ink = 0;
    int paper = 0;
    bool bold = false;
    bool dim = false;
    bool reversed = false;

    friend bool operator==(const Style&, const Style&) = default;
};

/// `beside` is the paper next to it, from which a selected glyph has to stand out.
Style style_of(const art::Glyph& glyph, art::Color beside, ColorRange range);

/// What one of the 256 numbers looks like. A user's theme may change the first 16.
art::Color terminal_color(int number);

} // namespace curio::platform
