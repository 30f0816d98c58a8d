// Frames beside a ray caster that shares no geometry with the engine: a pinhole camera, and a
// walk from cell to cell for each pixel.
#include "base/random.hpp"
#include "rules/session.hpp"
#include "support/sketch.hpp"
#include "views/first_person/painted.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>

namespace curio::test {
namespace {

struct Camera {
    std::string name;
    Size viewport;
    /// The vanishing point, and a wall's size in pixels one cell from the eye.
    Point centre;
    Size wall;
    /// The eye: from its cell's left edge, below the ceiling, and behind its cell's near edge.
    double from_left = 0;
    double from_top = 0;
    int behind = 0;

    std::string rects() const {
        std::string text;
        for (int distance = 1 + behind; distance <= 5 + behind; ++distance) {
            const int width = wall.width / distance;
            const int height = wall.height / distance;
            text += fmt::format("[{}, {}, {}, {}],", std::lround(centre.x - from_left * width),
                                std::lround(centre.y - from_top * height), width, height);
        }
        return name == "Default" ? "" : "rects = [" + text + "]\n";
    }
};

void PrintTo(const Camera& camera, std::ostream* out) {
    *out << camera.name;
}

constexpr int depth = 4;
constexpr int sorts = 16;
constexpr art::Color ghost = art::Color::rgb(0xfefefe);
enum Part { front, side, floor, ceiling };

/// No cell within three steps has the same art.
int sort_of(Point cell) {
    return cell.x % 4 + 4 * (cell.y % 4);
}

bool in_hole(int sort, double u, double v) {
    return sort % 3 == 0 && u > 0.3 && u < 0.7 && v > 0.2 && v < 0.8;
}

/// Tells the sort of cell, the part of it and the quarter of the texture. Sides are half as bright.
art::Color color_of(int sort, Part part, double u, double v) {
    const int quarter = (u >= 0.5 ? 1 : 0) + (v >= 0.5 && part != ceiling ? 2 : 0);
    const int blue = part == floor ? 20 : part == ceiling ? 60 : 240;
    const auto shaded = [&](int value) { return std::uint8_t(part == side ? value / 2 : value); };
    return {shaded(16 * sort), shaded(64 * quarter), shaded(blue), 255};
}

/// `#` is wall, `.` floor and `*` a wide sprite.
Grid<char> random_map(std::uint64_t seed) {
    Random random(seed);
    return make_grid({48, 48}, [&](Point p) {
        return random.percent(10 + p.x) ? '#' : random.percent(8) ? '*' : '.';
    });
}

std::shared_ptr<const game::Game> game_of(const Grid<char>& map, const Camera& camera) {
    const auto glyph = [](char kind, int sort) {
        return fmt::format("\xc4{}", char(0x80 + sort + (kind == '#' ? 16 : kind == '*' ? 32 : 0)));
    };
    std::string text;
    for (Point p : points(map.size())) {
        text += p == Point{} ? "@" : glyph(map[p], sort_of(p));
        text += p.x + 1 == map.width() ? "\n" : "";
    }
    Sketch sketch(text, "side_shade = 0.5\n" + camera.rects());
    sketch.paint("ghost.png", flat(ghost, {32, 10}));
    sketch.write("colors.hex", art::to_hex(ghost) + "\n");
    std::string toml = fmt::format("[screen]\nsize = [{}, {}]\npalette = 'colors.hex'\n",
                                   camera.viewport.width, camera.viewport.height);
    toml += "[things.ghost]\nsprite = { image = 'ghost.png', height = 0.5 }\n";
    for (int sort = 0; sort < sorts; ++sort) {
        for (Part part : {front, side, floor, ceiling}) {
            const art::Image texture = make_grid({20, 20}, [&](Point p) {
                const double u = (p.x + 0.5) / 20;
                const double v = (p.y + 0.5) / 20;
                return part == front && in_hole(sort, u, v) ? art::Color{}
                                                            : color_of(sort, part, u, v);
            });
            sketch.paint(fmt::format("{}-{}.png", int(part), sort), texture);
            for (std::uint32_t color : colors_of(texture)) {
                sketch.append("colors.hex", fmt::format("{:06x}\n", color));
            }
        }
        toml += fmt::format(R"(
[tilesets.t.walls.s{0}]
texture = '0-{0}.png'
filter = 'nearest'
[tilesets.t.floors.s{0}]
texture = '2-{0}.png'
filter = 'nearest'
alt = 'none'
[tilesets.t.ceilings.s{0}]
texture = '3-{0}.png'
filter = 'nearest'
alt = 'none'
)",
                            sort);
        for (char kind : {'.', '#', '*'}) {
            toml += fmt::format("[legend.'{0}']\nfloor = 's{1}'\nceiling = 's{1}'\n",
                                glyph(kind, sort), sort);
            toml += kind == '#' ? fmt::format("wall = 's{}'\n", sort) : "";
            toml += kind == '*' ? "thing = 'ghost'\n" : "";
        }
    }
    sketch.append("game.toml", toml);
    return sketch.load();
}

/// One pixel's ray. Distances are along the view, from the near edge of the camera's cell.
class Ray {
public:
    Ray(const Grid<char>& map, const Camera& camera, rules::Pose pose, Point pixel)
        : map_(map), camera_(camera), pose_(pose),
          rightwards_((pixel.x + 0.5 - camera.centre.x) / camera.wall.width),
          downwards_((pixel.y + 0.5 - camera.centre.y) / camera.wall.height) {}

