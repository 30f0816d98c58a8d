// Drawing on character cells, within a rectangle.
#pragma once

#include "art/cells.hpp"
#include "ui/markup.hpp"

namespace curio::ui {

using art::Emphasis;

struct Pen {
    art::Color ink;
    /// Unless it is opaque, what was behind the cell stays.
    art::Color paper;
    Emphasis emphasis = Emphasis::plain;
};

enum class Align : std::uint8_t { left, middle, right };

/// A picture cut up to fit cells, so that windows cover and shade it as they do text.
using Mosaic = Grid<art::Image>;
/// What does not fill the last cells is centred in them.
Mosaic mosaic_of(const art::Image& picture, Size cell);

/// All points are the screen's. Nothing is drawn outside the clip.
class Canvas {
public:
    Canvas(art::Cells& cells, const Theme& theme)
        : cells_(&cells), theme_(&theme), clip_(Rect::of(cells.size())) {}

    const Theme& theme() const { return *theme_; }
    Rect clip() const { return clip_; }
    Canvas within(Rect area) const;
    Pen pen(Role role) const;

    void put(Point at, char32_t character, Pen pen) const;
    void put(Point at, const art::Glyph& glyph) const;
    void fill(Rect area, char32_t character, Pen pen) const;
    /// On the top row of `area`, ending in "…" if it is too long.
    void write(Rect area, const Line& line, Pen pen, Align align = Align::left) const;
    void write(Point at, const Label& label, Pen pen) const;
    /// `corners` is as in the Theme.
    void frame(Rect area, std::u32string_view corners, Pen pen) const;
    /// Darkens what is there.
    void shade(Rect area) const;
    /// Below and to the right of `area`.
    void drop_shadow(Rect area) const;
    /// The mosaic must outlive the cells' use.
    void show(Point at, const Mosaic& mosaic) const;
    /// One row, filled by `value` out of `most`, with `text` in its middle.
    void bar(Rect area, int value, int most, art::Color color, const Line& text) const;

private:
    art::Cells* cells_;
    const Theme* theme_;
    Rect clip_;
};

/// A line for each row, without its trailing spaces.
std::string text_of(const art::Cells& cells);

} // namespace curio::ui
