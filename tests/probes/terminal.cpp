// A small App for platform/terminal_test.py. It shows what it is given, and fails on request.
#include "platform/terminal.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <clocale>
#include <cstdlib>

namespace curio {
namespace {

using art::Color;
using art::Emphasis;

class Probe : public platform::App {
public:
    platform::Frame frame(const platform::Input& input, int /*elapsed_ms*/) override {
        platform::Frame frame{.cells = &cells_};
        for (const platform::Press& press : input.presses) {
            if (press.down) {
                note(press);
                frame.quit = press.typed == 'q';
            }
        }
        cells_ = art::Cells(input.room);
        write(0, fmt::format("room {}x{}", input.room.width, input.room.height));
        write(1, "keys" + keys_);
        write(2, "seen", {.ink = Color::rgb(0xd08030)});
        write(3, "remembered", {.ink = Color::rgb(0x281808), .emphasis = Emphasis::dim});
        write(4, "selected", {0, Color::rgb(0xffffff), Color::rgb(0x102030), Emphasis::reversed});
        write(5, "╔═╗│░█←▲ Zoë Ångström");
        write(6, "[\x1b[2J\a\u009b漢😀e\u0301\u202e]");
        write(7, fmt::format("collation {}", std::setlocale(LC_COLLATE, nullptr)));
        cells_[{input.room.width - 1, input.room.height - 1}] = {'$', Color::rgb(0xffffff)};
        return frame;
    }

private:
    void note(const platform::Press& press) {
        keys_ += fmt::format(" {}{}{}", press.alt ? "Alt-" : "", press.shift ? "Shift-" : "",
                             label_of(press.button));
        if (press.button >= Button::mouse_left) {
            keys_ += fmt::format("@{},{}", press.pointer.x, press.pointer.y);
        }
        if (press.typed == 'w') {
            fmt::print(stderr, "a warning\n");
        } else if (press.typed == 't') {
            throw Error("an error");
        } else if (press.typed == 'c') {
            std::abort();
        }
    }

    void write(int row, const std::string& text, art::Glyph glyph = {.ink = Color::rgb(0xffffff)}) {
        int column = 0;
        for (char32_t character : code_points(text)) {
            glyph.character = character;
            if (const Point at{column++, row}; cells_.contains(at)) {
                cells_[at] = glyph;
            }
        }
    }

    art::Cells cells_;
    std::string keys_;
};

} // namespace
} // namespace curio

int main() {
    try {
        curio::Probe probe;
        curio::platform::run_in_terminal(probe);
        std::puts("left in good order");
        return 0;
    } catch (const curio::Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