    /// Clear if the ray passes the last wall.
    art::Color color() const {
        const Hit hit = walk();
        const double half_width = 0.8 * camera_.wall.height / camera_.wall.width;
        for (int ahead = 0; ahead <= depth && ahead + 0.5 < hit.distance; ++ahead) {
            const double x = across(ahead + 0.5);
            for (int right = whole(x) - 1; right <= whole(x) + 1; ++right) {
                if (down(ahead + 0.5) > 0.5 && std::abs(x - right - 0.5) < half_width &&
                    map_[cell(ahead, right)] == '*') {
                    return ghost;
                }
            }
        }
        return hit.color;
    }

private:
    struct Hit {
        double distance = depth + 1;
        art::Color color;
    };

    static int whole(double value) { return static_cast<int>(std::floor(value)); }
    double across(double at) const {
        return camera_.from_left + rightwards_ * (at + camera_.behind);
    }
    double down(double at) const { return camera_.from_top + downwards_ * (at + camera_.behind); }
    Point cell(int ahead, int right) const {
        return pose_.cell + step(pose_.facing) * ahead + step(turned(pose_.facing, 1)) * right;
    }

    Hit walk() const {
        const double to_ground =
            ((downwards_ > 0 ? 1 : 0) - camera_.from_top) / downwards_ - camera_.behind;
        const int hand = rightwards_ > 0 ? 1 : -1;
        for (int ahead = 0, right = 0;;) {
            const double to_side =
                (right + (hand > 0 ? 1 : 0) - camera_.from_left) / rightwards_ - camera_.behind;
            if (to_ground < std::min<double>(to_side, ahead + 1)) {
                const Part part = downwards_ > 0 ? floor : ceiling;
                return {to_ground, color_of(sort_of(cell(ahead, right)), part,
                                            across(to_ground) - right, ahead + 1 - to_ground)};
            }
            const Part part = to_side < ahead + 1 ? side : front;
            right += part == side ? hand : 0;
            ahead += part == front ? 1 : 0;
            if (ahead > depth) {
                return {};
            }
            // A side's texture runs from near to far on both hands, and an alt is its flip.
            const Point at = cell(ahead, right);
            const double distance = part == side ? to_side : ahead;
            const double u = part == side ? distance - ahead : across(distance) - right;
            const Facing face = turned(pose_.facing, part == side ? -hand : 2);
            const bool alt = (at.x + at.y + static_cast<int>(face)) % 2 == 1;
            if (map_[at] == '#' && !in_hole(sort_of(at), u, down(distance))) {
                return {distance, color_of(sort_of(at), part, alt ? 1 - u : u, down(distance))};
            }
        }
    }

    const Grid<char>& map_;
    const Camera& camera_;
    rules::Pose pose_;
    double rightwards_;
    double downwards_;
};

bool away_from_edges(const art::Image& image, Point p) {
    for (Point near : points(Rect{p.x - 2, p.y - 1, 5, 3})) {
        if (image.value_or(near, {}) != image[p]) {
            return false;
        }
    }
    return image[p].visible();
}

class RayCaster : public testing::TestWithParam<Camera> {};

TEST_P(RayCaster, SeesTheSameCellFaceAndQuarterOfTheTexture) {
    const Camera& camera = GetParam();
    const Grid<char> map = random_map(camera.name.size());
    const auto game = game_of(map, camera);
    first_person::View view(*game);
    view.draw(rules::Session(game).world());
    Random random(7);
    std::size_t compared = 0;
    constexpr int frames = 48;
    rules::Pose pose;
    for (int frame = 0; frame < frames; ++frame) {
        pose.facing = facings[frame % 4];
        for (bool move = frame % 4 == 0; move; move = map[pose.cell] != '.') {
            pose.cell = {random.between(8, 39), random.between(8, 39)};
        }
        SCOPED_TRACE(
            fmt::format("at {},{} facing {}", pose.cell.x, pose.cell.y, name_of(pose.facing)));
        const rules::Session session(game, {.cell = pose.cell, .facing = pose.facing});
        const raster::Pixels pixels = painted(view.scenery(), session.world(), true, 0);
        art::Image shown;
        raster::show({pixels, view.screen().palette}, shown);
        const art::Image cast =
            make_grid(camera.viewport, [&](Point p) { return Ray(map, camera, pose, p).color(); });
        for (Point p : points(camera.viewport)) {
            if (away_from_edges(cast, p)) {
                ASSERT_EQ(shown[p], cast[p]) << "pixel " << p.x << "," << p.y;
                ++compared;
            }
        }
        ASSERT_TRUE(painted(view.scenery(), session.world(), false, 255) == pixels);
    }
    EXPECT_GT(compared, camera.viewport.area() * frames * 2 / 3);
}

INSTANTIATE_TEST_SUITE_P(
    Perspectives, RayCaster,
    testing::Values(Camera{"Default", {320, 200}, {160, 88}, {192, 160}, 0.5, 0.45, 0},
                    Camera{"HighAndBack", {300, 170}, {150, 50}, {360, 240}, 0.5, 0.25, 1},
                    Camera{"OffCentre", {320, 200}, {110, 55}, {360, 240}, 1.0 / 3, 0.25, 1}),
    testing::PrintToStringParamName());

} // namespace
} // namespace curio::test
