#include "formats/map_picture.hpp"

#include "dungeon/text_map.hpp"
#include "formats/map_markers.hpp"

#include <gtest/gtest.h>

#include <set>

namespace curio::formats {
namespace {

using namespace dungeon;

/// Small maps have cells of 40 pixels, within a margin of 16.
art::Image cell_of(const art::Image& picture, int x) {
    return cropped(picture, {16 + 40 * x, 16, 40, 40});
}

TEST(MapPicture, EachLocksRegionHasItsOwnColour) {
    const art::Image picture = map_picture(read_text_map("@.'.+.>.A.+.#.", "map.txt"));
    const auto floor = [&](int x) { return cell_of(picture, x)[{20, 20}].packed(); };
    EXPECT_EQ(floor(1), floor(3)) << "a plain door divides nothing";
    EXPECT_EQ(floor(5), floor(7)) << "nor does an exit";
    EXPECT_EQ((std::set{floor(1), floor(5), floor(9), floor(11), floor(12), floor(13)}).size(), 6U);
}

TEST(MapPicture, EveryKindHasAMarkerOfItsOwnAtEverySize) {
    for (int side : {6, 12, 20, 40}) {
        std::set<std::string> looks{fingerprint(start_marker(side))};
        for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
            const auto marker =
                thing_marker(static_cast<Kind>(kind), 0, art::Color::rgb(0xff8080), side);
            EXPECT_TRUE(looks.insert(fingerprint(marker)).second) << kind_names[kind] << side;
        }
    }
}

TEST(MapPicture, MarksTheLosingOrderAndLeavesOtherDoorsAlone) {
    const Level level = read_text_map("$.+.$.+..@kk..+.>", "map.txt");
    const art::Image plain = map_picture(level);
    const art::Image marked = map_picture(level, prove(level));
    EXPECT_NE(cell_of(plain, 2), cell_of(marked, 2));
    EXPECT_NE(cell_of(plain, 6), cell_of(marked, 6));
    EXPECT_EQ(cell_of(plain, 14), cell_of(marked, 14));
}

TEST(MapPicture, AWireRunsFromItsSwitchToItsDoor) {
    Level level = read_text_map("@0.0......", "map.txt");
    level.details[{1, 0}].wires = {{"", Point{3, 0}}};
    const art::Image picture = map_picture(level);
    EXPECT_EQ((cell_of(picture, 2)[{20, 20}]), wire_color);
    EXPECT_NE((cell_of(picture, 4)[{20, 20}]), wire_color);
}

TEST(MapPicture, TheLongestMapStaysWithinTheImageLimit) {
    const art::Image picture = map_picture(read_text_map("@" + std::string(1023, '.'), "map.txt"));
    EXPECT_GE(picture.width(), 4 * 1024);
    EXPECT_LE(picture.width(), 8192);
}

} // namespace
} // namespace curio::formats
