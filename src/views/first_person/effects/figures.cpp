#include "views/first_person/effects/figures.hpp"

#include "formats/images.hpp"
#include "game/embedded.hpp"

namespace curio::first_person {
namespace {

Rect frame_in(const art::Image& sheet, int frame, int frames) {
    const int width = sheet.width() / frames;
    return {frame * width, 0, width, sheet.height()};
}

} // namespace

std::optional<Figure> figure_of(const game::Sprite& sprite, const raster::Perspective& perspective,
                                Spot floor, int frame, int side) {
    const raster::Plane next_cell = perspective.plane(1.5);
    Figure figure{.foot = floor, .fogged = sprite.art.fogged};
    if (const raster::SharedImage& sheet = sprite.sides[static_cast<std::size_t>(side & 3)]) {
        figure.sheet = sheet.get();
        figure.frame = frame_in(*sheet, frame, sprite.art.frames);
        figure.height =
            sprite.size.height > 0 ? sprite.size.height : sheet->height() / next_cell.height;
        figure.foot.up += sprite.size.lift;
        return figure;
    }
    const auto drawn = sprite.art.drawn.find({raster::Shape::object, {1, 0}});
    if (drawn == sprite.art.drawn.end() || drawn->second.image.empty()) {
        return std::nullopt;
    }
    const Rect rect = drawn->second.rect();
    figure.sheet = &drawn->second.image;
    figure.frame = Rect::of(rect.size());
    figure.height = rect.height / next_cell.height;
    figure.foot.right += (rect.x + rect.width / 2.0 - next_cell.left) / next_cell.width - 0.5;
    figure.foot.up += (next_cell.bottom() - rect.bottom()) / next_cell.height;
    return figure;
}

Figure apart_from(Figure figure, const std::optional<Figure>& without,
                  std::list<art::Image>& props) {
    const bool alike = without && without->frame.size() == figure.frame.size();
    const art::Image rest = make_grid(figure.frame.size(), [&](Point p) {
        const art::Color color = (*figure.sheet)[p + figure.frame.corner()];
        return alike && color == (*without->sheet)[p + without->frame.corner()] ? art::Color{}
                                                                                : color;
    });
    const Rect bounds = art::visible_bounds(rest);
    const double walls_a_pixel = figure.height / rest.height();
    figure.foot.up += (rest.height() - bounds.bottom()) * walls_a_pixel;
    figure.height = bounds.height * walls_a_pixel;
    figure.frame = {0, bounds.y, rest.width(), bounds.height};
    figure.sheet = &props.emplace_back(rest);
    return figure;
}

Figure figure_of(Strip strip, double progress) {
    struct Sheet {
        art::Image image;
        int frames = 0;
    };
    static const auto sheets = [] {
        const auto files = game::embedded_folder("builtin");
        const auto read = [&](const std::string& name) {
            return formats::read_image(files->read(name), name);
        };
        return std::array{Sheet{read("art/explosion.png"), 12}, Sheet{read("art/impact.png"), 5},
                          Sheet{read("art/slash.png"), 5}};
    }();
    const auto& [image, frames] = sheets[static_cast<std::size_t>(strip)];
    return {.sheet = &image, .frame = frame_in(image, static_cast<int>(progress * frames), frames)};
}

art::Color glow_of(const Figure& figure) {
    std::array<std::int64_t, 3> sum{1, 1, 1};
    for (Point p : points(figure.frame)) {
        if (const art::Color color = (*figure.sheet)[p]; color.visible()) {
            sum = {sum[0] + color.r, sum[1] + color.g, sum[2] + color.b};
        }
    }
    const std::int64_t most = *std::max_element(sum.begin(), sum.end());
    const auto channel = [&](std::size_t i) {
        return static_cast<std::uint8_t>(sum[i] * 255 / most);
    };
    return {channel(0), channel(1), channel(2), 255};
}

Figure centred(Figure figure, Spot middle, double height) {
    figure.foot = middle + Spot{0, 0, -height / 2};
    figure.height = height;
    return figure;
}

} // namespace curio::first_person
