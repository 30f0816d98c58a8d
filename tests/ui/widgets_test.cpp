#include "base/random.hpp"
#include "ui/stage.hpp"

namespace curio::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

/// One of every control.
struct Form : Stage {
    Form() : Stage({34, 9}) {
        name = &window.content.add<InputLine>("~N~ame", "Al", InputLine::Options{6});
        window.content.add<Slider>("~V~ol", volume, Slider::Range{}, note("v"));
        window.content.add<CheckBox>("~S~hake", shake, note("s"));
        Group& row = window.content.add_row();
        row.add<PushButton>("~O~K", note("ok"));
        row.add<PushButton>("~Q~uit", note("quit"));
        window.on_accept = note("default");
        window.on_cancel = note("cancel");
    }

    std::string state() const {
        return name->text() + " " + std::to_string(volume) + (shake ? " on " : " off ") + heard;
    }

    int volume = 50;
    bool shake = false;
    Window& window = desktop.open("Form");
    InputLine* name;
};

TEST(Window, FitsItsContentsAndCastsAShadow) {
    Form form;
    EXPECT_EQ(form.text(), "\n"
                           "  ╔[■]════════ Form ═══════════╗\n"
                           "  ║ Name Al                    ║\n"
                           "  ║ Vol       ═════█─────   50 ║\n"
                           "  ║ [ ] Shake                  ║\n"
                           "  ║         OK   Quit          ║\n"
                           "  ╚════════════════════════════╝\n\n\n");
    const auto shaded = [&](int x, int y) { return form.cells[{x, y}].paper.a > 0; };
    EXPECT_TRUE(shaded(32, 2) && shaded(32, 7) && shaded(3, 7));
    EXPECT_FALSE(shaded(32, 1) || shaded(2, 7) || shaded(33, 3));
}

TEST(Controls, AnswerToKeyboardMouseAndGamepad) {
    const std::pair<const char*, const char*> cases[] = {
        {"'ice", "Alice 50 off "},
        {"'iceberg", "Aliceb 50 off "},
        {"home 'É delete end backspace", "É 50 off "},
        {"left left left right 'x", "Axl 50 off "},
        {"click:10,2 'x", "Axl 50 off "},
        {"enter", "Al 50 off default"},
        {"'s", "Als 50 off "},
        {"alt+s", "Al 50 on s"},
        {"tab s q", "Al 50 on squit"},
        {"down right right left", "Al 60 off vvv"},
        {"down end right home", "Al 0 off vv"},
        {"press:14,3 drag:22,8 drag:99,0 release:0,0 drag:14,3", "Al 100 off vvv"},
        {"press:5,3 drag:22,3", "Al 50 off "},
        {"tab tab space space space", "Al 50 on sss"},
        {"click:6,4", "Al 50 on s"},
        {"down down down enter right enter", "Al 50 off okquit"},
        {"shift+tab enter", "Al 50 off quit"},
        {"tab tab tab tab tab 'x", "Alx 50 off "},
        {"click:18,5", "Al 50 off quit"},
        {"press:18,5 release:1,1", "Al 50 off "},
        {"release:18,5", "Al 50 off "},
        {"pad-down pad-left pad-down pad-a pad-right-shoulder pad-a", "Al 40 on vsok"},
        {"pad-a pad-up pad-up pad-right pad-up pad-down pad-b pad-down pad-right", "AlB  60 off v"},
        {"pad-x pad-x pad-x", " 50 off "},
        {"escape enter", "Al 50 off cancel"},
        {"pad-b", "Al 50 off cancel"},
        {"click:4,1", "Al 50 off cancel"},
    };
    for (const auto& [script, wanted] : cases) {
        Form form;
        std::string name;
        // The window, and its input line, are gone once it has closed.
        form.window.on_cancel = [&] { name = form.state() + "cancel"; };
        form.send(script);
        EXPECT_EQ(name.empty() ? form.state() : name, wanted) << script;
    }
}

TEST(Window, IsDraggedByItsTitleAndStaysOnTheScreen) {
    Form form;
    form.send("press:12,1 drag:11,3 release:11,3");
    form.text();
    EXPECT_EQ(form.window.bounds().corner(), (Point{1, 3}));
    form.send("press:12,3 drag:-50,50");
    form.text();
    EXPECT_EQ(form.window.bounds().corner(), (Point{0, 3}));
}

TEST(Window, OnAShortScreenKeepsTheFocusInSight) {
    Form form;
    form.desktop.resize({34, 4});
    EXPECT_THAT(form.text(), Not(HasSubstr("Quit")));
    form.send("shift+tab");
    EXPECT_THAT(form.text(), HasSubstr("Quit"));
}

struct Letters : Stage {
    Letters() : Stage({16, 7}) {
        std::vector<List::Item> items;
        for (char letter = 'a'; letter <= 'j'; ++letter) {
            items.push_back({{letter}, letter == 'b' ? "12" : "", note({letter})});
        }
        desktop.open("").content.add<List>(items, 9);
    }
};

TEST(List, ScrollsToKeepItsCursorInSight) {
    Letters letters;
    EXPECT_EQ(letters.text(), " ╔[■]═════════╗\n"
                              " ║  a       ▲ ║\n"
                              " ║  b    12 █ ║\n"
                              " ║  c       ░ ║\n"
                              " ║  d       ░ ║\n"
                              " ║  e       ▼ ║\n"
                              " ╚════════════╝\n");
    letters.send("end");
    EXPECT_EQ(letters.text(), " ╔[■]═════════╗\n"
                              " ║  f       ▲ ║\n"
                              " ║  g       ░ ║\n"
                              " ║  h       ░ ║\n"
                              " ║  i       █ ║\n"
                              " ║  j       ▼ ║\n"
                              " ╚════════════╝\n");
    EXPECT_EQ((letters.cells[{4, 5}].emphasis), Emphasis::reversed);
}

