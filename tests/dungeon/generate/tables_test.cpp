#include "dungeon/generate/generate.hpp"

#include "dungeon/proof/proof.hpp"
#include "dungeon/proof/regions.hpp"

#include <gmock/gmock.h>

namespace curio::test {
namespace {

using namespace dungeon;

const ThingType rat{"rat", Kind::monster};
const ThingType bat{"bat", Kind::monster};
const ThingType ogre{"ogre", Kind::monster};
const ThingType coin{"coin", Kind::treasure};
const ThingType crown{"crown", Kind::treasure};
const ThingType shrine{"shrine", Kind::prop};

/// How many of each thing, over many seeds.
std::map<std::string, int> census(const Recipe& recipe) {
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        for (const Thing& thing : generate(recipe, seed).things) {
            ++counts[thing.type.name];
        }
    }
    return counts;
}

TEST(Tables, ThingsAreDrawnInProportionToTheirWeights) {
    auto counts = census({.tables = {{{{rat, 3}, {bat, 1}, {ogre, 0}}}}});
    EXPECT_NEAR(100.0 * counts["rat"] / (counts["rat"] + counts["bat"]), 75, 4);
    EXPECT_EQ(counts["ogre"], 0);
}

TEST(Tables, EachThingKeepsToItsDepths) {
    Recipe recipe{.tables = {{{{rat, 1, 1, 2}, {ogre, 1, 2, 3}}}}};
    std::string found;
    for (recipe.depth = 1; recipe.depth <= 4; ++recipe.depth) {
        auto counts = census(recipe);
        found += std::string(counts["rat"] > 0 ? "r" : "") + (counts["ogre"] > 0 ? "o" : "") + ",";
    }
    EXPECT_EQ(found, "r,ro,o,,");
}

TEST(Tables, DensityIsByTheThousandCellsOfFloorAndGrowsWithDepth) {
    Recipe recipe{.tables = {{{{shrine}}, 10, 5}}};
    for (const auto& [depth, density] : {std::pair{1, 10}, {3, 20}}) {
        recipe.depth = depth;
        std::ptrdiff_t floor = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const Level level = generate(recipe, seed);
            floor += std::ranges::count(level.cells.values(), floor_cell);
        }
        EXPECT_NEAR(1000.0 * census(recipe)["shrine"] / static_cast<double>(floor), density, 1);
    }
}

TEST(Tables, AnEmptyTableLeavesALevelSoundWithTreasureInItsLockedRooms) {
    const Recipe recipe{.locks = 6, .vaults = 0, .tables = {{}}};
    EXPECT_THAT(prove(generate(recipe, 1)), testing::IsEmpty());
    EXPECT_GE(census(recipe)["treasure"], 200);
}

TEST(Tables, SolidFixturesMakeTheirCellsSolidAndCutNothingOff) {
    const ThingType chest{.name = "chest", .kind = Kind::chest, .solid = true};
    const ThingType potion{"potion", Kind::item};
    for (Style style : {Style::rooms, Style::maze, Style::caves, Style::templates}) {
        for (std::uint64_t seed = 1; seed <= 25; ++seed) {
            const Level level = generate(
                {.style = style, .locks = 4, .tables = {{{{chest, 3}, {potion}}, 300}}}, seed);
            EXPECT_THAT(prove(level), testing::IsEmpty());
            EXPECT_EQ(proof::Regions(level).floors(), 5U);
            int chests = 0;
            for (const Thing& thing : level.things) {
                chests += thing.type == chest ? 1 : 0;
                EXPECT_EQ(level.solid(thing.at), thing.type == chest);
                EXPECT_FALSE(stances_at(level, thing).empty());
            }
            EXPECT_GT(chests, 10);
        }
    }
}

TEST(Vaults, HoldTheDeeperFloorsTreasureBehindTheirMonsters) {
    const Recipe recipe{.locks = 6,
                        .vaults = 0,
                        .tables = {{{{rat}, {ogre, 1, 3}}, 10, 0, VaultRole::guard},
                                   {{{coin}, {crown, 1, 3}}, 5, 0, VaultRole::prize}}};
    int crowns = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const Level level = generate(recipe, seed);
        const proof::Regions regions(level);
        std::map<proof::Region, int> monsters;
        for (const Thing& thing : level.things) {
            monsters[regions.at(thing.at)] += thing.type.kind == Kind::monster ? 1 : 0;
        }
        for (const Thing& thing : level.things) {
            if (thing.type == crown) {
                ++crowns;
                EXPECT_NE(regions.at(thing.at), regions.at(level.start));
                EXPECT_GE(monsters[regions.at(thing.at)], 2);
            }
        }
    }
    EXPECT_GT(crowns, 100);
}

} // namespace
} // namespace curio::test
