#include "support/errors.hpp"
#include "support/pictures.hpp"
#include "support/scene.hpp"
#include "views/first_person/view.hpp"

namespace curio::test {
namespace {

Scene two_levels(const std::string& rules) {
    return Scene({"###", "#>#", "#@#", "###"},
                 {.rules = "levels.below.map = 'here.txt'\n" + rules,
                  .files = {{"negative.cube", "LUT_1D_SIZE 2\n1 1 1\n0 0 0\n"}}});
}

/// Where every colour of the screen lies between the level's own (0) and its negative (1).
testing::AssertionResult is_negative_by(first_person::View& view, double amount) {
    for (std::size_t i = 0; i < view.screen().palette.size(); ++i) {
        const int own = view.scenery().palette[i].g;
        const int shown = view.screen().palette[i].g;
        if (std::abs(own + (255 - 2 * own) * amount - shown) > 0.51) {
            return testing::AssertionFailure() << own << " shows as " << shown;
        }
    }
    return testing::AssertionSuccess();
}

TEST(Grade, ChangesThePaletteByItsStrength) {
    const Scene scene = two_levels("grade = { lut = 'negative.cube', strength = 0.75 }");
    first_person::View view(*scene.game);
    view.draw(scene.session.world());
    EXPECT_TRUE(is_negative_by(view, 0.75));
}

TEST(Grade, BlendsIntoTheNextLevels) {
    Scene scene = two_levels("grade.lut = 'negative.cube'\n"
                             "levels.below.grade = { lut = 'none', blend_ms = 400 }");
    first_person::View view(*scene.game);
    view.draw(scene.session.world(), 0);
    scene.play("forward");
    view.draw(scene.session.world(), 1000);
    EXPECT_TRUE(is_negative_by(view, 1));
    EXPECT_LE(view.draw(scene.session.world(), 1100).value_or(1000), 30);
    EXPECT_TRUE(is_negative_by(view, 0.75));
    view.draw(scene.session.world(), 1400);
    EXPECT_TRUE(is_negative_by(view, 0));
}

TEST(Grade, ThatIsMissingIsReportedAtItsKey) {
    EXPECT_TRUE(says(error_from([] { two_levels("grade.lut = 'negativ.cube'"); }),
                     "rules.toml:2:13: no file \"negativ.cube\" for the grade. Did you mean"));
}

} // namespace
} // namespace curio::test
