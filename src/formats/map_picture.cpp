#include "formats/map_picture.hpp"

#include "dungeon/proof/regions.hpp"
#include "formats/map_markers.hpp"

#include <cmath>
#include <map>

namespace curio::formats {
namespace {

using art::Color;
using art::Image;
using dungeon::Finding;
using dungeon::Flaw;
using dungeon::Kind;
using dungeon::Level;
using dungeon::proof::none;
using dungeon::proof::Region;
using dungeon::proof::Regions;

constexpr Color white = Color::rgb(0xffffff);
constexpr Color stone = Color::rgb(0x3a3f4c);
constexpr Color first_floor = Color::rgb(0xb9b4a6);
constexpr Color sealed_floor = Color::rgb(0x666a72);
constexpr Color alarm = Color::rgb(0xff2e3f);
constexpr int margin = 16;
constexpr int key_side = 20;

/// Steps of the golden angle keep each hue far from those just before it.
Color nth_color(int n) {
    const double hue = 3.6 + 2.39996 * (n % 55);
    const auto channel = [&](double offset) {
        return static_cast<std::uint8_t>((n % 2 == 0 ? 150 : 165) + 58 * std::cos(hue - offset));
    };
    return {channel(0), channel(2.094), channel(4.189), 255};
}

Color letter_color(int letter) {
    constexpr std::array<std::uint32_t, 6> colors{0xff8f7a, 0x8fbaff, 0xb8f06a,
                                                  0xe9a2ff, 0xffc266, 0x7af0d6};
    return Color::rgb(colors[static_cast<std::size_t>(letter) % colors.size()]);
}

Color flaw_color(Flaw flaw) {
    constexpr std::array<std::uint32_t, 6> colors{0xff2e3f, 0xff2e3f, 0xff4fd8,
                                                  0xff9a1f, 0xffee33, 0xffffff};
    return Color::rgb(colors[static_cast<std::size_t>(flaw)]);
}

/// Spreads out from the start. Each lock brings a new colour, which the floor behind it takes.
std::vector<Color> region_colors(const Level& level, const Regions& regions) {
    std::vector<std::vector<Region>> neighbours(regions.count());
    for (Region region = regions.floors(); region < regions.count(); ++region) {
        for (Region side : regions.threshold(region)->sides) {
            if (side != none) {
                neighbours[region].push_back(side);
                neighbours[side].push_back(region);
            }
        }
    }
    std::vector<Color> colors(regions.count());
    std::vector<Region> queue;
    if (const Region start = regions.at(level.start); start != none) {
        colors[queue.emplace_back(start)] = first_floor;
    }
    int locks = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (Region side : neighbours[queue[next]]) {
            if (colors[side] == Color{}) {
                const auto* threshold = regions.threshold(side);
                const bool lock = threshold != nullptr && threshold->lock != nullptr;
                colors[side] = lock ? nth_color(locks++) : colors[queue[next]];
                queue.push_back(side);
            }
        }
    }
    std::replace(colors.begin(), colors.end(), Color{}, sealed_floor);
    return colors;
}

void fill(Image& image, Rect rect, Color color) {
    for (Point at : points(overlap(rect, Rect::of(image.size())))) {
        image[at] = color;
    }
}

Image badge(const std::string& text, int scale) {
    const Image digits = lettering(text, white, scale);
    Image badge({digits.width() + 4 * scale, digits.height() + 4 * scale}, map_ink);
    fill(badge, {1, 1, badge.width() - 2, badge.height() - 2}, alarm);
    stamp(badge, digits, {badge.width() / 2, badge.height() / 2});
    return badge;
}

class Plan {
public:
    explicit Plan(const Level& level)
        : level_(level), regions_(level), colors_(region_colors(level, regions_)),
          side_(std::clamp(1600 / std::max({level.cells.width(), level.cells.height(), 1}) / 2 * 2,
                           level.cells.size().area() > 400 * 400 ? 4 : 6, 40)),
          image_(
              {level.cells.width() * side_ + 2 * margin, level.cells.height() * side_ + 2 * margin},
              map_ink) {
        for (Point at : points(level.cells.size())) {
            draw_cell(at);
        }
        each_link(&Plan::draw_line);
        for (const dungeon::Thing& thing : level.things) {
            draw_thing(thing);
        }
        stamp(image_, start_marker(std::max(side_, 12)), middle_of(level.start));
        each_link(&Plan::draw_level_name);
    }

    void draw_findings(std::span<const Finding> findings) {
        std::map<Flaw, Image> rings;
        for (const Finding& finding : findings) {
            Image& ring = rings[finding.kind];
            if (ring.empty()) {
                ring = ring_marker(flaw_color(finding.kind), 2 * std::max(side_, 8));
            }
            stamp(image_, ring, middle_of(finding.at));
        }
        for (const Finding& finding : findings) {
            int number = 0;
            for (Point door : finding.losing_order) {
                stamp(image_, badge(std::to_string(++number), std::clamp(side_ / 10, 1, 3)),
                      middle_of(door) + Point{side_ / 2, -side_ * 2 / 3});
            }
        }
    }

    const Image& image() const { return image_; }

private:
    Point corner_of(Point cell) const { return cell * side_ + Point{margin, margin}; }
    Point middle_of(Point cell) const { return corner_of(cell) + Point{side_ / 2, side_ / 2}; }

    bool borders_floor(Point at) const {
        for (Point near : points(Rect{at.x - 1, at.y - 1, 3, 3})) {
            if (!level_.solid(near)) {
                return true;
            }
        }
        return false;
    }

