#include "views/first_person/effects/paint.hpp"

#include "base/random.hpp"

#include <cmath>
#include <utility>

namespace curio::first_person {
namespace {

using art::Color;

/// Anything nearer would fill the view with one of its pixels.
constexpr double nearest_distance = 0.45;
constexpr std::size_t most_lights = 4;
constexpr Color ember = Color::rgb(0xffd060);

int rounded(double value) {
    return static_cast<int>(std::lround(std::clamp(value, -1e5, 1e5)));
}

/// `amount` is from 0 to 256.
Color blended(Color from, Color to, int amount) {
    const auto channel = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * amount / 256);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), 255};
}

/// When a pixel burns, from 0 to 1: roughly from the top down, in flakes.
double burns_at(Point texel, int height) {
    const auto speck = [&](int size) {
        return Random(static_cast<std::uint64_t>(texel.x / size * 4099 + texel.y / size))
                   .below(256) /
               256.0;
    };
    return 0.55 * texel.y / height + 0.3 * speck(5) + 0.15 * speck(2);
}

class Stage {
public:
    Stage(View& view, const raster::Perspective& perspective, Rect viewport, art::Image& picture)
        : view_(view), perspective_(perspective), viewport_(viewport), picture_(picture) {}

    bool in_range(Spot spot) const {
        return spot.ahead >= nearest_distance && spot.ahead < perspective_.depth() + 1;
    }

    void shine(const Light& light) {
        const Projected centre = project(light.at);
        const Point middle{rounded(centre.x), rounded(centre.y)};
        hide_behind(light.at);
        if (!viewport_.contains(middle) || hidden(middle)) {
            return;
        }
        const int radius = std::clamp(rounded(light.radius * centre.wall), 1, 20000);
        const Color color = view_.grade()(light.color);
        const auto falloff = static_cast<float>(1.0 / radius / radius);
        const auto strength = static_cast<float>(light.strength * 256);
        for (Point p : points(overlap(
                 {middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, viewport_))) {
            const float near =
                std::max(1 - static_cast<float>(rules::square_of(p - middle)) * falloff, 0.0F);
            const auto amount = static_cast<int>(near * near * strength);
            // Mostly it brightens what is there; a little of it hangs in the air. It never
            // quite reaches white, so that the surface still shows.
            const auto lit = [&](int surface, int shade) {
                const int gain = (surface + 24) * shade * amount >> 15;
                return static_cast<std::uint8_t>(surface + (255 - surface) * gain / (gain + 255));
            };
            Color& pixel = picture_[p];
            pixel = {lit(pixel.r, color.r), lit(pixel.g, color.g), lit(pixel.b, color.b), 255};
        }
    }

    void draw(const Figure& figure) {
        if (figure.frame.empty() || figure.height <= 0) {
            return;
        }
        const Projected foot = project(figure.foot);
        const double scale = figure.height * foot.wall / figure.frame.height;
        const int width = std::max(1, rounded(figure.frame.width * scale * std::abs(figure.girth)));
        const int height = std::max(1, rounded(figure.frame.height * scale));
        const Rect whole{rounded(foot.x - width / 2.0), rounded(foot.y) - height, width, height};
        const Rect shown = overlap(whole, viewport_);
        if (shown.empty()) {
            return;
        }
        hide_behind(figure.foot);
        fog_ = view_.scenery().fog().amount(figure.foot.ahead);
        const auto texel = [](int pixel, int pixels, int texels) {
            return static_cast<int>((2 * std::int64_t{pixel} + 1) * texels / (2 * pixels));
        };
        const int opacity = rounded(figure.opacity * 256);
        Point last{-1, -1};
        Color color;
        for (Point p : points(shown)) {
            const int x = figure.girth < 0 ? whole.right() - 1 - p.x : p.x - whole.x;
            const Point at{texel(x, width, figure.frame.width),
                           texel(p.y - whole.y, height, figure.frame.height)};
            color = at == last ? color : color_of(figure, at);
            last = at;
            if (color.visible() && !hidden(p)) {
                picture_[p] = blended(picture_[p], color, opacity);
            }
        }
    }

private:
    /// On the screen, with the height of a wall there.
    struct Projected {
        double x = 0;
        double y = 0;
        double wall = 0;
    };

    Projected project(Spot spot) const {
        const raster::Plane plane = perspective_.plane(spot.ahead);
        return {viewport_.x + plane.left + (spot.right + 0.5) * plane.width,
                viewport_.y + plane.bottom() - spot.up * plane.height, plane.height};
    }

    Color color_of(const Figure& figure, Point texel) const {
        Color color =
            figure.sheet != nullptr ? (*figure.sheet)[texel + figure.frame.corner()] : figure.tint;
        constexpr double glowing = 0.12;
        const double unburnt = figure.burnt > 0 ? burns_at(texel, figure.frame.height) + glowing -
                                                      figure.burnt * (1 + glowing)
                                                : 1;
        if (!color.visible() || unburnt <= 0) {
            return {};
        }
        if (figure.fogged) {
            color = art::mix(color, view_.scenery().fog().color, fog_);
        }
        color = blended(color, figure.tint, rounded(figure.tinted * 256));
        return view_.grade()(
            unburnt < glowing ? art::mix(ember, Color::rgb(0xc03018), unburnt / glowing) : color);
    }

    /// There is no depth buffer. The stamps that are nearer than the spot are painted once more,
    /// over the complement of the screen: where the two then agree, one of them has painted.
    void hide_behind(Spot spot) {
        const std::size_t count = view_.composition().stamps_before(static_cast<int>(spot.ahead));
        if (std::exchange(nearer_count_, count) == count) {
            return;
        }
        const raster::Pixels& screen = view_.screen().pixels;
        nearer_ = screen;
        std::transform(screen.data(), screen.data() + screen.size().area(), nearer_.data(),
                       std::bit_not<std::uint8_t>());
        for (std::size_t stamp = count; stamp-- > 0;) {
            view_.painter().stamps()[stamp]->draw(&nearer_[viewport_.corner()]);
        }
    }

    bool hidden(Point p) const { return nearer_[p] == view_.screen().pixels[p]; }

    View& view_;
    const raster::Perspective& perspective_;
    Rect viewport_;
    art::Image& picture_;
    raster::Pixels nearer_;
    std::size_t nearer_count_ = SIZE_MAX;
    double fog_ = 0;
};

} // namespace

