// Whole games: those that ship, and the one that the manual describes.
#include "base/disk.hpp"
#include "support/paths.hpp"
#include "support/scene.hpp"

namespace curio::test {
namespace {

TEST(Expedition, CanBeWonByFetchingTheOwl) {
    const auto game =
        std::make_shared<game::Game>(game::open_game(source_path("games/expedition").string()));
    rules::Session session(game);
    session.play(rules::parse_commands(
        "north*8 east*7 south*2 east*2 north*8 south*6 west*5 north*2 west*5 north*2 west north*2 "
        "west north*17 west*3 use south west*4 north west*2 south*4 apply:potion south*7 north*6 "
        "east*2 south east*2 north east*7 south east*3 north east north*6 apply:potion north*3 "
        "south*4 west south west*3 north west*3 north*11",
        "the test", *game));
    EXPECT_EQ(rules::outcome_of(session.world()), rules::Outcome::won);
    EXPECT_EQ(session.player().items.at("idol"), 1);
}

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
