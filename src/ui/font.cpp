#include "ui/font.hpp"

namespace curio::ui {
namespace {

using art::Color;

constexpr Color edge = Color::rgb(0x14101c);
constexpr Color white = Color::rgb(0xffffff);
constexpr char32_t placeholder = U'□';

/// A sheet with nothing clear in it has its paper where its top left corner is.
art::Image without_paper(art::Image sheet) {
    const auto pixels = sheet.values();
    if (std::all_of(pixels.begin(), pixels.end(), std::mem_fn(&Color::visible))) {
        std::replace(pixels.begin(), pixels.end(), Color(pixels.front()), Color{});
    }
    // One that is all of one colour, even black, takes the text's.
    const auto first = std::find_if(pixels.begin(), pixels.end(), std::mem_fn(&Color::visible));
    const Color ink = first == pixels.end() ? white : *first;
    if (std::all_of(first, pixels.end(),
                    [&](Color pixel) { return pixel == ink || !pixel.visible(); })) {
        std::replace(first, pixels.end(), ink, white);
    }
    return sheet;
}

/// A picture's other colours are its own, but fade with the rest when it is out of sight or in
/// shadow.
Color inked(Color pixel, const art::Glyph& cell) {
    if (pixel == white) {
        return cell.ink;
    }
    return cell.emphasis == art::Emphasis::dim ? art::mix(pixel, Color::rgb(0x080818), 0.6) : pixel;
}

/// Calls `visit(point, pixel)` for each visible pixel of a picture stretched over `area`.
template <typename Visit>
void each_pixel(const art::Image& picture, Rect area, Visit visit) {
    const bool fits = picture.size() == area.size();
    for (Point p : points(area.size())) {
        const Color pixel = picture[fits ? p
                                         : Point{p.x * picture.width() / area.width,
                                                 p.y * picture.height() / area.height}];
        if (pixel.visible()) {
            visit(p + area.corner(), pixel);
        }
    }
}

void blot(art::Image& onto, Point middle) {
    for (Point p : points(overlap({middle.x - 1, middle.y - 1, 3, 3}, Rect::of(onto.size())))) {
        onto[p] = edge;
    }
}

} // namespace

Color over(Color top, Color under) {
    const int hidden = under.a * (255 - top.a) / 255;
    const int alpha = top.a + hidden;
    if (top.a == 255 || alpha == 0) {
        return top;
    }
    const auto channel = [&](int front, int back) {
        return static_cast<std::uint8_t>((front * top.a + back * hidden) / alpha);
    };
    return {channel(top.r, under.r), channel(top.g, under.g), channel(top.b, under.b),
            static_cast<std::uint8_t>(alpha)};
}

Font::Font(const std::vector<game::FontSheet>& sheets) : cell_(sheets.front().glyph) {
    for (const game::FontSheet& sheet : sheets) {
        const art::Image image = without_paper(*sheet.image);
        const int columns = image.width() / sheet.glyph.width;
        int index = 0;
        for (const char32_t character : sheet.characters) {
            const Point corner{index % columns * sheet.glyph.width,
                               index / columns * sheet.glyph.height};
            const art::Image glyph = resized(cropped(image, Rect::of(corner, sheet.glyph)), cell_);
            // A place left empty in a sheet is a glyph that it lacks.
            if (character == ' ' || character == U'\u00a0' || !visible_bounds(glyph).empty()) {
                glyphs_.emplace(character, glyph);
            }
            ++index;
        }
    }
}

const art::Image& Font::glyph(char32_t character) const {
    const auto found = glyphs_.find(character);
    return found != glyphs_.end() ? found->second : glyphs_.at(placeholder);
}

const art::Image& Font::picture_of(const art::Glyph& cell) const {
    return cell.picture != nullptr ? *cell.picture : glyph(std::max(cell.character, U' '));
}

Rect Font::area_of(Point at, Point corner) const {
    return Rect::of(corner + Point{at.x * cell_.width, at.y * cell_.height}, cell_);
}

void Font::outline(const art::Cells& cells, art::Image& onto, Point corner) const {
    for (Point at : points(cells.size())) {
        const art::Glyph& cell = cells[at];
        if (cell.character > ' ' && cell.picture == nullptr && cell.paper.a < 255) {
            each_pixel(picture_of(cell), area_of(at, corner),
                       [&](Point p, Color) { blot(onto, p); });
        }
    }
}

void Font::paint(const art::Cells& cells, art::Image& onto, Point corner) const {
    const Rect whole = Rect::of(onto.size());
    for (Point at : points(cells.size())) {
        const art::Glyph& cell = cells[at];
        const Rect area = area_of(at, corner);
        for (Point p : points(cell.paper.a > 0 ? overlap(area, whole) : Rect{})) {
            onto[p] = over(cell.paper, onto[p]);
        }
        if ((cell.character > ' ' || cell.picture != nullptr) && whole.contains(area)) {
            each_pixel(picture_of(cell), area,
                       [&](Point p, Color pixel) { onto[p] = inked(pixel, cell); });
        }
    }
}

art::Image Font::banner(std::u32string_view text, int scale, Color top, Color bottom) const {
    const Size letter{cell_.width * scale, cell_.height * scale};
    art::Image image({letter.width * static_cast<int>(text.size()) + 2, letter.height + 2 + scale});
    const auto each_dot = [&](const auto& visit) {
        Point corner{1, 1};
        for (const char32_t character : text) {
            each_pixel(glyph(character), Rect::of(corner, letter),
                       [&](Point p, Color) { visit(p); });
            corner.x += letter.width;
        }
    };
    each_dot([&](Point p) {
        blot(image, p);
        blot(image, p + Point{0, scale});
    });
    each_dot([&](Point p) { image[p] = art::mix(top, bottom, double(p.y) / letter.height); });
    return image;
}

} // namespace curio::ui
