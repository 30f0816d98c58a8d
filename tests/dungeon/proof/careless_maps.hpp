// Maps made with no thought for whether they can be played.
#pragma once

#include "base/grid.hpp"
#include "base/random.hpp"

#include <string>

namespace curio::test {

inline std::string text_of(const Grid<char>& map) {
    std::string text;
    for (Point at : points(map.size())) {
        text += map[at];
        text += at.x + 1 == map.width() ? "\n" : "";
    }
    return text;
}

inline void scatter(Grid<char>& map, Random& random, std::string_view glyphs, int count) {
    for (int placed = 0; placed < count; ++placed) {
        map[{random.below(map.width()), random.below(map.height())}] = random.pick(glyphs);
    }
}

/// Anything anywhere, with no outer wall: locks in clumps, on the edge and beside exits.
inline std::string noise_map(Random& random, int most_doors) {
    const Size size{random.between(1, 4 + most_doors / 2), random.between(2, 3 + most_doors / 3)};
    const int walls = random.between(0, 45);
    Grid<char> map = make_grid(size, [&](Point) { return random.percent(walls) ? '#' : '.'; });
    scatter(map, random, "$'m0^", random.below(5));
    scatter(map, random, "ABCDAB", random.below(5));
    scatter(map, random, "abcdab", random.below(4));
    scatter(map, random, "+", random.between(most_doors / 2, most_doors));
    scatter(map, random, "k", random.between(0, most_doors));
    scatter(map, random, ">", random.below(8) == 0 ? random.below(4) : 1);
    scatter(map, random, "@", 1);
    return text_of(map);
}

/// A lattice of rooms of 2×2 cells, with locks in the walls between them: trees, loops, double
/// doors, and keys enough that the order matters.
inline std::string rooms_map(Random& random, Size rooms, int most_doors) {
    Grid<char> map({rooms.width * 3 + 1, rooms.height * 3 + 1}, '#');
    std::vector<Point> floor;
    std::vector<Point> walls;
    for (Point at : points(Rect::between(1, 1, map.width() - 1, map.height() - 1))) {
        if (at.x % 3 != 0 && at.y % 3 != 0) {
            map[floor.emplace_back(at)] = '.';
        } else if (at.x % 3 == 1 || at.y % 3 == 1 || random.percent(12)) {
            walls.push_back(at);
        }
    }
    const auto deal = [&](std::vector<Point>& spots, const std::string& glyphs) {
        random.shuffle(spots);
        for (std::size_t index = 0; index < std::min(spots.size(), glyphs.size()); ++index) {
            map[spots[index]] = glyphs[index];
        }
    };
    const auto some = [&](char glyph, int least, int most) {
        return std::string(static_cast<std::size_t>(random.between(least, most)), glyph);
    };
    const int doors = random.between(most_doors * 2 / 3, most_doors);
    std::string ways = some('+', doors, doors);
    std::string things = "@>";
    for (char letter = 'a'; letter <= 'd' && random.percent(55); ++letter) {
        ways += some(static_cast<char>(letter - 'a' + 'A'), 1, 2);
        things += some(letter, 1, 2);
    }
    ways += some('\'', 0, static_cast<int>(rooms.area() / 2));
    things += some('k', doors / 2, doors * 2);
    things += some('$', 0, 3);
    things += some('>', 0, random.below(2));
    deal(walls, ways);
    deal(floor, things);
    return text_of(map);
}

} // namespace curio::test
