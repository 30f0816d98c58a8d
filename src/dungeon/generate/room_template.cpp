#include "dungeon/generate/room_template.hpp"

#include "base/text.hpp"
#include "dungeon/generate/poses.hpp"
#include "dungeon/generate/tables.hpp"
#include "dungeon/text_map.hpp"

#include <fmt/core.h>

namespace curio::dungeon {
namespace {

class Reader {
public:
    Reader(const Glyphs& glyphs, const Legend& legend) : glyphs_(glyphs), legend_(legend) {
        for (Point at : points(glyphs.grid.size())) {
            box_ = glyphs.grid[at] == ' ' ? box_ : enclosing(box_, Rect::of(at, {1, 1}));
        }
        if (std::max(box_.width, box_.height) > most_template_side) {
            refuse({}, fmt::format("this room is {}x{}, and a template can be at most {} each way. "
                                   "Leave a blank line between rooms.",
                                   box_.width, box_.height, most_template_side));
        }
    }

    RoomTemplate read() {
        read_cells();
        for (Point at : points(box_.size())) {
            if (is_door(at)) {
                read_door(at);
            } else if (!meaning_at(at).wall &&
                       !Rect{1, 1, box_.width - 2, box_.height - 2}.contains(at)) {
                refuse(at, "this cell is open to the outside. Close the room with `#`, and mark "
                           "each doorway with `'`.");
            }
        }
        if (pose_.doorways.empty()) {
            refuse({}, "this room has no doorway. Put `'` in its outer wall, with wall on both "
                       "sides, wherever another room may join it.");
        }
        find_heart();
        refuse_islands();
        room_.roomy = open_cells() >= roomy_cells;
        room_.poses = all_poses(pose_);
        return room_;
    }

private:
    [[noreturn]] void refuse(Point at, const std::string& message) const {
        throw Error(glyphs_.origin_of(box_.corner() + at), message);
    }

    /// A space off the edge of the drawing too.
    char32_t glyph_at(Point at) const { return glyphs_.grid.value_or(box_.corner() + at, ' '); }
    bool is_floor(Point at) const { return pose_.floor.value_or(at, 0) != 0; }
    const Meaning& meaning_at(Point at) const { return room_.meanings[pose_.cells[at]]; }
    bool is_door(Point at) const {
        const auto& thing = meaning_at(at).thing;
        return thing && thing->kind == Kind::door;
    }
    bool is_wall(Point at) const { return glyph_at(at) != ' ' && meaning_at(at).wall.has_value(); }

    const Meaning& look_up(Point at) const {
        const char32_t glyph = glyph_at(at);
        const auto entry = legend_.find(glyph);
        if (glyph == ' ') {
            return default_legend().at(' ');
        }
        if (entry == legend_.end()) {
            refuse(at, fmt::format("`{}` is not in the legend. Draw walls with `#`, floor with `.` "
                                   "and doorways with `'`.",
                                   to_utf8(glyph)));
        }
        const auto& thing = entry->second.thing;
        const bool refused = thing && thing->kind != Kind::door && !may_be_stocked(thing->kind);
        if (refused && thing->kind > Kind::prop) {
            refuse(at,
                   fmt::format("a template can't hold `{}`, whose kind is {}: {}", to_utf8(glyph),
                               name_of(thing->kind), why_not_stocked(thing->kind)));
        }
        if (entry->second.start || refused) {
            refuse(at, fmt::format("a template can't hold `{}`: the generator places the start, "
                                   "the exit, locks and keys. Use `.`, or `'` for a doorway.",
                                   to_utf8(glyph)));
        }
        return entry->second;
    }

    void read_cells() {
        pose_.cells = Grid<std::uint8_t>(box_.size());
        pose_.floor = Grid<std::uint8_t>(box_.size());
        std::u32string seen;
        for (Point at : points(box_.size())) {
            if (seen.find(glyph_at(at)) == seen.npos) {
                seen += glyph_at(at);
                room_.meanings.push_back(look_up(at));
            }
            if (seen.size() > 256) {
                refuse(at, "a template can use at most 256 different characters.");
            }
            pose_.cells[at] = static_cast<std::uint8_t>(seen.find(glyph_at(at)));
            const Meaning& meaning = meaning_at(at);
            pose_.floor[at] = meaning.blocks() ? 0 : 1;
            room_.dressed = room_.dressed || (meaning.blocks() && !meaning.wall) ||
                            !meaning.wall.value_or("").empty() ||
                            !(meaning.floor + meaning.ceiling + meaning.decal).empty();
            if (meaning.thing && !is_door(at)) {
                pose_.things.push_back(at);
            }
        }
    }

