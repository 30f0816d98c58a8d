// Markup, wrapping and the font.
#include "ui/font.hpp"
#include "ui/stage.hpp"

#include <set>

namespace curio::ui {
namespace {

/// With a letter in the theme's red as a capital.
std::string shown(const Line& line) {
    std::string text;
    for (const Letter letter : line) {
        text += to_utf8(letter.ink == built_in_interface().theme.colors.at("red")
                            ? letter.character - 32
                            : letter.character);
    }
    return text;
}

TEST(Markup, ColoursWhatItNamesAndLeavesTheRestAsText) {
    const std::pair<const char*, const char*> cases[] = {{"a{red}b{/}c", "aBc"},
                                                         {"{red}a{gold}b{/}c{/}{/}d", "AbCd"},
                                                         {"{#f87868}a", "A"},
                                                         {"{{red}a", "{red}a"},
                                                         {"{rde}a{}{", "{rde}a{}{"},
                                                         {"{ {red}a", "{ A"},
                                                         {"é\tb\x1b", "é b "},
                                                         {"{bad}", "{bad}"},
                                                         {"", ""}};
    for (const auto& [markup, wanted] : cases) {
        EXPECT_EQ(shown(parsed(markup, built_in_interface().theme)), wanted) << markup;
    }
}

TEST(Markup, AnEscapedNameStaysAsItWasTyped) {
    for (const char* name : {"{red}bo{/}", "{{", "{", "a{#fff}", "}{/}", "~x~"}) {
        EXPECT_EQ(shown(parsed("{gold}" + escaped(name) + "{/}", built_in_interface().theme)),
                  name);
    }
}

TEST(Wrapping, BreaksAtSpacesAndOnlyInsideWordsThatAreTooLong) {
    const std::pair<const char*, const char*> cases[] = {{"one two three", "one two|three|"},
                                                         {"one two  six", "one two|six|"},
                                                         {"a longerword b", "a|longerw|ord b|"},
                                                         {"one\n\ntwo\n", "one||two|"},
                                                         {"exactly \nnext", "exactly|next|"},
                                                         {"exactly\nnext", "exactly|next|"},
                                                         {"ééé ééé é", "ééé ééé|é|"},
                                                         {"", ""}};
    for (const auto& [text, wanted] : cases) {
        std::string lines;
        for (const Line& line : wrapped(verbatim(text), 7)) {
            lines += shown(line) + "|";
        }
        EXPECT_EQ(lines, wanted) << text;
    }
}

TEST(Label, HasOneHotKeyInEitherCase) {
    EXPECT_EQ(shown(Label("E~x~it ~ now").text), "Exit ~ now");
    EXPECT_TRUE(Label("~É~cran").answers_to(U'é'));
    EXPECT_FALSE(Label("Exit").answers_to('e'));
}

TEST(Bar, ShowsAnyHealthAndAnyLoss) {
    const std::tuple<int, int, const char*> cases[] = {
        {1, 1000, "▏\n"}, {999, 1000, "   ▉\n"}, {3, 8, " ▌\n"}, {0, 8, "\n"}, {8, 8, "\n"}};
    for (const auto& [value, most, wanted] : cases) {
        art::Cells cells({4, 1});
        Canvas(cells, built_in_interface().theme)
            .bar({0, 0, 4, 1}, value, most, art::Color::rgb(0xff0000), {});
        EXPECT_EQ(text_of(cells), wanted);
        EXPECT_EQ((cells[{3, 0}].emphasis == Emphasis::reversed), value == most);
    }
}

TEST(Font, CoversLatin1BoxesAndBlocksAndShowsAPlaceholderForTheRest) {
    const Font font(built_in_interface().fonts);
    const art::Image& placeholder = font.glyph(U'語');
    EXPECT_FALSE(visible_bounds(placeholder).empty());
    std::set<std::string> letters;
    for (const auto& [first, last] : {std::pair{U'!', U'~'}, {U'¡', U'ÿ'}, {U'─', U'▟'}}) {
        for (char32_t code = first; code <= last; ++code) {
            EXPECT_NE(&font.glyph(code), &placeholder) << to_utf8(code);
            EXPECT_TRUE(code < U'À' || code > U'ÿ' ||
                        letters.insert(fingerprint(font.glyph(code))).second)
                << to_utf8(code);
        }
    }
}

TEST(Font, LinesMeetTheirNeighbours) {
    const Font font(built_in_interface().fonts);
    const auto edge = [&](char32_t code, Rect side) {
        return fingerprint(cropped(font.glyph(code), side));
    };
    for (const std::u32string_view box : {U"┌─┐│└┘", U"╔═╗║╚╝", U"┏━┓┃┗┛", U"╭─╮│╰╯"}) {
        EXPECT_EQ(edge(box[0], {7, 0, 1, 8}), edge(box[1], {0, 0, 1, 8}));
        EXPECT_EQ(edge(box[1], {7, 0, 1, 8}), edge(box[5], {0, 0, 1, 8}));
        EXPECT_EQ(edge(box[2], {0, 7, 8, 1}), edge(box[3], {0, 0, 8, 1}));
        EXPECT_EQ(edge(box[3], {0, 7, 8, 1}), edge(box[4], {0, 0, 8, 1}));
    }
}

TEST(Font, AGamesOwnSetsTheCellAndTheBuiltInOneFillsItsGaps) {
    // Black on white, with a space and then one dot.
    art::Image sheet({8, 6}, art::Color::rgb(0xffffff));
    sheet[{5, 2}] = art::Color::rgb(0);
    const Font font(
        {{std::make_shared<art::Image>(sheet), {4, 6}, U" A"}, built_in_interface().fonts.back()});
    const art::Color red = art::Color::rgb(0xff0000);
    const art::Color blue = art::Color::rgb(0x0000ff);
    art::Cells cells({2, 1}, {'A', red, blue});
    cells[{1, 0}].character = U'█';
    art::Image picture({8, 6});
    font.paint(cells, picture);
    for (Point p : points(picture.size())) {
        EXPECT_EQ(picture[p], (p.x >= 4 || p == Point{1, 2} ? red : blue));
    }
}

} // namespace
} // namespace curio::ui
