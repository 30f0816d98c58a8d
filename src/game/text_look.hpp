// How a game looks as characters: in the text view, on the automap, and on a Commodore.
#pragma once

#include "art/cells.hpp"

#include <map>
#include <memory>

namespace curio::game {

/// The side of a tile, and of a character of the built-in font, in pixels.
inline constexpr int tile_side = 8;

/// Each glyph's `picture`, if it has one, is among `tiles`.
struct TextLook {
    struct Thing {
        art::Glyph off;
        /// A door open, spikes raised, a chest empty.
        art::Glyph on;
    };

    art::Glyph player;
    /// By the names that levels use, and "" for the plain one, which also serves for the rest.
    std::map<std::string, art::Glyph> walls;
    std::map<std::string, art::Glyph> floors;
    /// For every thing of the game.
    std::map<std::string, Thing> things;
    /// By their numbers in the sheet. Only those in use.
    std::map<int, std::unique_ptr<const art::Image>> tiles;
};

} // namespace curio::game
