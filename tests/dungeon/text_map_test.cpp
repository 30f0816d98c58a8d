#include "dungeon/text_map.hpp"

#include "support/errors.hpp"

namespace curio::dungeon {
namespace {

using test::says;

std::string refusal(const std::string& text) {
    return test::error_from([&] { read_text_map(text, "map.txt"); });
}

TEST(TextMap, EveryDefaultCharacterSurvivesTheRoundTrip) {
    const std::string text = "#########\n"
                             "#@.>'+k$#\n"
                             "#ABCDabc#\n"
                             "#d^0m...#\n"
                             "#########\n";
    EXPECT_EQ(write_text_map(read_text_map(text, "map.txt")), text);
}

TEST(TextMap, SpacesRaggedRowsAndTheOutsideAreWall) {
    const Level level = read_text_map("\n  \n ..  \n@\n\n", "map.txt");
    EXPECT_EQ(write_text_map(level), "#..\n@##\n");
    EXPECT_EQ(level.start, (Point{0, 1}));
    EXPECT_TRUE(level.solid({-1, 1}));
}

TEST(TextMap, FaultsNameTheirLineAndColumn) {
    EXPECT_TRUE(says(refusal("\n###\n#@x\n"), "map.txt:3:3: `x` at cell 2,1 is not in the legend"));
    EXPECT_TRUE(says(refusal("@\t."), "map.txt:1:2: a tab"));
    EXPECT_TRUE(says(refusal("@.\n.@"), "map.txt:2:2: a second start"));
    EXPECT_TRUE(says(refusal("..."), "no start"));
    EXPECT_TRUE(says(refusal(" \n"), "empty"));
}

TEST(TextMap, TheLimitIsExact) {
    EXPECT_EQ(refusal("@" + std::string(1023, '.')), "no error");
    EXPECT_TRUE(says(refusal("@" + std::string(1024, '.')), "more than 1024 columns"));
    EXPECT_EQ(refusal("@" + std::string(1023, '\n') + "."), "no error");
    EXPECT_TRUE(says(refusal("@" + std::string(1024, '\n') + "."), "more than 1024 rows"));
}

} // namespace
} // namespace curio::dungeon