    void draw_cell(Point at) {
        const Rect square = Rect::of(corner_of(at), {side_, side_});
        if (level_.solid(at)) {
            const bool low = level_.cell(at).wall == dungeon::no_wall;
            fill(image_, square, low ? Color::rgb(0x2c4a52) : borders_floor(at) ? stone : map_ink);
            return;
        }
        const Color color = colors_[regions_.at(at)];
        fill(image_, square, side_ < 8 ? color : mix(color, map_ink, 0.1));
        fill(image_, {square.x + 1, square.y + 1, side_ - 1, side_ - 1}, color);
        // Walls throw a shadow to the south-east.
        const Color shadow = mix(color, map_ink, 0.3);
        if (level_.solid(at + step(Facing::north))) {
            fill(image_, {square.x, square.y, side_, side_ / 7}, shadow);
        }
        if (level_.solid(at + step(Facing::west))) {
            fill(image_, {square.x, square.y, side_ / 7, side_}, shadow);
        }
    }

    void each_link(void (Plan::*draw)(Point, const dungeon::Spot&, Color)) {
        for (const auto& [at, details] : level_.details) {
            for (const dungeon::Spot& wire : details.wires) {
                (this->*draw)(at, wire, wire_color);
            }
            if (details.to) {
                (this->*draw)(at, *details.to, journey_color);
            }
        }
    }

    void draw_level_name(Point at, const dungeon::Spot& spot, Color color) {
        if (spot.level.empty()) {
            return;
        }
        const Image name = lettering(spot.level, color, 1);
        const Image plaque({name.width() + 4, name.height() + 4}, map_ink);
        const Point middle = middle_of(at) + Point{0, side_ / 2 + labels_[at]++ * plaque.height()};
        stamp(image_, plaque, middle);
        stamp(image_, name, middle);
    }

    void draw_line(Point at, const dungeon::Spot& spot, Color color) {
        if (!spot.level.empty()) {
            return;
        }
        const Point from = middle_of(at);
        const Point line = middle_of(level_.arrival(spot)) - from;
        const int length = std::max({std::abs(line.x), std::abs(line.y), 1});
        const int width = std::clamp(side_ / 12, 1, 3);
        for (const auto& [ink, pen] : {std::pair{map_ink, width + 2}, {color, width}}) {
            for (int along = 0; along <= length; ++along) {
                const Point point = from + Point{line.x * along / length, line.y * along / length};
                const int dot = along == length ? pen + 2 * width : pen;
                fill(image_, {point.x - dot / 2, point.y - dot / 2, dot, dot}, ink);
            }
        }
    }

    void draw_thing(const dungeon::Thing& thing) {
        const Kind kind = thing.type.kind;
        Color tint = letter_color(thing.type.letter);
        if (const Region region = regions_.at(thing.at);
            kind == Kind::locked_door && region != none) {
            tint = mix(colors_[region], white, 0.35);
        }
        Image& marker = markers_[{kind, thing.type.letter, tint.packed()}];
        if (marker.empty()) {
            const int side = kind == Kind::exit ? std::max(side_, 12) : side_;
            marker = thing_marker(kind, thing.type.letter, tint, side);
        }
        stamp(image_, marker, middle_of(thing.at));
    }

    const Level& level_;
    Regions regions_;
    std::vector<Color> colors_;
    /// Of a cell, in pixels.
    int side_;
    Image image_;
    std::map<std::tuple<Kind, int, std::uint32_t>, Image> markers_;
    /// How many names are written under each cell.
    std::map<Point, int> labels_;
};

/// A marker and its name, for each that the picture shows.
std::vector<std::pair<Image, std::string_view>> key_for(const Level& level,
                                                        std::span<const Finding> findings) {
    std::vector<std::pair<Image, std::string_view>> entries{{start_marker(key_side), "start"}};
    std::map<Kind, int> letters;
    for (const dungeon::Thing& thing : level.things) {
        letters.emplace(thing.type.kind, thing.type.letter);
    }
    for (const auto& [kind, letter] : letters) {
        const Color tint = kind == Kind::locked_door ? first_floor : letter_color(letter);
        entries.emplace_back(thing_marker(kind, letter, tint, key_side), name_of(kind));
    }
    std::map<Flaw, bool> ordered;
    for (const Finding& finding : findings) {
        ordered[finding.kind] = !finding.losing_order.empty();
    }
    for (const auto& [flaw, has_order] : ordered) {
        entries.emplace_back(ring_marker(flaw_color(flaw), key_side), name_of(flaw));
        if (has_order) {
            entries.emplace_back(badge("1", 2), "losing order");
        }
    }
    return entries;
}

} // namespace

Image map_picture(const Level& level, std::span<const Finding> findings) {
    Plan plan(level);
    plan.draw_findings(findings);

    const int width = std::max(plan.image().width(), 360);
    std::vector<std::pair<Image, Point>> pieces;
    Point pen{margin, plan.image().height() + key_side / 2};
    for (auto& [marker, name] : key_for(level, findings)) {
        Image label = lettering(name, Color::rgb(0xc9ced8), 2);
        const int length = key_side + 8 + label.width();
        if (pen.x + length > width - margin) {
            pen = {margin, pen.y + key_side + 8};
        }
        pieces.emplace_back(std::move(marker), pen + Point{key_side / 2, 0});
        const Point middle = pen + Point{length - label.width() / 2, 0};
        pieces.emplace_back(std::move(label), middle);
        pen.x += length + key_side;
    }
    Image picture({width, pen.y + key_side / 2 + margin}, map_ink);
    paste(picture, plan.image(), {(width - plan.image().width()) / 2, 0});
    for (const auto& [piece, middle] : pieces) {
        stamp(picture, piece, middle);
    }
    return picture;
}

} // namespace curio::formats
