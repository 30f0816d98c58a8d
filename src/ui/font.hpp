// Character cells drawn as pixels, over a finished picture, so that fog and grades leave them be.
#pragma once

#include "art/cells.hpp"
#include "game/interface.hpp"

#include <unordered_map>

namespace curio::ui {

class Font {
public:
    /// The first sheet sets the size of a cell, and the others supply what it lacks.
    explicit Font(const std::vector<game::FontSheet>& sheets);

    Size cell() const { return cell_; }
    /// A placeholder for a character that no sheet has.
    const art::Image& glyph(char32_t character) const;

    /// Where `onto` is clear, paper that is partly so stays so.
    void paint(const art::Cells& cells, art::Image& onto, Point corner = {}) const;
    /// Before paint(): a dark edge for text with no paper, so that it reads on any scene.
    void outline(const art::Cells& cells, art::Image& onto, Point corner) const;
    /// One line, enlarged, shaded from one colour down to the other, with an outline.
    art::Image banner(std::u32string_view text, int scale, art::Color top, art::Color bottom) const;

private:
    const art::Image& picture_of(const art::Glyph& cell) const;
    Rect area_of(Point at, Point corner) const;

    Size cell_;
    std::unordered_map<char32_t, art::Image> glyphs_;
};

/// `top` seen in front of `under`. Neither has its alpha multiplied in, nor has the result.
art::Color over(art::Color top, art::Color under);

} // namespace curio::ui
