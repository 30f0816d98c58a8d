#include "dungeon/generate/generate.hpp"

#include "dungeon/proof/proof.hpp"
#include "dungeon/text_map.hpp"
#include "inspection.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace curio::test {
namespace {

using namespace dungeon;
using testing::IsEmpty;

Recipe recipe_of(const std::string& rooms, const Legend& legend = default_legend()) {
    return {.style = Style::templates,
            .locks = 3,
            .gates = 1,
            .templates = read_room_templates(rooms, "rooms.txt", legend)};
}

/// Asserts the rules on several seeds, and that no plain rooms were used in place of these.
void expect_sound(const Recipe& recipe) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const std::vector<Step> steps = generate_steps(recipe, seed);
        EXPECT_EQ(steps.front().pass, "templates");
        EXPECT_THAT(broken_rules(write_text_map(steps.back().level), recipe), IsEmpty()) << seed;
        EXPECT_THAT(prove(steps.back().level), IsEmpty()) << seed;
    }
}

TEST(RoomTemplates, AreLaidTurnedAndMirroredEveryWay) {
    Legend legend = default_legend();
    legend['1'] = {.floor = "one"};
    legend['2'] = {.floor = "two"};
    legend['3'] = {.floor = "three"};
    const Level level = generate(recipe_of("###'###\n"
                                           "#.....#\n"
                                           "'.12..'\n"
                                           "#.3...#\n"
                                           "#.....#\n"
                                           "###'###\n",
                                           legend),
                                 1);
    const auto way_to = [&](Point from, const std::string& floor) {
        return *std::ranges::find_if(facings, [&](Facing way) {
            return level.surfaces[level.cell(from + step(way)).floor] == floor;
        });
    };
    std::set<std::pair<Facing, Facing>> poses;
    for (Point at : points(level.cells.size())) {
        if (level.surfaces[level.cells[at].floor] == "one") {
            poses.emplace(way_to(at, "two"), way_to(at, "three"));
        }
    }
    EXPECT_EQ(poses.size(), 8U);
}

TEST(RoomTemplates, KeepTheirWallsDecalsAndThings) {
    Legend legend = default_legend();
    legend['%'] = {.wall = "moss"};
    legend['!'] = {.wall = "moss", .decal = "torch"};
    legend['T'] = {.thing = ThingType{"tree"}, .solid = true};
    legend['s'] = {.thing = ThingType{"stool"}};
    const Level level = generate(recipe_of("%%!%'%%\n"
                                           "%s....%\n"
                                           "%.....%\n"
                                           "'..T..'\n"
                                           "%.....%\n"
                                           "%%%%%%%\n",
                                           legend),
                                 1);
    const auto count = [&](const std::string& name) {
        return std::ranges::count(level.things, name, [](const Thing& t) { return t.type.name; });
    };
    EXPECT_GT(count("tree"), 10);
    EXPECT_GT(count("stool"), count("tree") / 2);
    EXPECT_EQ(std::ssize(level.decals), count("tree"));
    for (const Decal& torch : level.decals) {
        EXPECT_EQ(level.surfaces[level.cells[torch.at].wall], "moss");
        EXPECT_FALSE(level.solid(torch.at + step(torch.face)));
    }
}

TEST(RoomTemplates, WithOneDoorwayEachAreJoinedByBranchingCorridors) {
    expect_sound(recipe_of("##'###\n"
                           "#....#\n"
                           "#....#\n"
                           "#....#\n"
                           "######\n"));
}

TEST(RoomTemplates, MayBeCorridorsOrHaveADoorwayInANook) {
    expect_sound(recipe_of("#####\n"
                           "'...'\n"
                           "##.##\n"
                           " #'#\n"
                           "\n"
                           "#####\n"
                           "#...#\n"
                           "#...###'#\n"
                           "'..m....#\n"
                           "#.$.....'\n"
                           "#########\n"));
}

TEST(RoomTemplates, ThatAreTooLargeForTheMapAreRefusedWhateverTheSeed) {
    Recipe recipe = recipe_of("#####'#####\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#.........#\n"
                              "#####'#####\n");
    recipe.size = {20, 20};
    EXPECT_TRUE(says(error_from([&] { generate(recipe, 1); }), "need 5 rooms"));
}

TEST(RoomTemplates, ThatCannotBeJoinedFailTheirTrialThoughEverySeedStillGivesALevel) {
    Recipe recipe = recipe_of("####'####\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#.......#\n"
                              "#########\n");
    EXPECT_FALSE(refusal_after_trial(recipe));
    recipe.size = {20, 20};
    EXPECT_TRUE(says(refusal_after_trial(recipe).value_or(Refusal{}).reason, "can't be joined"));
    EXPECT_THAT(broken_rules(write_text_map(generate(recipe, 1)), recipe), IsEmpty());
}

TEST(RoomTemplates, WithNoFloorToSpareAreRefused) {
    const Recipe recipe = recipe_of("#####\n'...'\n#####\n");
    EXPECT_TRUE(says(error_from([&] { generate(recipe, 1); }), "no template has space"));
}

TEST(RoomTemplates, AFaultIsReportedAtItsCell) {
    const std::pair<std::string, std::string> cases[] = {
        {"\n \n", "rooms.txt: there are no rooms"},
        {"####\n#..#\n####\n", "rooms.txt:1:1: this room has no doorway"},
        {"\n\n####\n'...\n####\n", "rooms.txt:4:4: this cell is open to the outside"},
        {"#'##\n#..#\n####\n", "rooms.txt:1:2: this door needs"},
        {"####\n'..#\n'..#\n####\n", "rooms.txt:2:1: this door needs"},
        {"######\n'..#.#\n######\n", "is cut off from the rest of its room"},
        {"####\n'.k#\n####\n", "rooms.txt:2:3: a template can't hold `k`"},
        {"####\n'.@#\n####\n", "rooms.txt:2:3: a template can't hold `@`"},
        {"####\n'..#\n####\n\n  ####\n  '.?#\n  ####\n", "rooms.txt:6:5: `?` is not in the legend"},
        {std::string(65, '#'), "at most 64"}};
    for (const auto& fault : cases) {
        EXPECT_TRUE(says(error_from([&] { recipe_of(fault.first); }), fault.second));
    }
}

} // namespace
} // namespace curio::test
