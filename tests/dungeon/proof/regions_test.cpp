#include "dungeon/proof/regions.hpp"

#include "dungeon/proof/careless_maps.hpp"
#include "dungeon/text_map.hpp"

#include <gtest/gtest.h>

namespace curio::test {
namespace {

using namespace dungeon;
using namespace dungeon::proof;

/// Numbers the floor in reading order by flood fill, and then the locks and exits.
Grid<Region> flooded(const Grid<char>& map) {
    Grid<Region> regions(map.size(), none);
    Region count = 0;
    for (Point first : points(map.size())) {
        bool any = false;
        for (std::vector<Point> stack{first}; !stack.empty();) {
            const Point at = stack.back();
            stack.pop_back();
            if (const char glyph = map.value_or(at, '#');
                (glyph == '.' || glyph == '@') && regions[at] == none) {
                regions[at] = count;
                any = true;
                for (Facing facing : facings) {
                    stack.push_back(at + step(facing));
                }
            }
        }
        count += any ? 1 : 0;
    }
    for (Point at : points(map.size())) {
        regions[at] = regions[at] == none && map[at] != '#' ? count++ : regions[at];
    }
    return regions;
}

TEST(Regions, AgreeWithAFloodFillAtEveryWidth) {
    Random random(1);
    for (int width = 1; width <= 200; ++width) {
        Grid<char> map({width, 12}, '.');
        scatter(map, random, "######+A>", width * random.below(10));
        scatter(map, random, "@", 1);
        const Level level = read_text_map(text_of(map), "map.txt");
        const Regions regions(level);
        const Grid<Region> expected = flooded(map);
        for (Point at : points(Rect{-1, -1, width + 2, 14})) {
            ASSERT_EQ(regions.at(at), expected.value_or(at, none)) << text_of(map);
        }
    }
}

} // namespace
} // namespace curio::test
