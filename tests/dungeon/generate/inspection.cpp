#include "inspection.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace curio::test {
namespace {

constexpr std::string_view doors = "'+ABCD";
constexpr std::string_view things = "@>k$^0mabcd";

bool is(char glyph, std::string_view any_of) {
    return any_of.find(glyph) != any_of.npos;
}

Grid<char> grid_of(const std::string& text) {
    const auto rows = split(std::string_view(text).substr(0, text.size() - 1), '\n');
    return make_grid({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
                     [&](Point at) { return rows.at(std::size_t(at.y)).at(std::size_t(at.x)); });
}

Point find(const Grid<char>& map, char glyph) {
    const auto index = std::find(map.values().begin(), map.values().end(), glyph);
    const auto offset = static_cast<int>(index - map.values().begin());
    return {offset % map.width(), offset / map.width()};
}

/// -1 where a walk can't come. It may step onto a cell of `stops`, but not off it.
Grid<int> walk(const Grid<char>& map, Point from, std::string_view stops) {
    Grid<int> steps(map.size(), -1);
    std::vector<Point> queue{from};
    steps[from] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point at = queue[next];
        for (Facing way : facings) {
            const Point to = at + step(way);
            if (map.value_or(to, '#') != '#' && steps[to] < 0 && !is(map[at], stops)) {
                steps[to] = steps[at] + 1;
                queue.push_back(to);
            }
        }
    }
    return steps;
}

class Inspection {
public:
    explicit Inspection(const std::string& text) : map_(grid_of(text)), start_(find(map_, '@')) {}

    std::vector<std::string> faults;

    void require(bool kept, std::string_view rule, Point at = {}) {
        if (!kept) {
            faults.push_back(fmt::format("{} at {},{}", rule, at.x, at.y));
        }
    }

    void check_cells(Size size) {
        require(map_.size() == size, "wrong size");
        for (Point at : points(map_.size())) {
            const bool inside = Rect{1, 1, size.width - 2, size.height - 2}.contains(at);
            if (map_[at] == '#') {
                continue;
            }
            require(inside, "a gap in the outer wall", at);
            if (is(map_[at], doors)) {
                require(is_hung(at, Facing::north) || is_hung(at, Facing::east), "a bad door", at);
            } else if (is(map_[at], things)) {
                check_thing(at);
            } else {
                require(map_[at] == '.', "not in the legend", at);
            }
        }
    }

    /// With every thing as solid as a wall, all floor and every thing can still be walked to.
    void check_connected() {
        for (Facing way : facings) {
            if (const Point from = start_ + step(way); glyph(from) == '.') {
                const Grid<int> steps = walk(map_, from, things);
                for (Point at : points(map_.size())) {
                    require(map_[at] == '#' || steps[at] >= 0, "cut off", at);
                }
                return;
            }
        }
        require(false, "the start is boxed in", start_);
    }

    void check_far_apart() {
        const Point exit = find(map_, '>');
        const Grid<int> steps = walk(map_, start_, ">");
        const int longest = *std::max_element(steps.values().begin(), steps.values().end());
        const int blocks = std::abs(exit.x - start_.x) + std::abs(exit.y - start_.y);
        require(2 * steps[exit] >= longest, "the exit is near on foot", exit);
        require(3 * blocks >= map_.width() + map_.height(), "the exit is near on the map", exit);
    }

private:
    char glyph(Point at) const { return map_.value_or(at, '#'); }
    bool walled(Point at, Point side) const {
        return glyph(at + side) == '#' && glyph(at - side) == '#';
    }

    bool is_hung(Point door, Facing way) const {
        const auto bare = [&](int along) { return glyph(door + step(way) * along) == '.'; };
        return walled(door, step(turned(way, 1))) && bare(-2) && bare(-1) && bare(1) && bare(2);
    }

    /// Along the line between the two cells' middles, in quarters of a cell.
    bool sees_start(Point from) const {
        const Point line = start_ - from;
        const int parts = 4 * std::max(std::abs(line.x), std::abs(line.y));
        for (int part = 0; part < parts; ++part) {
            const Point scaled = from * parts + line * part + Point{parts / 2, parts / 2};
            if (glyph({scaled.x / parts, scaled.y / parts}) == '#') {
                return false;
            }
        }
        return true;
    }

    void check_thing(Point at) {
        require(!walled(at, {1, 0}) && !walled(at, {0, 1}), "a thing in a passage", at);
        const int away = std::max(std::abs(at.x - start_.x), std::abs(at.y - start_.y));
        if (map_[at] == 'm') {
            require(away > 8, "a monster near the start", at);
            require(at.x != start_.x && at.y != start_.y, "a monster in line with the start", at);
            require(!sees_start(at), "a monster in sight of the start", at);
        } else if (is(map_[at], "^0")) {
            require(away > 3, "a hazard near the start", at);
        }
    }

    Grid<char> map_;
    Point start_;
};

} // namespace

int count_of(const std::string& text, std::string_view glyphs) {
    return static_cast<int>(
        std::count_if(text.begin(), text.end(), [&](char glyph) { return is(glyph, glyphs); }));
}

std::vector<std::string> broken_rules(const std::string& text, const dungeon::Recipe& recipe) {
    if (count_of(text, "@") != 1 || count_of(text, ">") != 1) {
        return {"not exactly one start and one exit"};
    }
    Inspection inspection(text);
    inspection.require(count_of(text, "+") == recipe.locks, "wrong number of locked doors");
    inspection.require(count_of(text, "k") == recipe.locks, "wrong number of keys");
    inspection.require(count_of(text, "ABCD") == recipe.gates, "wrong number of gates");
    inspection.require(count_of(text, "abcd") == std::min(recipe.gates, 4), "wrong gate keys");
    inspection.check_cells(recipe.size);
    inspection.check_connected();
    inspection.check_far_apart();
    return inspection.faults;
}

int optional_locks(const std::string& text) {
    Grid<char> map = grid_of(text);
    int count = 0;
    for (Point at : points(map.size())) {
        if (is(map[at], "+ABCD")) {
            const char lock = std::exchange(map[at], '#');
            count += walk(map, find(map, '@'), ">")[find(map, '>')] >= 0 ? 1 : 0;
            map[at] = lock;
        }
    }
    return count;
}

int loops_in(const std::string& text) {
    // Each island of wall has a way round it. The first that is found is the outer wall.
    Grid<char> map = grid_of(text);
    int islands = 0;
    for (Point first : points(map.size())) {
        int cells = 0;
        for (std::vector<Point> stack{first}; !stack.empty();) {
            const Point at = stack.back();
            stack.pop_back();
            if (map.value_or(at, '.') == '#') {
                map[at] = '.';
                ++cells;
                for (Point near : points(Rect{at.x - 1, at.y - 1, 3, 3})) {
                    stack.push_back(near);
                }
            }
        }
        islands += cells > 1 ? 1 : 0;
    }
    return islands - 1;
}

} // namespace curio::test
