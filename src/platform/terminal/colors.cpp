#include "platform/terminal/colors.hpp"

#include <climits>

namespace curio::platform {
namespace {

using art::Color;
using art::Emphasis;

constexpr int black = 0;
constexpr int blue = 4;
constexpr int light_grey = 7;
constexpr int dark_grey = 8;

Color opaque(Color paper) {
    return paper.a == 255 ? paper : Color::rgb(0);
}

/// The first 16 are left to the terminals that have no others, since themes change them.
template <typename Allowed>
int nearest(Color wanted, int colors, Allowed allowed) {
    int best = black;
    int least = INT_MAX;
    for (int number = colors > 16 ? 16 : 0; number < colors; ++number) {
        if (const int difference = art::difference(wanted, terminal_color(number));
            difference < least && allowed(number)) {
            best = number;
            least = difference;
        }
    }
    return best;
}

int paper_for(Color paper, int colors) {
    return nearest(opaque(paper), colors, [](int) { return true; });
}

/// Keeps at least half of the contrast that the two colours had, or enough to read by.
int ink_for(const art::Glyph& glyph, int paper, int colors) {
    constexpr int readable = art::difference(Color::rgb(0), Color::rgb(0x383838));
    const int contrast = std::min(art::difference(glyph.ink, opaque(glyph.paper)), 4 * readable);
    return nearest(glyph.ink, std::max(colors, 16), [&](int ink) {
        // Dark grey is kept for what is dim. With eight colours the bright ones are made by bold
        // type, which some terminals show in the same colour.
        return ink != dark_grey && !(colors == 8 && ink % 8 == paper && contrast > 0) &&
               4 * art::difference(terminal_color(ink), terminal_color(paper)) >= contrast;
    });
}

} // namespace

Color terminal_color(int number) {
    const auto color = [](int r, int g, int b) {
        return Color::rgb(static_cast<std::uint32_t>(r << 16 | g << 8 | b));
    };
    if (number < 16) {
        // The PC's, whose dark yellow is brown.
        const auto level = [&](int bit) { return (number >> bit & 1) * 170 + number / 8 * 85; };
        return color(level(0), number == 3 ? 85 : level(1), level(2));
    }
    if (number < 232) {
        const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
        const int cube = number - 16;
        return color(level(cube / 36), level(cube / 6 % 6), level(cube % 6));
    }
    const int grey = 8 + 10 * (number - 232);
    return color(grey, grey, grey);
}

Style style_of(const art::Glyph& glyph, Color beside, ColorRange range) {
    const bool selected = glyph.emphasis == Emphasis::reversed;
    const bool dim = glyph.emphasis == Emphasis::dim;
    if (range.colors == 0) {
        return {.bold = glyph.emphasis == Emphasis::bold, .dim = dim, .reversed = selected};
    }
    if (range.colors == true_color) {
        return {static_cast<int>(glyph.ink.packed()),
                static_cast<int>(opaque(glyph.paper).packed())};
    }
    Style style{.paper = paper_for(glyph.paper, range.colors)};
    style.ink = ink_for(glyph, style.paper, range.colors);
    style.reversed = selected && opaque(glyph.paper) != opaque(beside) &&
                     style.paper == paper_for(beside, range.colors);
    // So few colours have no darker shade of each, so all that is dim shares one.
    if (dim && style.paper == black && range.colors <= 16) {
        style.dim = range.colors == 8 && range.can_dim;
        style.ink = range.colors == 16 ? dark_grey : style.dim ? light_grey : blue;
    }
    if (range.colors == 8) {
        style.bold = style.ink > light_grey;
        style.ink %= 8;
    }
    return style;
}

} // namespace curio::platform