    bool has_approach(Point door, Facing way) const {
        const Point near = door + step(way);
        const Point far = near + step(way);
        return is_floor(near) && is_floor(far) && !is_door(near) && !is_door(far);
    }

    /// How many blank cells lie between a door and the edge of the drawing, if nothing else does.
    std::optional<int> recess_of(Point door, Facing way) const {
        const Point side = step(turned(way, 1));
        int recess = 0;
        for (Point at = door + step(way); box_.size().contains(at); at = at + step(way)) {
            if (glyph_at(at) != ' ' || is_floor(at + side) || is_floor(at - side)) {
                return std::nullopt;
            }
            ++recess;
        }
        return recess;
    }

    void read_door(Point at) {
        for (Facing way : facings) {
            const Point side = step(turned(way, 1));
            if (!is_wall(at + side) || !is_wall(at - side) || !has_approach(at, opposite(way))) {
                continue;
            }
            if (const auto recess = recess_of(at, way)) {
                pose_.doorways.push_back({at + step(way) * *recess, way, *recess});
                pose_.floor[at] = 0;
                pose_.cells[at] = pose_.cells[at + side];
                return;
            }
            if (has_approach(at, way)) {
                pose_.inner_doors.push_back({.at = at, .facing = way, .always = true});
                return;
            }
        }
        refuse(at, "this door needs a wall on both flanks, and on each side either the outside or "
                   "two cells of floor in line. Move it, or clear the way to it.");
    }

    void find_heart() {
        int nearest = 4 * most_template_side;
        for (Point at : points(box_.size())) {
            const int away = std::abs(at.x - box_.width / 2) + std::abs(at.y - box_.height / 2);
            if (is_floor(at) && away < nearest) {
                nearest = away;
                pose_.heart = at;
            }
        }
    }

    void refuse_islands() const {
        Grid<std::uint8_t> unreached = pose_.floor;
        std::vector<Point> frontier{pose_.heart};
        while (!frontier.empty()) {
            const Point at = frontier.back();
            frontier.pop_back();
            if (std::exchange(unreached[at], std::uint8_t{0}) != 0) {
                for (Facing way : facings) {
                    frontier.push_back(at + step(way));
                }
            }
        }
        for (Point at : points(box_.size())) {
            if (unreached[at] != 0) {
                refuse(at, "this floor is cut off from the rest of its room. Open a way to it, or "
                           "fill it with `#`.");
            }
        }
    }

    /// Cells with floor to two sides and the corner between, and clear of every door.
    int open_cells() const {
        Grid<std::uint8_t> open = make_grid(box_.size(), [&](Point at) -> std::uint8_t {
            return is_floor(at) && std::any_of(facings.begin(), facings.end(), [&](Facing way) {
                       const Point side = step(turned(way, 1));
                       return is_floor(at + step(way)) && is_floor(at + side) &&
                              is_floor(at + step(way) + side);
                   });
        });
        for (const Doorway& doorway : pose_.doorways) {
            open[doorway.at - step(doorway.facing) * (doorway.recess + 1)] = 0;
            open[doorway.at - step(doorway.facing) * (doorway.recess + 2)] = 0;
        }
        return static_cast<int>(std::count(open.values().begin(), open.values().end(), 1));
    }

    const Glyphs& glyphs_;
    const Legend& legend_;
    /// The drawing, without the spaces that indent it.
    Rect box_;
    RoomTemplate room_;
    Pose pose_;
};

} // namespace

bool RoomTemplate::fits(Size map) const {
    const auto fits_as = [&](const Pose& pose) {
        return pose.cells.width() <= map.width && pose.cells.height() <= map.height;
    };
    return fits_as(poses[0]) || fits_as(poses[1]);
}

std::vector<RoomTemplate> read_room_templates(std::string_view text, const std::string& file,
                                              const Legend& legend) {
    std::vector<RoomTemplate> rooms;
    Problems problems;
    std::vector<std::string_view> lines = split(text, '\n');
    lines.emplace_back();
    std::string drawing;
    int first_line = 1;
    for (int number = 1; std::string_view line : lines) {
        ++number;
        if (!trimmed(line).empty()) {
            drawing.append(line).push_back('\n');
            continue;
        }
        if (!drawing.empty()) {
            problems.attempt([&] {
                rooms.push_back(Reader(read_glyphs(drawing, {file, first_line}), legend).read());
            });
        }
        drawing.clear();
        first_line = number;
    }
    problems.throw_if_failed();
    if (rooms.empty()) {
        throw Error({file}, "there are no rooms here. Draw each as a text map with `'` for its "
                            "doorways, and leave a blank line between them.");
    }
    return rooms;
}

} // namespace curio::dungeon
