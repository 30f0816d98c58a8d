// From the top: a ruler, the screenshot, the LUT's tiles, and a second ruler.
//
// A ruler has two colours only, so it outlasts any change of colour that keeps them apart, and the
// two rulers have different pairs. Its bars spell a signature and the sheet's size. They divide the
// whole width evenly, so they can still be read after a resize. Its inner rows are a chequer of
// single pixels, which no filter leaves alone.
#include "formats/lut_sheet.hpp"

#include "base/limits.hpp"
#include "base/problems.hpp"

#include <fmt/core.h>

namespace curio::formats {
namespace {

using art::Color;

/// With this many steps a side the inputs are the multiples of 5, which eight bits hold exactly.
constexpr int tile = 52;
constexpr int entries = tile * tile * tile;
constexpr int tiles_across = 13;
constexpr Size tiles{tile * tiles_across, tile* tile / tiles_across};

constexpr int bar_rows = 12;
constexpr int ruler_rows = bar_rows + 4;
constexpr int side_bits = 14;
constexpr int bars = 28 + 2 * side_bits;
/// Its last byte is the version of this layout.
constexpr std::uint64_t signature = 0xc3a5901;
/// Two bars of the signature that differ, each beside a twin.
constexpr int bar_that_is_on = 1;
constexpr int bar_that_is_off = 3;

constexpr const char* start_again =
    "Make a new one with `curio grade SHOT.png --sheet -o SHEET.png`, and change only its colours.";

struct Ruler {
    bool at_top;
    Color off;
    Color on;

    /// `row` counts from the picture's edge.
    Point pixel(Size size, int x, int row) const {
        return {x, at_top ? row : size.height - 1 - row};
    }
};

constexpr std::array rulers{Ruler{true, Color::rgb(0x000000), Color::rgb(0xffffff)},
                            Ruler{false, Color::rgb(0x30407a), Color::rgb(0xc89650)}};

std::uint64_t code_of(Size size) {
    return signature << 2 * side_bits |
           static_cast<std::uint64_t>(size.width << side_bits | size.height);
}

bool is_on(Size size, int x, int row) {
    return row < bar_rows ? (code_of(size) >> (bars - 1 - x * bars / size.width) & 1) != 0
                          : (x + row) % 2 == 0;
}

int middle_of_bar(Size size, int bar) {
    return (2 * bar + 1) * size.width / (2 * bars);
}

Color input_of(int index) {
    const auto channel = [](int steps) { return static_cast<std::uint8_t>(steps % tile * 5); };
    return {channel(index), channel(index / tile), channel(index / (tile * tile)), 255};
}

Point entry_in(Size size, int index) {
    const int blue = index / (tile * tile);
    return {(size.width - tiles.width) / 2 + blue % tiles_across * tile + index % tile,
            size.height - ruler_rows - tiles.height + blue / tiles_across * tile +
                index / tile % tile};
}

/// One ruler of a picture that may be a sheet, in the colours that it has there.
class RulerReading {
public:
    RulerReading(const art::Image& picture, Ruler ruler, int row)
        : picture_(picture), ruler_(ruler) {
        ruler_.off = at(middle_of_bar(picture.size(), bar_that_is_off), row);
        ruler_.on = at(middle_of_bar(picture.size(), bar_that_is_on), row);
        for (int bar = 0; bar < bars; ++bar) {
            const Color color = at(middle_of_bar(picture.size(), bar), row);
            code_ = code_ << 1 | (difference(color, ruler_.on) < difference(color, ruler_.off));
        }
    }

    bool is_signed() const { return code_ >> 2 * side_bits == signature; }
    Size size_when_made() const {
        constexpr std::uint64_t mask = (1 << side_bits) - 1;
        return {static_cast<int>(code_ >> side_bits & mask), static_cast<int>(code_ & mask)};
    }

    /// Whether the chequer under the first bars has their colours.
    bool sharp() const { return true_to_pattern({0, bar_rows, 16, ruler_rows - bar_rows}); }
    bool even() const { return true_to_pattern({0, 0, picture_.width(), ruler_rows}); }

private:
    Color at(int x, int row) const { return picture_[ruler_.pixel(picture_.size(), x, row)]; }

    bool true_to_pattern(Rect part) const {
        // Some editors dither their adjustments.
        constexpr int allowed = art::weighted_square(3, 3, 3);
        for (Point p : points(part)) {
            const Color wanted = is_on(picture_.size(), p.x, p.y) ? ruler_.on : ruler_.off;
            if (difference(at(p.x, p.y), wanted) > allowed) {
                return false;
            }
        }
        return true;
    }

    const art::Image& picture_;
    Ruler ruler_;
    std::uint64_t code_ = 0;
};

/// The size that the picture's rulers say that it had.
std::optional<Size> size_when_made(const art::Image& picture) {
    for (int row : {bar_rows / 3, 0}) {
        for (const Ruler& ruler : rulers) {
            if (row < picture.height()) {
                if (const RulerReading reading(picture, ruler, row); reading.is_signed()) {
                    return reading.size_when_made();
                }
            }
        }
    }
    return std::nullopt;
}

void require_whole(const art::Image& picture, Size made, const std::string& file) {
    if (picture.size() != made) {
        throw Error({file}, fmt::format("this sheet was resized or cropped: it was made {}x{}, and "
                                        "is now {}x{}. {}",
                                        made.width, made.height, picture.width(), picture.height(),
                                        start_again));
    }
    for (const Ruler& ruler : rulers) {
        const RulerReading reading(picture, ruler, bar_rows / 3);
        if (!reading.sharp()) {
            throw Error(
                {file},
                fmt::format("this sheet was blurred, sharpened, flipped, or resized and back. A "
                            "LUT can't hold an edit that depends on neighbouring pixels. {}",
                            start_again));
        }
        if (!reading.even()) {
            throw Error({file}, fmt::format("parts of this sheet were blurred or edited apart from "
                                            "the rest, as by a vignette or a brush. A LUT does the "
                                            "same everywhere. {}",
                                            start_again));
        }
    }
}

} // namespace

art::Image make_sheet(const art::Image& screenshot) {
    const Size size{std::max(screenshot.width(), tiles.width),
                    screenshot.height() + tiles.height + 2 * ruler_rows};
    if (size.height > limits::image_side) {
        throw Error(fmt::format("the sheet would be {} pixels tall, and the limit is {}. Use a "
                                "smaller screenshot.",
                                size.height, limits::image_side));
    }
    art::Image sheet(size, Color::rgb(0x202020));
    paste(sheet, screenshot, {(size.width - screenshot.width()) / 2, ruler_rows});
    for (int index = 0; index < entries; ++index) {
        sheet[entry_in(size, index)] = input_of(index);
    }
    for (const Ruler& ruler : rulers) {
        for (Point p : points(Size{size.width, ruler_rows})) {
            sheet[ruler.pixel(size, p.x, p.y)] = is_on(size, p.x, p.y) ? ruler.on : ruler.off;
        }
    }
    return sheet;
}

std::optional<art::Lut> read_sheet(const art::Image& picture, const std::string& file) {
    const std::optional<Size> made = size_when_made(picture);
    if (!made || made->width < tiles.width || made->height < tiles.height + 2 * ruler_rows) {
        return std::nullopt;
    }
    require_whole(picture, *made, file);
    art::Lut lut{.cube = {.side = tile}};
    for (int index = 0; index < entries; ++index) {
        lut.cube.entries.push_back(art::rgb_of(picture[entry_in(*made, index)]));
    }
    return lut;
}

} // namespace curio::formats