void paint_in_depth(const Tableau& tableau, View& view, const raster::Perspective& perspective,
                    Rect viewport, art::Image& picture) {
    Stage stage(view, perspective, viewport, picture);
    std::vector<Figure> figures = tableau.figures;
    std::erase_if(figures, [&](const Figure& figure) { return !stage.in_range(figure.foot); });
    std::stable_sort(figures.begin(), figures.end(),
                     [](const Figure& a, const Figure& b) { return a.foot.ahead > b.foot.ahead; });
    std::vector<Light> lights = tableau.lights;
    std::erase_if(lights, [&](const Light& light) { return !stage.in_range(light.at); });
    std::stable_sort(lights.begin(), lights.end(),
                     [](const Light& a, const Light& b) { return a.strength > b.strength; });
    for (std::size_t light = 0; light < std::min(lights.size(), most_lights); ++light) {
        lights[light].strength /= static_cast<double>(light + 1);
        stage.shine(lights[light]);
    }
    for (const Figure& figure : figures) {
        stage.draw(figure);
    }
}

void paint_on_glass(const Tableau& tableau, bool shake, std::int64_t clock_ms, Rect viewport,
                    art::Image& picture) {
    if (shake && tableau.shake > 0) {
        const double reach = tableau.shake * viewport.height * 0.035;
        const auto time = static_cast<double>(clock_ms);
        const Point offset{rounded(reach * std::sin(time * 0.093)),
                           rounded(reach * std::cos(time * 0.121))};
        const art::Image still = cropped(picture, viewport);
        for (Point p : points(viewport.size())) {
            picture[p + viewport.corner()] =
                still[{std::clamp(p.x + offset.x, 0, viewport.width - 1),
                       std::clamp(p.y + offset.y, 0, viewport.height - 1)}];
        }
    }
    if (tableau.wash > 0) {
        const auto strength = static_cast<float>(tableau.wash * 256);
        const auto outwards = [](int at, int size) {
            return static_cast<float>(2 * at + 1 - size) / static_cast<float>(size);
        };
        for (Point p : points(viewport.size())) {
            const float x = outwards(p.x, viewport.width);
            const float y = outwards(p.y, viewport.height);
            const float edge = std::clamp((x * x + y * y) * 0.6F - 0.15F, 0.0F, 0.85F);
            Color& pixel = picture[p + viewport.corner()];
            pixel = blended(pixel, tableau.wash_color, static_cast<int>(edge * strength));
        }
    }
}

void keep_to_palette(const art::Palette& palette, Rect viewport, art::Image& picture) {
    art::NearestColor nearest(palette);
    for (Point p : points(viewport)) {
        picture[p] = palette[nearest(picture[p])];
    }
}

} // namespace curio::first_person
