// The manual's examples as they are printed, and its and the annotations' lists of the API.
#include "base/disk.hpp"
#include "base/text.hpp"
#include "script/scripted.hpp"
#include "support/paths.hpp"

#include <set>

namespace curio::test {
namespace {

std::string manual() {
    return read_file(source_path("docs/lua.md"));
}

Scene example(const std::string& heading, const std::vector<std::string>& rows, const Mode& mode) {
    const std::string text = manual();
    const auto block = [&](const std::string& fence) {
        const std::size_t begin = text.find(fence, text.find("## " + heading)) + fence.size();
        return text.substr(begin, text.find("```", begin) - begin);
    };
    return Scene(rows, {.mode = mode,
                        .rules = block("```toml"),
                        .files = {{"scripts/game.lua", block("```lua")},
                                  {"art/hermit.png",
                                   read_file(source_path("assets/builtin/art/monster.png"))}},
                        .make_scripts = script::make_scripts});
}

/// The name after `prefix` on each line that begins with it.
std::set<std::string> names_after(const std::string& text, std::string_view prefix) {
    std::set<std::string> names;
    for (std::string_view line : split(text, '\n')) {
        if (line.starts_with(prefix)) {
            line.remove_prefix(prefix.size());
            names.emplace(line.substr(0, line.find_first_of("(? ")));
        }
    }
    return names;
}

CURIO_IN_EVERY_MODE(Manual);

TEST_P(Manual, DashesThreeCellsThenNeedsARestAndStopsAtAWall) {
    Scene scene = example("A dash", {"########", "#@.....#", "########"}, GetParam());
    EXPECT_EQ(scene.play("turn-right dash").where(), (Point{4, 1}));
    EXPECT_EQ(scene.play("dash").where(), (Point{4, 1}));
    EXPECT_EQ(scene.play("wait*2 dash").where(), (Point{6, 1}));
    EXPECT_EQ(heard(scene), "You are out of breath.");
}

TEST_P(Manual, AShotFiredEastHomesInOnAMonsterToTheSouth) {
    Scene scene = example(
        "A dash",
        {"#########", "#@......#", "#.......#", "#.......#", "#.......#", "#...m...#", "#########"},
        GetParam());
    scene.play("turn-right fire wait*2");
    EXPECT_EQ(scene.damage_from("player", "monster"), 3);
    EXPECT_EQ(heard(scene), "");
}

TEST_P(Manual, TheHermitSellsAKeyAndVanishes) {
    Scene scene = example("Dialogue", {"#####", "#h@$#", "#####"}, GetParam());
    EXPECT_EQ(scene.prompt(), "Talk to the hermit");
    EXPECT_EQ(scene.play("use").options(), (std::vector<std::string>{"Pay", "Walk on"}));
    scene.play("choose:2 use choose:1");
    EXPECT_EQ(heard(scene), "Come back richer.");
    scene.play("east west use choose:1 wait");
    EXPECT_EQ(scene.player().keys, 1);
    EXPECT_EQ(scene.player().gold, 0);
    EXPECT_EQ(scene.all("hermit").size(), 1);
    EXPECT_EQ(scene.play("wait*2").all("hermit").size(), 0);
}

TEST(Annotations, AndTheManualListExactlyTheApi) {
    const std::string annotations = read_file(source_path("assets/lua/curio.d.lua"));
    const std::string api =
        output_of("for name, value in pairs(curio) do print(type(value), name) end");
    EXPECT_GT(names_after(api, "function ").size(), 30);
    EXPECT_EQ(names_after(annotations, "function curio."), names_after(api, "function "));
    EXPECT_EQ(names_after(manual(), "| `curio."), names_after(api, "function "));
    EXPECT_EQ(names_after(annotations, "curio."), names_after(api, "number "));
}

TEST(Annotations, ListExactlyTheFieldsOfAThing) {
    const std::string annotations = read_file(source_path("assets/lua/curio.d.lua"));
    const std::size_t begin = annotations.find("---@class Point");
    const std::string fields =
        output_of(R"(curio.shoot(me, "dart")
        for _, id in ipairs(curio.find()) do
          for field in pairs(curio.get(id)) do print("field", field) end
        end)",
                  {"######", "#@'L.#", "######"},
                  "things.dart.kind = 'shot'\nthings.box.kind = 'chest'\nlegend.L.thing = 'box'");
    EXPECT_EQ(names_after(annotations.substr(begin, annotations.find("---@class Filter") - begin),
                          "---@field "),
              names_after(fields, "field "));
}

} // namespace
} // namespace curio::test
