// Whole games: those that ship, and the one that the manual describes.
#include "base/disk.hpp"
#include "support/paths.hpp"
#include "support/scene.hpp"

namespace curio::test {
namespace {

TEST(Manual, ItsExamplesOfRulesMakeOneGameThatPlays) {
    const std::string page = read_file(source_path("docs/rules.md"));
    const std::string opening = "```toml\n";
    std::string examples;
    for (std::size_t at = page.find(opening); at != page.npos; at = page.find(opening, at)) {
        at += opening.size();
        examples += page.substr(at, page.find("```", at) - at);
    }
    Scene scene({"@...r#"}, {.rules = examples + "[legend.r]\nthing = 'archer'"});
    scene.play("turn-right cast:fireball");
    EXPECT_TRUE(scene.all("archer").empty());
    EXPECT_EQ(scene.player().experience, 5);
    EXPECT_EQ(scene.player().members[0].equipment.at("hand"), "sword");
}

} // namespace
} // namespace curio::test
