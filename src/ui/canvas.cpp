#include "ui/canvas.hpp"

#include "base/text.hpp"

namespace curio::ui {
namespace {

constexpr art::Color black = art::Color::rgb(0);
constexpr art::Color white = art::Color::rgb(0xffffff);

} // namespace

Mosaic mosaic_of(const art::Image& picture, Size cell) {
    const Size cells{(picture.width() + cell.width - 1) / cell.width,
                     (picture.height() + cell.height - 1) / cell.height};
    const Point margin{(cells.width * cell.width - picture.width()) / 2,
                       (cells.height * cell.height - picture.height()) / 2};
    return make_grid(cells, [&](Point tile) {
        const Point corner = Point{tile.x * cell.width, tile.y * cell.height} - margin;
        return make_grid(cell, [&](Point p) { return picture.value_or(corner + p, {}); });
    });
}

Canvas Canvas::within(Rect area) const {
    Canvas inner = *this;
    inner.clip_ = overlap(clip_, area);
    return inner;
}

Pen Canvas::pen(Role role) const {
    const Emphasis emphasis = role == Role::focus   ? Emphasis::reversed
                              : role == Role::faint ? Emphasis::dim
                              : role == Role::hot   ? Emphasis::bold
                                                    : Emphasis::plain;
    return {theme()[role].ink, theme()[role].paper, emphasis};
}

void Canvas::put(Point at, const art::Glyph& glyph) const {
    if (clip_.contains(at)) {
        art::Glyph& cell = (*cells_)[at];
        const art::Color behind = cell.paper;
        cell = glyph;
        cell.paper = glyph.paper.visible() ? glyph.paper : behind;
    }
}

void Canvas::put(Point at, char32_t character, Pen pen) const {
    put(at, {character, pen.ink, pen.paper, pen.emphasis});
}

void Canvas::fill(Rect area, char32_t character, Pen pen) const {
    for (Point at : points(overlap(area, clip_))) {
        put(at, character, pen);
    }
}

void Canvas::write(Rect area, const Line& line, Pen pen, Align align) const {
    const int length = static_cast<int>(line.size());
    const int shown = std::min(length, area.width);
    const int left = area.x + (area.width - shown) * static_cast<int>(align) / 2;
    for (int i = 0; i < shown; ++i) {
        const Letter letter = line[static_cast<std::size_t>(i)];
        // Colours that suit a window would be lost on the focus's paper.
        const bool own_ink = letter.ink.visible() && pen.emphasis != Emphasis::reversed;
        put({left + i, area.y},
            i == shown - 1 && shown < length ? U'…'
            : letter.character == '\n'       ? U' '
                                             : letter.character,
            {own_ink ? letter.ink : pen.ink, pen.paper, pen.emphasis});
    }
}

void Canvas::write(Point at, const Label& label, Pen pen) const {
    write(Rect::of(at, {label.width(), 1}), label.text, pen);
    if (label.hot >= 0 && pen.emphasis == Emphasis::plain) {
        put(at + Point{label.hot, 0}, label.text[static_cast<std::size_t>(label.hot)].character,
            {theme()[Role::hot].ink, pen.paper, Emphasis::bold});
    }
}

void Canvas::frame(Rect area, std::u32string_view corners, Pen pen) const {
    const int right = area.right() - 1;
    const int bottom = area.bottom() - 1;
    for (const int y : {area.y, bottom}) {
        fill({area.x, y, area.width, 1}, corners[1], pen);
    }
    for (const int x : {area.x, right}) {
        fill({x, area.y, 1, area.height}, corners[3], pen);
    }
    put(area.corner(), corners[0], pen);
    put({right, area.y}, corners[2], pen);
    put({area.x, bottom}, corners[4], pen);
    put({right, bottom}, corners[5], pen);
}

void Canvas::shade(Rect area) const {
    constexpr double depth = 0.6;
    for (Point at : points(overlap(area, clip_))) {
        art::Glyph& cell = (*cells_)[at];
        const int clear = 255 - cell.paper.a;
        cell.ink = art::mix(cell.ink, black, depth);
        cell.paper = art::mix(cell.paper, black, depth);
        cell.paper.a = static_cast<std::uint8_t>(255 - static_cast<int>(clear * (1 - depth)));
        cell.emphasis = Emphasis::dim;
    }
}

void Canvas::drop_shadow(Rect area) const {
    shade({area.right(), area.y + 1, 1, area.height});
    shade({area.x + 1, area.bottom(), area.width - 1, 1});
}

void Canvas::show(Point at, const Mosaic& mosaic) const {
    for (Point tile : points(mosaic.size())) {
        put(at + tile, {.character = ' ', .ink = white, .picture = &mosaic[tile]});
    }
}

void Canvas::bar(Rect area, int value, int most, art::Color color, const Line& text) const {
    const art::Color empty = art::mix(color, black, 0.7);
    // Anything above nothing shows, and so does any loss.
    const int whole = 8 * area.width;
    const int exact = static_cast<int>(std::int64_t{value} * whole / std::max(most, 1));
    const int eighths = value <= 0 ? 0 : value >= most ? whole : std::max(exact, 1);
    const int first = (area.width - static_cast<int>(text.size())) / 2;
    for (int x = 0; x < area.width; ++x) {
        const int part = std::clamp(eighths - 8 * x, 0, 8);
        const bool lettered = first >= 0 && x >= first && x - first < std::ssize(text);
        const Point at{area.x + x, area.y};
        if (!lettered && part > 0 && part < 8) {
            put(at, U'█' + static_cast<char32_t>(8 - part), {color, empty});
        } else {
            put(at, lettered ? text[static_cast<std::size_t>(x - first)].character : U' ',
                {white, art::mix(empty, color, part / 8.0),
                 part >= 4 ? Emphasis::reversed : Emphasis::plain});
        }
    }
}

std::string text_of(const art::Cells& cells) {
    std::string text;
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            text += to_utf8(std::max(cells[{x, y}].character, U' '));
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace curio::ui
