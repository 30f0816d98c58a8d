#include "ui/font.hpp"

#include "base/text.hpp"
#include "formats/png.hpp"
#include "game/embedded.hpp"

namespace curio::ui {

int Font::width_of(std::string_view text) {
    return static_cast<int>(code_points(text).size()) * glyph_side;
}

void Font::stamp(art::Image& onto, Point at, std::u32string_view text, art::Color color) const {
    const auto glyph_count =
        static_cast<char32_t>(sheet_.size().area() / (glyph_side * glyph_side));
    for (char32_t code : text) {
        const int glyph =
            static_cast<int>(code >= ' ' && code - ' ' < glyph_count ? code : 127) - ' ';
        const Point source = Point{glyph % 16, glyph / 16} * glyph_side;
        for (Point p :
             points(overlap(Rect::of(at, {glyph_side, glyph_side}), Rect::of(onto.size())))) {
            onto[p] = sheet_[source + (p - at)].visible() ? color : onto[p];
        }
        at.x += glyph_side;
    }
}

void Font::draw(art::Image& onto, Point at, std::string_view text, art::Color color) const {
    const std::u32string codes = code_points(text);
    for (Point around : points(Rect{-1, -1, 3, 3})) {
        stamp(onto, at + around, codes, art::Color::rgb(0x14101c));
    }
    stamp(onto, at, codes, color);
}

const Font& built_in_font() {
    static const Font font(
        formats::read_png(game::embedded_folder("builtin")->read("art/font.png"), "font.png"));
    return font;
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
    std::vector<std::string> lines;
    for (std::string_view paragraph : split(trimmed(text), '\n')) {
        bool first = true;
        for (std::string_view word : split(paragraph, ' ')) {
            if (first ||
                Font::width_of(lines.back()) + Font::width_of(word) >= columns * Font::glyph_side) {
                lines.emplace_back(word);
            } else {
                lines.back().append(" ").append(word);
            }
            first = false;
        }
    }
    return lines;
}

} // namespace curio::ui
