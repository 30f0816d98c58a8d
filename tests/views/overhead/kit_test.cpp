// From a game's model keys to what stands where, and how it moves.
#include "support/errors.hpp"
#include "support/scene.hpp"
#include "support/small_model.hpp"
#include "views/overhead/animator.hpp"
#include "views/overhead/kit.hpp"

#include <cmath>

namespace curio::test {
namespace {

using game::Act;

/// In `rules`, M stands for the model's file.
std::shared_ptr<const game::Game> game_with(std::string rules,
                                            const std::vector<std::string>& rows = {"#@#"}) {
    for (std::size_t at = rules.find('M'); at != rules.npos; at = rules.find('M')) {
        rules.replace(at, 1, "'models/m.gltf'");
    }
    return game_of(rows, {.rules = rules, .files = small_model()});
}

const game::Kit& kit_of(const game::Game& game) {
    return game.models->kits.at("default");
}

/// For each cell, the way that its placement from `variants` faces: ^ > v <.
std::vector<std::string> drawn(const game::Game& game, const game::Variants& variants) {
    const dungeon::Level& level = game.levels[0].drawn;
    std::vector<std::string> rows(level.cells.height(), std::string(level.cells.width(), '.'));
    for (const auto& placed :
         overhead::place_kit(kit_of(game), level, Rect::of(level.cells.size()))) {
        const art::Vec3 way = placed.matrix.way({0, 0, 1});
        if (placed.figure == variants.data()) {
            rows[placed.cell.y][placed.cell.x] = way.x > 0.5    ? '>'
                                                 : way.x < -0.5 ? '<'
                                                 : way.z > 0    ? 'v'
                                                                : '^';
        }
    }
    return rows;
}

const std::vector<std::string> room{"########", "#@.....#", "#.##.#.#",
                                    "#.##...#", "#......#", "########"};

TEST(Kit, TurnsWallsAndCornersToFaceTheFloor) {
    const auto game = game_with(
        "tilesets.default.kit = { wall = M, corner = M, inner_corner = M, pillar = M }", room);
    const game::WallKit& walls = kit_of(*game).walls.at("");
    using Rows = std::vector<std::string>;
    EXPECT_EQ(drawn(*game, walls.wall),
              (Rows{".vvvvvv.", ">......<", ">......<", ">......<", ">......<", ".^^^^^^."}));
    EXPECT_EQ(drawn(*game, walls.corner),
              (Rows{"........", "........", "..^>....", "..<v....", "........", "........"}));
    EXPECT_EQ(drawn(*game, walls.inner_corner),
              (Rows{"v......<", "........", "........", "........", "........", ">......^"}));
    EXPECT_EQ(drawn(*game, walls.pillar)[2], ".....v..");
}

TEST(Kit, LowersTheWallsThatOnlyHideTheRoom) {
    const std::string kit = "[tilesets.default.kit]\nwall = M\nnear.wall = M\n";
    const auto usual = game_with(kit, {"####", "#@.#", "####"});
    EXPECT_EQ(drawn(*usual, kit_of(*usual).near_walls.value().wall),
              (std::vector<std::string>{"....", "...<", ".^^^"}));
    const auto from_north = game_with(kit + "near_sides = 'north'", {"####", "#@.#", "####"});
    EXPECT_EQ(drawn(*from_north, kit_of(*from_north).near_walls.value().wall),
              (std::vector<std::string>{"vvv<", "....", "...."}));
}

TEST(Kit, LinesEveryOpenSideAndPutsOnePostOnEachAngle) {
    const auto game = game_with("tilesets.default.kit = { face = M, post = M, floor = M }", room);
    const game::Kit& kit = kit_of(*game);
    std::map<const game::Figure*, std::set<std::pair<float, float>>> places;
    const auto placements = overhead::place_kit(kit, game->levels[0].drawn, {-2, -2, 12, 10});
    for (const overhead::Placement& placed : placements) {
        places[placed.figure].emplace(placed.matrix.column(3).x, placed.matrix.column(3).z);
    }
    EXPECT_EQ(places[kit.walls.at("").face.data()].size(), 20 + 8 + 4);
    EXPECT_TRUE(places[kit.walls.at("").face.data()].contains({1.5F, 1}));
    EXPECT_EQ(places[kit.walls.at("").post.data()].size(), 12);
    EXPECT_TRUE(places[kit.walls.at("").post.data()].contains({7, 5}));
    EXPECT_EQ(places[kit.floors.at("").data()].size(), 19);
    EXPECT_EQ(placements.size(), 32 + 12 + 19);
    EXPECT_FALSE(overhead::has_wall_model(kit, game->levels[0].drawn, {0, 0}));
}

TEST(Kit, HangsDoorsAcrossTheirPassages) {
    const auto game =
        game_with("tilesets.default.kit.door = M", {"#####", "#@'.#", "###'#", "###.#"});
    const auto facing = [&](Point cell) {
        return overhead::facing_in(game->levels[0].drawn, dungeon::Kind::door, cell, Facing::south);
    };
    EXPECT_EQ(facing({2, 1}), Facing::east);
    EXPECT_EQ(facing({3, 2}), Facing::south);
    EXPECT_NE(overhead::figure_of(kit_of(*game), "door", 5), nullptr);
    EXPECT_EQ(overhead::figure_of(kit_of(*game), "gate-a", 5), nullptr);
}

TEST(Kit, ChoosesVariantsByWeightEachWithItsOwnFit) {
    const auto game =
        game_with("[things.barrel.model]\nfile = M\nweight = 3\nscale = 2\npivot = [1, 0, 0]\n"
                  "variants.turned = { turn = 90, lift = 1, clips.walk = 'Hurt' }\n"
                  "variants.never = { weight = 0 }");
    const game::Variants& variants = kit_of(*game).things.at("barrel");
    ASSERT_EQ(variants.size(), 2);
    EXPECT_EQ(variants[0].model, variants[1].model);
    EXPECT_EQ(variants[0].fit.point({2, 1, 0}), (art::Vec3{2, 2, 0}));
    // Clockwise from above, east goes to south.
    EXPECT_NEAR(variants[1].fit.point({2, 1, 0}).z, 2, 1e-5);
    EXPECT_NEAR(variants[1].fit.point({2, 1, 0}).y, 3, 1e-5);
    EXPECT_EQ(variants[0].clip(Act::walk)->name, "Armature|Walk");
    EXPECT_EQ(variants[1].clip(Act::walk)->name, "Hurt");
    int first = 0;
    for (int id = 0; id < 4000; ++id) {
        first += overhead::choose(variants, id) == variants.data() ? 1 : 0;
    }
    EXPECT_NEAR(first, 3000, 100);
}

TEST(Kit, IsRefusedWithThePlaceAndTheCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"things.barrel.model = 'models/n.gltf'", "Did you mean \"models/m.gltf\"?"},
        {"things.barrel.model = { file = M, clips.die = 'Deth' }",
         "no clip \"Deth\". Did you mean \"Death\"?"},
        {"things.barrel.model = { file = M, pivot = [1, 2] }", "`pivot` must be [x, y, z]"},
        {"things.barrel.model.scale = 2", "Give it a `file`"},
        {"tilesets.default.kit.corner = M", "needs a `wall` too"},
        {"tilesets.default.kit.things.barel = M", "Did you mean \"barrel\"?"},
        {"tilesets.default.kit.floors.moss = M", "no floor \"moss\""}};
    for (const auto& refused : cases) {
        const std::string error = error_from([&] { game_with(refused.first); });
        EXPECT_TRUE(says(error, "rules.toml:1:"));
        EXPECT_TRUE(says(error, refused.second));
    }
}

