// A screen of characters, as a terminal has.
#pragma once

#include "art/image.hpp"

namespace curio::art {

/// What a terminal with no colours shows in their place.
enum class Emphasis : std::uint8_t { plain, dim, bold, reversed };

struct Glyph {
    /// One column wide. 0 is no character at all: in a window, the scene shows there.
    char32_t character = 0;
    Color ink;
    /// Where it is not opaque, a window lets the scene show through, and a terminal has black.
    Color paper;
    Emphasis emphasis = Emphasis::plain;
    /// A window shows this in place of the character, with its white in the colour of the ink.
    const Image* picture = nullptr;

    friend bool operator==(const Glyph&, const Glyph&) = default;
};

using Cells = Grid<Glyph>;

} // namespace curio::art
