// The other tests lean on the inspection, so it must be seen to find what it looks for.
#include "inspection.hpp"

#include <gmock/gmock.h>

namespace curio::test {
namespace {

const std::string sound = "####################\n"
                          "#@...#.....#.......#\n"
                          "#....+.............#\n"
                          "#k...#.....#......>#\n"
                          "####################\n";
const dungeon::Recipe recipe{.size = {20, 5}, .locks = 1};

TEST(Inspection, FindsEachBrokenRule) {
    EXPECT_THAT(broken_rules(sound, recipe), testing::IsEmpty());
    const std::tuple<Point, char, std::string> changes[] = {
        {{5, 1}, '.', "a bad door at 5,2"},
        {{7, 2}, '0', "a bad door at 5,2"},
        {{11, 2}, '$', "a thing in a passage at 11,2"},
        {{12, 2}, '0', "cut off at 18,3"},
        {{8, 3}, 'm', "a monster near the start at 8,3"},
        {{15, 1}, 'm', "a monster in line with the start at 15,1"},
        {{3, 1}, '^', "a hazard near the start at 3,1"},
        {{9, 0}, '.', "a gap in the outer wall at 9,0"},
        {{9, 1}, 'k', "wrong number of keys at 0,0"}};
    for (const auto& [at, glyph, fault] : changes) {
        std::string text = sound;
        text[static_cast<std::size_t>(at.y * 21 + at.x)] = glyph;
        EXPECT_THAT(broken_rules(text, recipe), testing::Contains(fault));
    }
}

} // namespace
} // namespace curio::test