class Animating : public testing::Test {
protected:
    float x_after(float seconds, overhead::Stance stance = {}) {
        animator.advance(seconds, stance);
        return animator.pose()[0].translation.x;
    }

    std::shared_ptr<const game::Game> game = game_with("player.model = M");
    overhead::Animator animator{kit_of(*game).player.at(0)};
};

TEST_F(Animating, LoopsItsWalkAndEasesBackToStanding) {
    EXPECT_EQ(x_after(1), 0);
    EXPECT_FLOAT_EQ(x_after(1, {.walking = true}), 2);
    EXPECT_FLOAT_EQ(x_after(2.5F, {.walking = true}), 3);
    EXPECT_FLOAT_EQ(x_after(overhead::Animator::blend_seconds / 2), 1.5F);
    EXPECT_EQ(x_after(1), 0);
}

TEST_F(Animating, FinishesAnAttackThoughHitAndThenWalksOn) {
    animator.play(Act::attack);
    animator.play(Act::hit);
    EXPECT_FLOAT_EQ(x_after(0.5F, {.walking = true}), 1.375F);
    x_after(1.5F, {.walking = true});
    EXPECT_FLOAT_EQ(x_after(0.5F, {.walking = true}), 1);
    animator.play(Act::hit);
    EXPECT_EQ(x_after(0.5F), 4);
}

TEST_F(Animating, StaysDead) {
    animator.play(Act::die);
    x_after(1);
    EXPECT_FALSE(animator.dead());
    animator.play(Act::attack);
    x_after(5, {.walking = true});
    EXPECT_EQ(x_after(1, {.walking = true}), 4);
    EXPECT_TRUE(animator.dead());
}

TEST_F(Animating, OpensAndShutsFromWhereverItHasGot) {
    x_after(9, {.open = true});
    EXPECT_EQ(animator.pose()[0].scale.x, 2);
    x_after(0.5F);
    EXPECT_EQ(animator.pose()[0].scale.x, 1.75);
}

} // namespace
} // namespace curio::test
