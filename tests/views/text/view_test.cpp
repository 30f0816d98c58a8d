#include "views/text/view.hpp"

#include "base/text.hpp"
#include "rules/saving/save.hpp"
#include "support/errors.hpp"
#include "support/scene.hpp"

namespace curio::text {
namespace {

using test::Scene;

/// A remembered cell of floor is "," and one of wall is "%".
std::string shown(const art::Cells& cells) {
    std::string text;
    for (Point p : points(cells.size())) {
        const bool dim = cells[p].emphasis == art::Emphasis::dim;
        const char32_t c = std::max(cells[p].character, U' ');
        text += to_utf8(dim && c == '.'   ? ','
                        : dim && c == '#' ? '%'
                                          : c) +
                (p.x == cells.width() - 1 ? "\n" : "");
    }
    return text;
}

std::string map_of(const rules::Session& session) {
    art::Cells cells(rules::level_of(session.world()).cells.size());
    draw_map(session, {}, cells, Rect::of(cells.size()));
    return shown(cells);
}

const std::vector<std::string> two_rooms{"#########", "#@.'.$.m#", "#########"};

TEST(TextView, ShowsWhatIsInSightAndDimsWhatIsRemembered) {
    Scene scene(two_rooms, {.rules = "things.monster.speed = 0\nrules.sight = 3"});
    EXPECT_EQ(map_of(scene.session), "####     \n#@.'     \n####     \n");
    scene.play("east*4");
    EXPECT_EQ(map_of(scene.session), "%%#####  \n%../@$.m \n%%#####  \n");
    scene.play("west*3");
    EXPECT_EQ(map_of(scene.session), "####%%%  \n#@./.$,, \n####%%%  \n")
        << "no monster is remembered";
}

TEST(TextView, WhatWasSeenIsSavedAndLeavesTheHashAlone) {
    const auto game =
        test::game_of(two_rooms, {.rules = "things.monster.speed = 0\nrules.sight = 3"});
    rules::Playthrough played = rules::start_playing(game, {}, {}, nullptr);
    played.session.play(rules::parse_commands("east*4 west*3", "", *game));
    const rules::Playthrough loaded =
        rules::read_save(rules::write_save(played), "", game, nullptr);
    EXPECT_EQ(map_of(loaded.session), map_of(played.session));
    Scene blind(two_rooms, {.rules = "things.monster.speed = 0\nrules.sight = 1"});
    EXPECT_EQ(rules::hash_of(blind.play("east*4 west*3").session.world()),
              rules::hash_of(loaded.session.world()));
}

TEST(TextView, AMapSpellRevealsTheLevelButNoMonsterAndNoSecret) {
    Scene scene({"#########", "#@#$m&.##", "#########"},
                {.rules = "player.spells = ['map']\nspells.map.effect.reveal = "
                          "true\nlegend.'&'.thing = 'secret-wall'"});
    EXPECT_EQ(map_of(scene.play("cast:map").session), "###%%%%% \n#@#$,%,% \n###%%%%% \n");
}

TEST(TextView, GlyphsAreTheGamesOrElseTheLegends) {
    const Scene scene(
        {"###W###", "#@g~mk#", "#######"},
        {.rules =
             "things.goblin.kind = 'monster'\nthings.key.glyph = { char = '¬', color = '#123456' "
             "}\n"
             "legend.g.thing = 'goblin'\nlegend.W.wall = ''\nlegend.'~'.floor = "
             "'pool'\n"
             "[text]\nplayer = '☺'\nwall = '█'\nfloors.pool = { char = '~', paper = '#000080' }"});
    art::Cells cells({7, 3});
    draw_map(scene.session, {}, cells, {0, 0, 7, 3});
    EXPECT_EQ(shown(cells), "███████\n█☺g~m¬█\n███████\n");
    EXPECT_EQ((cells[{5, 1}].ink), art::Color::rgb(0x123456));
    EXPECT_EQ((cells[{3, 1}].paper), art::Color::rgb(0x000080));
    for (const auto& [rules, message] :
         {std::pair{"text.wall = 'ab'", "text.wall must be one character"},
          {"things.key.glyph.tile = 3", "no sheet"}}) {
        EXPECT_TRUE(test::says(
            test::error_from([&, rules = rules] { Scene({"@"}, {.rules = rules}); }), message));
    }
}

TEST(TextView, ScrollsOnlyNearAnEdgeAndNeverLosesThePlayer) {
    Scene scene({"@" + std::string(99, '.')});
    View view(*scene.game);
    art::Cells cells({40, 1});
    int scrolls = 0;
    for (int x = 1; x < 100; ++x) {
        const auto before = view.cell_at({0, 0});
        view.draw(scene.play("east").session, 0, cells, {0, 0, 40, 1});
        const Point corner = view.cell_at({0, 0}).value_or(Point{-1, -1});
        EXPECT_EQ((cells[{x - corner.x, 0}].character), U'@');
        EXPECT_TRUE(corner.x >= 0 && corner.x <= 60 && (x - corner.x < 35 || corner.x == 60));
        scrolls += before && before != corner ? 1 : 0;
    }
    EXPECT_EQ(scrolls, 4);
}

TEST(TextView, AShotFliesAndThenTheBarrelBursts) {
    Scene scene({"@....0.."});
    View view(*scene.game);
    view.hear(scene.play("aim:1,0 fire").session, 0);
    std::vector<std::string> frames;
    std::int64_t now = 0;
    for (std::optional<int> wait = 0; wait; now += wait.value_or(0)) {
        art::Cells cells({8, 1});
        wait = view.draw(scene.session, now, cells, {0, 0, 8, 1});
        frames.push_back(shown(cells));
    }
    const auto when = [&](const char* frame) {
        return std::find(frames.begin(), frames.end(), frame) - frames.begin();
    };
    EXPECT_LT(when("@*......\n"), when("@..*....\n"));
    EXPECT_LT(when("@..*....\n"), when("@...***.\n"));
    EXPECT_LT(when("@...***.\n"), std::ssize(frames));
    EXPECT_EQ(frames.back(), "@.......\n");
}

} // namespace
} // namespace curio::text