TEST(List, ChoosesWhatWasMeant) {
    const std::pair<const char*, const char*> cases[] = {
        {"enter", "a"},
        {"down down pad-a", "c"},
        {"up enter", "j"},
        {"end down enter", "a"},
        {"page-down page-down page-up space", "e"},
        {"7", "g"},
        {"click:5,3", "c"},
        {"hover:5,4 enter", "d"},
        {"wheel-down click:5,1", "c"},
        {"click:12,5 click:5,1", "b"},
        {"press:12,2 drag:12,4 release:5,2 click:5,1", "f"},
        {"click:0,3", ""}};
    for (const auto& [script, wanted] : cases) {
        Letters letters;
        letters.send(script);
        EXPECT_EQ(letters.heard, wanted) << script;
    }
}

TEST(Text, ScrollsOnlyWhenItMust) {
    Stage stage({16, 5});
    stage.desktop.open("").content.add<Text>("first\nsecond\nthird\nfourth\nfifth");
    EXPECT_THAT(stage.text(), AllOf(HasSubstr("first"), Not(HasSubstr("fourth"))));
    stage.send("down down down");
    EXPECT_THAT(stage.text(), AllOf(HasSubstr("fifth"), Not(HasSubstr("second"))));
    stage.desktop.resize({16, 9});
    EXPECT_THAT(stage.text(), Not(HasSubstr("▲")));
}

struct Office : Stage {
    Office() : Stage({24, 9}) {
        desktop.menu_bar =
            MenuBar({{"~F~ile", {{"~O~pen", "F3", note("open")}, {"E~x~it", "", note("exit")}}},
                     {"~H~elp", {{"~A~bout", "", note("about")}}}});
        desktop.status_line.items = {{"F1", "Help", note("help")},
                                     {"F2", "Save", note("save")},
                                     {"F3", "Too far along", note("far")}};
        desktop.open("A", {.modal = false, .anchor = {0, 0}})
            .content.add<List>(
                std::vector<List::Item>{{"one", "", note("one")}, {"two", "", note("two")}}, 10);
        desktop.open("B", {.modal = false}).content.add<PushButton>("Go", note("go"));
    }
};

TEST(Desktop, OverlapsWindowsBetweenItsBars) {
    Office office;
    office.send("alt+f");
    EXPECT_EQ(office.text(), "  File  Help\n"
                             "┌──────────┐\n"
                             "│ Open  F3 │──┐\n"
                             "│ Exit     │ ───┐\n"
                             "└──────────┘    │\n"
                             " └────└─────────┘\n\n\n"
                             " F1 Help  F2 Save\n");
}

TEST(Desktop, GivesEachEventToOneTaker) {
    const std::pair<const char*, const char*> cases[] = {{"enter", "go"},
                                                         {"f6 enter", "one"},
                                                         {"click:4,4 enter", "twotwo"},
                                                         {"escape enter", "one"},
                                                         {"f10 enter", "open"},
                                                         {"f10 up enter", "exit"},
                                                         {"alt+f x", "exit"},
                                                         {"alt+f left enter", "about"},
                                                         {"alt+f alt+h a", "about"},
                                                         {"f10 escape enter", "go"},
                                                         {"pad-back pad-right pad-a", "about"},
                                                         {"click:3,0 click:3,3", "exit"},
                                                         {"click:3,0 hover:9,0 click:9,2", "about"},
                                                         {"click:3,0 click:20,7 enter", "go"},
                                                         {"click:11,8", "save"},
                                                         {"click:21,8", ""}};
    for (const auto& [script, wanted] : cases) {
        Office office;
        office.send(script);
        EXPECT_EQ(office.heard, wanted) << script;
    }
}

TEST(Desktop, NothingBehindADialogHearsAnything) {
    Office office;
    office.desktop.open("", {.anchor = {2, 2}}).content.add<PushButton>("Yes", office.note("yes"));
    office.send("click:4,4 f6 f10 alt+f enter");
    EXPECT_EQ(office.heard, "yes");
}

TEST(Desktop, SurvivesAnySizeAndAnyEvents) {
    Random random(1);
    const std::array keys{"up",  "down", "tab",      "end",   "enter",
                          "f10", "f6",   "wheel-up", "pad-a", "'x"};
    for (int round = 0; round < 300; ++round) {
        Form form;
        Office office;
        Letters letters;
        for (Stage* stage : std::initializer_list<Stage*>{&form, &office, &letters}) {
            const Size size{random.between(1, 24), random.between(1, 10)};
            stage->desktop.resize(size);
            stage->cells = art::Cells(size);
            for (int i = 0; i < 12; ++i) {
                const std::string at = std::to_string(random.between(0, 24)) + "," +
                                       std::to_string(random.between(0, 10));
                stage->send(std::string(keys[static_cast<std::size_t>(random.between(0, 9))]) +
                            (i % 2 == 0 ? " press:" : " drag:") + at);
            }
            EXPECT_EQ(split(stage->text(), '\n').size(), size.height + 1);
            const Window* front = stage->desktop.front();
            EXPECT_TRUE(front->bounds().empty() || Rect::of(size).contains(front->bounds()));
        }
    }
}

} // namespace
} // namespace curio::ui
