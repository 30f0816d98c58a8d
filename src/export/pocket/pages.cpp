// The title screen and the two endings, laid out here so that the runtime only prints them.
#include "base/text.hpp"
#include "export/pocket/draft.hpp"
#include "ui/markup.hpp"

#include <fmt/core.h>

namespace curio::pocket {
namespace {

std::string plain(const Draft& draft, const std::string& markup) {
    std::string text;
    for (const ui::Letter& letter : ui::parsed(markup, draft.game.interface->theme)) {
        text += to_utf8(letter.character);
    }
    return text;
}

class Page {
public:
    explicit Page(Draft& draft) : draft_(draft), width_(draft.machine.screen.width) {}

    void put(Point at, int ink, const Bytes& codes) {
        bytes_.insert(bytes_.end(),
                      {static_cast<Byte>(at.y), static_cast<Byte>(at.x), static_cast<Byte>(ink)});
        for (auto run = codes.begin(); run != codes.end();) {
            const auto end = std::find_if(run, codes.end(), [&](Byte c) { return c != *run; });
            if (end - run > 3) {
                bytes_.insert(bytes_.end(), {REPEAT, static_cast<Byte>(end - run), *run});
            } else {
                bytes_.insert(bytes_.end(), run, end);
            }
            run = end;
        }
        bytes_.push_back(END);
    }

    void put_thing(Point at, std::size_t thing, int count) {
        put(at, draft_["HAS_COLOUR"] != 0 ? byte_of("thing_ink", thing) : 0,
            Bytes(static_cast<std::size_t>(count), byte_of("thing_code", thing)));
    }

    void rule(int row) { put_thing({0, row}, WALL, width_); }
    void clear(int row) { put({0, row}, 0, Bytes(static_cast<std::size_t>(width_), CODE_BLANK)); }

    /// Wrapped and centred, in at most `rows`. Returns the row after its last.
    int paragraph(int row, int rows, const char* ink, std::string_view text,
                  const std::string& name) {
        std::vector<Bytes> lines;
        for (const std::string_view word : words(text)) {
            Bytes codes = screen_codes(draft_, word, name);
            codes.resize(std::min(codes.size(), static_cast<std::size_t>(width_)));
            if (lines.empty() || std::ssize(lines.back()) + std::ssize(codes) + 3 > width_) {
                lines.emplace_back();
            } else {
                lines.back().push_back(CODE_BLANK);
            }
            lines.back().insert(lines.back().end(), codes.begin(), codes.end());
        }
        if (std::ssize(lines) > rows) {
            draft_.omit(name, fmt::format("it is cut to {} lines of the screen", rows));
            lines.resize(static_cast<std::size_t>(rows));
        }
        for (const Bytes& line : lines) {
            put({(width_ - static_cast<int>(line.size())) / 2, row++}, draft_[ink], line);
        }
        return row;
    }

    void finish(const std::string& table) {
        bytes_.push_back(END);
        draft_.made.tables[table].bytes = bytes_;
    }

private:
    Byte byte_of(const std::string& table, std::size_t thing) const {
        return draft_.made.tables.at(table).bytes.at(thing);
    }

    Draft& draft_;
    int width_;
    Bytes bytes_;
};

void write_title_page(Draft& draft, const std::vector<std::string>& help) {
    const Size screen = draft.machine.screen;
    Page page(draft);
    page.rule(0);
    page.paragraph(2, 1, "INK_GOLD", draft.game.title, "title");
    page.rule(4);
    const int first_row =
        page.paragraph(6, 4, "INK_TEXT", plain(draft, draft.game.pocket->intro), "pocket.intro") +
        1;

    // As many of the things as there is room for, down each column, with the monsters first.
    constexpr int column_width = 13;
    const int columns = screen.width / column_width;
    std::vector<std::size_t> shown;
    for (std::size_t number = EXIT; number < draft.made.things.size(); ++number) {
        if (draft.entries[number].kind > KIND_FLOOR) {
            shown.push_back(number);
        }
    }
    std::stable_partition(shown.begin(), shown.end(), [&](std::size_t number) {
        return draft.entries[number].kind == KIND_MONSTER;
    });
    const int rows = std::min(screen.height - 7 - first_row,
                              (static_cast<int>(shown.size()) + columns - 1) / columns);
    for (int place = 0; place < std::min(static_cast<int>(shown.size()), rows * columns); ++place) {
        const std::size_t thing = shown[static_cast<std::size_t>(place)];
        const Point at{2 + place / rows * column_width, first_row + place % rows};
        Bytes title = screen_codes(draft, draft.entries[thing].definition->title, "a title");
        title.resize(std::min<std::size_t>(title.size(), column_width - 3));
        page.put_thing(at, thing, 1);
        page.put(at + Point{2, 0}, draft["INK_TEXT"], title);
    }

    std::string keys =
        draft.machine.joystick ? "WASD/STICK:MOVE SPACE:WAIT" : "WASD:MOVE SPACE:WAIT";
    for (const std::string& entry : help) {
        keys += " " + entry;
    }
    page.paragraph(screen.height - 6, 3, "INK_FAINT", keys, "the keys on the title screen");
    page.paragraph(screen.height - 3, 1, "INK_GOLD", "PRESS ANY KEY", "");
    page.rule(screen.height - 1);
    page.finish("page_title");
}

void write_ending_page(Draft& draft, const std::string& ending, const std::string& text,
                       const char* ink) {
    constexpr int top = 8;
    constexpr int bottom = 16;
    Page page(draft);
    page.rule(top);
    for (int row = top + 1; row < bottom; ++row) {
        page.clear(row);
    }
    page.rule(bottom);
    page.paragraph(top + 2, 3, ink, text, "pocket." + ending);
    page.put({(draft.machine.screen.width - 20) / 2, bottom - 2}, draft["INK_GOLD"], {});
    page.finish("page_" + ending);
}

} // namespace

void write_pages(Draft& draft, const std::vector<std::string>& help) {
    const game::Pocket& pocket = *draft.game.pocket;
    write_title_page(draft, help);
    write_ending_page(draft, "won", plain(draft, pocket.won), "INK_TEXT");
    write_ending_page(draft, "lost", plain(draft, pocket.lost), "INK_HURT");
}

} // namespace curio::pocket
