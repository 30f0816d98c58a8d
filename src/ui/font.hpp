// A bitmap font of 8×8 glyphs, drawn over a finished picture so that fog and palettes leave it be.
#pragma once

#include "art/image.hpp"

#include <string_view>
#include <vector>

namespace curio::ui {

class Font {
public:
    static constexpr int glyph_side = 8;

    /// Sixteen glyphs a row, from the space on. Any other character shows as number 127.
    explicit Font(art::Image sheet) : sheet_(std::move(sheet)) {}

    static int width_of(std::string_view text);
    /// With a dark outline, so that it reads on any scene.
    void draw(art::Image& onto, Point at, std::string_view text, art::Color color) const;

private:
    void stamp(art::Image& onto, Point at, std::u32string_view text, art::Color color) const;

    art::Image sheet_;
};

const Font& built_in_font();

/// Breaks at spaces into lines of at most `columns`, but for a word that is longer.
std::vector<std::string> wrapped(std::string_view text, int columns);

} // namespace curio::ui
