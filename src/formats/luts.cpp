// LUTs that are pictures.
#include "formats/luts.hpp"

#include "base/problems.hpp"
#include "formats/images.hpp"
#include "formats/lut_sheet.hpp"

#include <fmt/core.h>

namespace curio::formats {
namespace {

using art::Color;

int distance(Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

/// One way to take a picture of side³ pixels for a cube.
class Layout {
public:
    /// Blue's tiles run in rows, unless it is a Hald picture, which is simply the entries in order.
    enum class Order : std::uint8_t { hald, green_down, green_up };

    Layout(const art::Image& picture, int side, Order order)
        : picture_(&picture), side_(side), order_(order) {}

    Color entry(int index) const {
        if (order_ == Order::hald) {
            return picture_->values()[static_cast<std::size_t>(index)];
        }
        const int across = picture_->width() / side_;
        const int green = index / side_ % side_;
        const int blue = index / (side_ * side_);
        return (*picture_)[{blue % across * side_ + index % side_,
                            blue / across * side_ +
                                (order_ == Order::green_up ? side_ - 1 - green : green)}];
    }

    /// The sum of `measure` over each step along an axis: 0 is red, 1 green, 2 blue.
    template <typename Measure>
    double along(int axis, Measure measure) const {
        const int stride = axis == 0 ? 1 : axis == 1 ? side_ : side_ * side_;
        double sum = 0;
        for (int index = 0; index < count(); ++index) {
            if (index / stride % side_ > 0) {
                sum += measure(entry(index - stride), entry(index));
            }
        }
        return sum;
    }

    double roughness() const { return along(1, art::difference) + along(2, art::difference); }

    /// Almost any grade, even a negative, changes the brightness the same way along all three axes.
    bool green_runs_backwards() const {
        const auto brightening = [](Color from, Color to) {
            return 3 * (to.r - from.r) + 6 * (to.g - from.g) + (to.b - from.b);
        };
        const bool negative = along(0, brightening) + along(2, brightening) < 0;
        return (along(1, brightening) < 0) != negative;
    }

    /// In a LUT the colour mostly jumps back where red starts again, and one axis is about as
    /// smooth as another. In a mere picture only neighbouring pixels are alike.
    bool is_a_mere_picture() const {
        const auto side = static_cast<std::size_t>(side_);
        int jumps_over_slides = 0;
        for (auto run = picture_->values(); run.size() > side; run = run.subspan(side)) {
            int travel = 0;
            for (std::size_t i = 1; i < side; ++i) {
                travel += distance(run[i - 1], run[i]);
            }
            const int jump = distance(run[side - 1], run[side]);
            jumps_over_slides += travel == 0 ? 0 : 3 * jump > travel ? 1 : -1;
        }
        return side_ >= 8 && jumps_over_slides < 0 &&
               std::max(along(1, distance), along(2, distance)) > 2 * along(0, distance);
    }

    art::Lut lut() const {
        art::Lut lut{.cube = {.side = side_}};
        std::vector<art::Rgb> neutral;
        bool is_neutral = true;
        for (int index = 0; index < count(); ++index) {
            const auto input = [&](int steps) {
                return static_cast<float>(steps % side_) / static_cast<float>(side_ - 1);
            };
            neutral.push_back({input(index), input(index / side_), input(index / side_ / side_)});
            lut.cube.entries.push_back(art::rgb_of(entry(index)));
            for (std::size_t c = 0; c < 3; ++c) {
                is_neutral &=
                    std::abs(lut.cube.entries.back()[c] - neutral.back()[c]) < 0.999 / 255;
            }
        }
        // Eight bits can't hold most neutral tables exactly, and tools round them either way.
        if (is_neutral) {
            lut.cube.entries = std::move(neutral);
        }
        return lut;
    }

private:
    int count() const { return side_ * side_ * side_; }

    const art::Image* picture_;
    int side_;
    Order order_;
};

std::optional<Layout> layout_of(const art::Image& picture, Green green, const std::string& file) {
    const int side = static_cast<int>(std::lround(std::cbrt(picture.size().area())));
    if (side < 2 || side * side * side != picture.width() * picture.height() ||
        picture.width() % side != 0 || picture.height() % side != 0) {
        return std::nullopt;
    }
    if (side > art::lut_side_limit) {
        throw Error({file}, fmt::format("this LUT has {} entries a side, and the limit is {}. "
                                        "Export a smaller one, such as a Hald of level 8.",
                                        side, art::lut_side_limit));
    }
    const Layout down(picture, side, Layout::Order::green_down);
    const Layout hald(picture, side, Layout::Order::hald);
    // A square of tiles has the size of a Hald picture. Only the right reading is smooth.
    if (picture.width() == picture.height() && hald.roughness() <= 4 * down.roughness()) {
        return hald;
    }
    const bool up = green == Green::automatic ? down.green_runs_backwards() : green == Green::up;
    return up ? Layout(picture, side, Layout::Order::green_up) : down;
}

} // namespace

art::Lut read_lut(std::string_view bytes, const std::string& file, Green green) {
    if (!has_image_ending(file) && !bytes.starts_with("\x89PNG") &&
        !bytes.starts_with("\xff\xd8")) {
        return read_cube(bytes, file);
    }
    const art::Image picture = read_image(bytes, file);
    if (auto lut = read_sheet(picture, file)) {
        return std::move(*lut);
    }
    const std::optional<Layout> layout = layout_of(picture, green, file);
    if (!layout || layout->is_a_mere_picture()) {
        throw Error({file},
                    fmt::format("this {}x{} picture is not a LUT. If it was a sheet, it has been "
                                "cropped, resized or blurred: make a new one with `curio grade "
                                "SHOT.png --sheet -o SHEET.png`, and change only its colours. A "
                                "strip is N tiles of NxN, such as 256x16, and a Hald picture is a "
                                "square of 64, 216 or 512 pixels, or another cube.",
                                picture.width(), picture.height()));
    }
    return layout->lut();
}

} // namespace curio::formats
