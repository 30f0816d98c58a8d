#include "game/interface.hpp"

#include "support/errors.hpp"
#include "support/scene.hpp"

namespace curio::game {
namespace {

using test::error_from;
using test::says;

TEST(Strings, TranslateWholeTextsAndWhatFillsTheirBlanks) {
    Strings strings;
    strings.add("Open the {}", "Ouvrir {}");
    strings.add("Open the {} door", "Ouvrir la porte {}");
    strings.add("Buy {}: {} gold", "{2} or : {1}");
    strings.add("chest", "le coffre");
    strings.add("Goodbye", "");
    const std::pair<const char*, const char*> cases[] = {
        {"Open the chest", "Ouvrir le coffre"},
        {"Open the urn", "Ouvrir urn"},
        {"Open the red door", "Ouvrir la porte red"},
        {"Buy chest: 5 gold", "5 or : le coffre"},
        {"Buy a: b", "Buy a: b"},
        {"Open the ", "Open the "},
        {"Goodbye", "Goodbye"}};
    for (const auto& [text, wanted] : cases) {
        EXPECT_EQ(strings.translated(text), wanted);
    }
    EXPECT_EQ(strings.filled("Open the {}", {"chest {}"}), "Ouvrir chest {}")
        << "a name is not translated, nor read as a blank";
    EXPECT_TRUE(says(error_from([&] { strings.add("A {}", "{2}"); }), "more than the 1 blanks"));
}

TEST(Strings, TheListHasTheEnginesAndTheGamesAndKeepsWhatIsDone) {
    const std::string rules = "interface.strings = 'fr.toml'\nthings.key.title = 'a \"key\"'";
    const std::string first = strings_file(*test::game_of(
        {"@"}, {.rules = rules,
                .files = {{"fr.toml", "[strings]\nResume = 'Reprendre'\n'From Lua' = 'De Lua'"}}}));
    for (const char* line : {R"("Resume" = "Reprendre")", R"("a \"key\"" = "")",
                             R"("Open the {}" = "")", R"("From Lua" = "De Lua")"}) {
        EXPECT_TRUE(says(first, line));
    }
    EXPECT_EQ(strings_file(*test::game_of({"@"}, {.rules = rules, .files = {{"fr.toml", first}}})),
              first);
}

TEST(Interface, MistakesInItsKeysAreNamed) {
    const std::pair<const char*, const char*> cases[] = {
        {"hud.scene.purse.text = 'Gold <glod>'", "no value <glod>. Did you mean \"gold\"?"},
        {"theme.corners = '+-|'", "must be six characters"},
        {"interface.font = 'font.png'", "no file \"font.png\""},
        {"interface.font.size = [7, 8]", "not whole glyphs of 7x8"},
        {"interface.strings = 'here.txt'", "not valid TOML"}};
    for (const auto& [rules, message] : cases) {
        EXPECT_TRUE(
            says(error_from([rules = rules] { test::game_of({"@"}, {.rules = rules}); }), message));
    }
}

TEST(Interface, APanelKeepsToItsAnchor) {
    const std::pair<Panel, Rect> cases[] = {
        {{.size = {0, 1}}, {0, 0, 40, 1}},
        {{.anchor = {1, 0}, .at = {0, 2}, .size = {10, 2}}, {15, 2, 10, 2}},
        {{.anchor = {2, 2}, .at = {1, 1}, .size = {10, -5}}, {29, 4, 10, 20}},
        {{.size = {99, -99}}, {0, 0, 40, 0}}};
    for (const auto& [panel, wanted] : cases) {
        EXPECT_EQ(panel.place_on({40, 25}), wanted);
    }
}

} // namespace
} // namespace curio::game
