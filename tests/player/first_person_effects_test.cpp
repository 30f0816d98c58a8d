#include "player/viewer.hpp"
#include "support/scene.hpp"

#include <numeric>
#include <set>

namespace curio::test {
namespace {

/// The pictures that follow one command. With effects left unheard, a second viewer shows what
/// each would be without them.
class Film {
public:
    Film(const std::vector<std::string>& rows, const std::string& before, const std::string& last,
         const Setup& setup = {})
        : scene(rows, setup), preferences(scene.game->preferences),
          viewer_(player::first_person_viewer(*scene.game, preferences, [](const Problem&) {})),
          plain_(player::first_person_viewer(*scene.game, preferences, [](const Problem&) {})) {
        preferences.shake = false;
        viewer_->hear(scene.play(before).play(last).session, 0);
    }

    Scene scene;
    game::Preferences preferences;

    player::Viewer& viewer() { return *viewer_; }
    art::Image at(int ms) { return viewer_->photograph(scene.session, ms); }
    art::Image plain(int ms) { return plain_->photograph(scene.session, ms); }

    /// Round the pixels that an effect has changed and for which `matches` is true.
    template <typename Matches>
    Rect changed(int ms, Matches matches) {
        const art::Image with = at(ms);
        const art::Image without = plain(ms);
        Rect bounds;
        for (Point p : points(with.size())) {
            bounds = with[p] != without[p] && matches(with[p]) ? enclosing(bounds, {p.x, p.y, 1, 1})
                                                               : bounds;
        }
        return bounds;
    }
    Rect changed(int ms) {
        return changed(ms, [](art::Color) { return true; });
    }

private:
    std::unique_ptr<player::Viewer> viewer_;
    std::unique_ptr<player::Viewer> plain_;
};

bool is_pale(art::Color color) {
    return color.r > 190 && color.g > 170 && color.b > 160;
}

/// Two colours of the art, which nothing else that is blended or lit is likely to equal.
bool is_fire(art::Color color) {
    return color == art::Color::rgb(0xec6838) || color == art::Color::rgb(0xf8d648);
}

bool is_bolt(art::Color color) {
    return color == art::Color::rgb(0xe4fbff) || color == art::Color::rgb(0xa5e2fa);
}

const std::vector<std::string> duel{"###", "#m#", "#@#"};
const std::vector<std::string> range{"#0#", "#.#", "#.#", "#.#", "#@#"};

TEST(Effects, AllEndOnTheSettledSceneAndThenLetTheGameSleep) {
    for (const auto& [rows, before, last] : {std::tuple{range, "", "fire"},
                                             {duel, "forward*2", "forward"},
                                             {{"#^#", "#@#"}, "forward", "back"}}) {
        Film film(rows, before, last);
        EXPECT_FALSE(film.changed(60).empty()) << last;
        EXPECT_EQ(film.viewer().draw(film.scene.session, 70).wake_in_ms, 16);
        EXPECT_TRUE(film.changed(2000).empty()) << last;
        EXPECT_EQ(film.viewer().draw(film.scene.session, 2000).wake_in_ms, std::nullopt);
    }
    Film loaded(range, "", "fire");
    loaded.viewer().settle();
    EXPECT_TRUE(loaded.changed(60).empty());
}

TEST(Effects, AMonsterFlashesWhenHitAndIsStillThereAsItDies) {
    Film hit(duel, "", "forward", {.rules = "things.monster.attack.accuracy = 0"});
    EXPECT_GT(hit.changed(10, is_pale).height, 60);
    Film killed(duel, "", "forward", {.rules = "things.monster.hp = 1"});
    ASSERT_TRUE(killed.scene.all("monster").empty());
    // Its fire only brightens the scene, so whatever is darker is the body.
    const auto body = [&](int ms) {
        const art::Image with = killed.at(ms);
        const art::Image without = killed.plain(ms);
        return std::inner_product(with.values().begin(), with.values().end(), without.data(), 0,
                                  std::plus<>(),
                                  [](art::Color a, art::Color b) { return a.r < b.r ? 1 : 0; });
    };
    const int whole = body(300);
    EXPECT_GT(whole, 500);
    EXPECT_LT(body(450), whole / 2);
    EXPECT_EQ(body(660), 0);
}

TEST(Effects, ThePlayersHurtReddensTheEdgesAndShakesOnlyIfWanted) {
    Film film({"#@#", "#m#"}, "", "wait", {.rules = "screen.viewport = [8, 8, 200, 150]"});
    ASSERT_GT(film.scene.damage_from("monster", "player"), 0);
    const art::Image hurt = film.at(20);
    const art::Image plain = film.plain(20);
    const Point corner{9, 9};
    const Point middle{108, 83};
    EXPECT_GT(hurt[corner].r, 2 * hurt[corner].g);
    EXPECT_EQ(hurt[middle], plain[middle]);
    film.preferences.shake = true;
    EXPECT_NE(cropped(film.at(20), {98, 73, 20, 20}), cropped(plain, {98, 73, 20, 20}));
    EXPECT_EQ(film.changed(20), (Rect{8, 8, 200, 150}));
}

TEST(Effects, AShotShrinksAsItFliesAndTheBarrelStandsUntilItLands) {
    Film film(range, "", "fire");
    const Rect near = film.changed(30, is_bolt);
    const Rect far = film.changed(160, is_bolt);
    EXPECT_FALSE(far.empty());
    EXPECT_GT(near.width, 2 * far.width);
    const Point barrel{160, 104};
    EXPECT_NE(film.at(165)[barrel], film.plain(165)[barrel]);
    EXPECT_TRUE(film.changed(170, is_fire).empty());
    EXPECT_GT(film.changed(550, is_fire).width, 25);
}

TEST(Effects, InRealTimeAShotIsDrawnWhereItIs) {
    Film film(range, "", "", {.mode = grid_realtime, .rules = "things.shot.speed = 100"});
    film.viewer().hear(film.scene.play("fire").session, 0);
    const Rect near = film.changed(0, is_bolt);
    film.viewer().hear(film.scene.play("wait").session, 0);
    const Rect far = film.changed(0, is_bolt);
    EXPECT_NEAR(far.x + far.width / 2.0, 160, 2);
    EXPECT_GT(near.width, far.width);
}

TEST(Effects, AMonstersShotFliesAtThePlayerAndOnlyThenHurts) {
    Film film({"#m#", "#.#", "#.#", "#@#"}, "", "wait",
              {.rules = "things.monster = { shot = 'shot', keep_away = 3 }"});
    ASSERT_EQ(film.scene.count(rules::Happening::fired), 1);
    film.viewer().hear(film.scene.play("wait").session, 1000);
    ASSERT_EQ(film.scene.damage_from("monster", "player"), 1);
    const Point corner{0, 0};
    EXPECT_GT(film.changed(1200, is_bolt).width, 2 * film.changed(1030, is_bolt).width);
    EXPECT_EQ(film.at(1100)[corner], film.plain(1100)[corner]);
    EXPECT_NE(film.at(1260)[corner], film.plain(1260)[corner]);
}

TEST(Effects, WallsAndShutDoorsHideThem) {
    const auto fire_seen = [](const std::string& screen) {
        Film film({".0.", "...", screen, "...", ".@."}, "", "");
        // The shot is fired with the screen open, in another game, and heard in this one.
        film.viewer().hear(Scene({".0.", "...", "...", "...", ".@."}).play("fire").session, 0);
        return film.changed(550, is_fire);
    };
    const Rect open = fire_seen("...");
    EXPECT_TRUE(fire_seen("###").empty());
    EXPECT_TRUE(fire_seen("#'#").empty());
    // A gap two cells ahead is 64 pixels wide at its far end.
    EXPECT_GT(open.width, 64);
    EXPECT_EQ(fire_seen("#.#"), overlap(open, {128, 0, 64, 200}));
}

TEST(Effects, SpikesRiseAheadAndFromUnderfoot) {
    Film ahead({"#^#", "#@#"}, "forward", "back");
    const int low = ahead.changed(10).y;
    EXPECT_LT(ahead.changed(90).y, low - 8);
    Film underfoot({"#.#", "#^#", "#@#"}, "forward", "wait");
    const Rect blades = underfoot.changed(300, is_pale);
    EXPECT_GT(blades.width, 150);
    EXPECT_GT(blades.bottom(), 190);
}

TEST(Effects, KeepToAGamesOwnPalette) {
    Film film(range, "", "fire",
              {.rules = "screen.palette = 'p.hex'",
               .files = {{"p.hex", "0f380f\n306230\n8bac0f\n9bbc0f\n"}}});
    const art::Image picture = film.at(400);
    std::set<std::uint32_t> colors;
    for (art::Color color : picture.values()) {
        colors.insert(color.packed());
    }
    EXPECT_NE(picture, film.plain(400));
    EXPECT_EQ(colors, (std::set<std::uint32_t>{0x0f380f, 0x306230, 0x8bac0f, 0x9bbc0f}));
}

} // namespace
} // namespace curio::test
