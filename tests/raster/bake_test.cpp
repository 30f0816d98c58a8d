#include "raster/artwork.hpp"
#include "raster/face.hpp"
#include "raster/patchwork.hpp"
#include "support/errors.hpp"
#include "support/pictures.hpp"

namespace curio::raster {
namespace {

using namespace test;

const Perspective usual;
const Perspective off_centre({.walls = {{40, 20, 200, 150}, {70, 50, 100, 75}}});

PieceId id(std::string_view name) {
    return piece_named(name).value();
}

Artwork textured(const art::Image& image, Filter filter = Filter::nearest) {
    return {.texture = std::make_shared<art::Image>(image), .filter = filter};
}

/// As if an artist had drawn the fronts and the left hand just as they bake.
Artwork as_drawn(const Artwork& baked, const Perspective& perspective) {
    Artwork artwork{.drawn = complete_pieces(baked, perspective, Use::wall), .area = baked.area};
    std::erase_if(artwork.drawn, [](const auto& piece) {
        return piece.first.alt || piece.first.cell.right > 0 || piece.second.image.empty();
    });
    return artwork;
}

struct Differences {
    int in_outline = 0;
    double share_in_color = 0;
};

Differences differences(const Piece& a, const Piece& b) {
    Differences found;
    const Rect both = enclosing(a.rect(), b.rect());
    for (Point p : points(both)) {
        found.in_outline += a.color_at(p).visible() != b.color_at(p).visible() ? 1 : 0;
        found.share_in_color += a.color_at(p) != b.color_at(p) ? 1.0 / both.size().area() : 0;
    }
    return found;
}

TEST(Bake, MakesFourFrontsAndTwelveSides) {
    std::string names;
    for (PieceId piece : pieces_needed(usual, Use::wall)) {
        names += name_of(piece) + " ";
    }
    EXPECT_EQ(names, "front-1 front-2 front-3 front-4 side-0-1 side-1-1 side-1-2 side-2-1 side-2-2 "
                     "side-3-1 side-3-2 side-3-3 side-4-1 side-4-2 side-4-3 side-4-4 ");
}

TEST(Bake, KeepsATextureOfTheWallsOwnSizeAsItIs) {
    const art::Image texture = quartered({192, 160});
    const Pieces pieces = complete_pieces(textured(texture, Filter::average), usual, Use::wall);
    EXPECT_TRUE(pieces.at(id("front-1")) == (Piece{{64, 16}, texture}));
    EXPECT_TRUE(pieces.at(id("front-1-alt")).image == flipped(texture, true, false));
}

TEST(Bake, LeavesNoSeamAndNoOverlapAlongACorridor) {
    for (const Perspective& perspective :
         {usual, off_centre, Perspective({.viewport = {175, 121}})}) {
        const Pieces pieces = complete_pieces(textured(flat(red)), perspective, Use::wall);
        Grid<int> layers(perspective.viewport());
        for (const char* name : {"side-0-1", "side-1-1", "side-2-1", "side-3-1", "front-4"}) {
            for (PieceId piece : std::set{id(name), id(name).other_hand()}) {
                for (Point p : points(layers.size())) {
                    layers[p] += pieces.at(piece).color_at(p).visible() ? 1 : 0;
                }
            }
        }
        EXPECT_EQ(*std::max_element(layers.values().begin(), layers.values().end()), 1);
        for (int x = 0; x < layers.width(); ++x) {
            ASSERT_EQ((layers[{x, perspective.horizon()}]), 1) << x;
        }
    }
}

TEST(Bake, AveragesFarPiecesBackToTheTexturesOwnColours) {
    art::Image checks =
        make_grid({192, 160}, [](Point p) { return art::Color::rgb((p.x + p.y) % 2 * 0xffffff); });
    checks[{0, 0}] = grey;
    const auto far = [&](Filter filter) {
        return complete_pieces(textured(checks, filter), usual, Use::wall).at(id("front-4")).image;
    };
    EXPECT_EQ(colors_of(far(Filter::average)), std::set{grey.packed()});
    EXPECT_EQ(count_of(grey, far(Filter::nearest)), 0);
}

TEST(DrawnPieces, FlipAsTheirTextureWouldAndKeepTheirOutline) {
    for (Area area : {Area{}, Area{0, -0.05, 1, 1.05}}) {
        for (Flip flip : {Flip{true, false}, Flip{false, true}, Flip{true, true}}) {
            Artwork baked = textured(quartered());
            baked.area = area;
            Artwork drawn = as_drawn(baked, usual);
            baked.alt_flip = drawn.alt_flip = flip;
            const Pieces wanted = complete_pieces(baked, usual, Use::wall);
            for (const auto& [name, piece] : complete_pieces(drawn, usual, Use::wall)) {
                const Differences found = differences(piece, wanted.at(name));
                EXPECT_EQ(found.in_outline, 0) << name_of(name);
                if (name.cell.ahead > 0 && std::abs(name.cell.right) <= 1) {
                    EXPECT_LT(found.share_in_color, 0.15) << name_of(name);
                }
            }
        }
    }
}

TEST(DrawnPieces, AreRedrawnForTheOtherHandOfAnOffCentreView) {
    const Artwork baked = textured(quartered());
    const Pieces wanted = complete_pieces(baked, off_centre, Use::wall);
    for (const auto& [name, piece] :
         complete_pieces(as_drawn(baked, off_centre), off_centre, Use::wall)) {
        if (wanted.contains(name)) {
            const Differences found = differences(piece, wanted.at(name));
            EXPECT_EQ(found.in_outline, 0) << name_of(name);
            if (name.cell.ahead > 0 && std::abs(name.cell.right) <= 1) {
                EXPECT_LT(found.share_in_color, 0.15) << name_of(name);
            }
        }
    }
}

TEST(DrawnPieces, AreMirroredUnlessTheArtistSuppliesTheOtherHand) {
    Artwork artwork = as_drawn(textured(quartered()), usual);
    artwork.drawn[id("side-2-1-right")] = {{192, 52}, flat(white)};
    const Pieces pieces = complete_pieces(artwork, usual, Use::wall);
    const Piece& left = pieces.at(id("side-1-1"));
    EXPECT_TRUE(pieces.at(id("side-1-1-right")) ==
                (Piece{{208, left.at.y}, flipped(left.image, true, false)}));
    EXPECT_TRUE(pieces.at(id("side-2-1-right")).image == flat(white));
    EXPECT_TRUE(placed(pieces, id("side-1-1-alt"), usual) == left);
}

TEST(DrawnPieces, AFloorTurnsEndToEndWithinEachCell) {
    Artwork baked = textured(quartered());
    Artwork drawn{
        .drawn = {{id("floor"), complete_pieces(baked, usual, Use::floor).at(id("floor"))}}};
    baked.alt_flip = drawn.alt_flip = Flip{true, true};
    const auto next_cell = [](const Artwork& artwork) {
        const Piece alt = complete_pieces(artwork, usual, Use::floor).at(id("floor-alt"));
        return Piece{{}, cropped(alt.image, {112, 132, 96, 44})};
    };
    EXPECT_LT(differences(next_cell(drawn), next_cell(baked)).share_in_color, 0.05);
}

TEST(Patchwork, ComesBackFromItsPicture) {
    const Patchwork patchwork = make_patchwork(off_centre);
    EXPECT_TRUE(read_patchwork(picture_of(patchwork), off_centre, "p.png") == patchwork);
    EXPECT_TRUE(says(error_from([] { read_patchwork({flat(red)}, usual, "p.png"); }),
                     "is 8x8, and must be the size of the viewport, 320x200"));
}

TEST(Perspective, RefusesWallsThatDoNotNestRoundTheHorizon) {
    EXPECT_TRUE(says(error_from([] {
                         Perspective({.walls = {{64, 16, 96, 80}, {0, 0, 320, 200}}});
                     }),
                     "wall rectangle 2 is [0, 0, 320, 200], which is not inside the one before"));
    EXPECT_TRUE(says(error_from([] { Perspective({.horizon = 5}); }), "between rows 17 and 175"));
}

} // namespace
} // namespace curio::raster
