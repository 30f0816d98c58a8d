#include "platform/terminal/screen.hpp"

#include "base/problems.hpp"
#include "platform/environment.hpp"
#include "platform/terminal/characters.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#define NCURSES_NOMACROS
#include <curses.h>

namespace curio::platform {
namespace {

constexpr std::size_t most_styles = 1 << 16;

void send(const std::string& bytes) {
    [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
}

SCREEN* start_curses(const Description& terminal) {
    const auto start = [&] { return newterm(terminal.name.c_str(), stdout, stdin); };
    if (terminal.with_true_color.empty()) {
        return start();
    }
    const std::string before = variable("TERMINFO");
    setenv("TERMINFO", terminal.with_true_color.c_str(), 1);
    SCREEN* curses = start();
    before.empty() ? unsetenv("TERMINFO") : setenv("TERMINFO", before.c_str(), 1);
    return curses;
}

int start_colors() {
    if (!variable("NO_COLOR").empty() || !has_colors() || start_color() != OK) {
        return 0;
    }
    for (int colors : {true_color, 256, 16, 8}) {
        if (COLORS >= colors) {
            return colors;
        }
    }
    return 0;
}

} // namespace

TerminalScreen::TerminalScreen(const Description& terminal)
    : terminal_(terminal), utf8_(take_up_encoding()), curses_(start_curses(terminal)) {
    if (curses_ == nullptr) {
        throw Error("can't set up the terminal. Check that TERM is your terminal's name.");
    }
    range_ = {start_colors(), terminal.dims_colors};
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, true);
    leaveok(stdscr, true);
    curs_set(0);
    // Otherwise curses leaves a picture half drawn whenever a key is waiting.
    typeahead(-1);
    // Ctrl-S would freeze the screen, and Ctrl-C would drop half of a sequence on its way there.
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~tcflag_t{IXON};
    modes.c_lflag |= NOFLSH;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    start_afresh();
}

TerminalScreen::~TerminalScreen() {
    give_back();
    delscreen(curses_);
}

Size TerminalScreen::size() const {
    return {getmaxx(stdscr), getmaxy(stdscr)};
}

void TerminalScreen::give_back() {
    if (isendwin()) {
        return;
    }
    // If a script started the game, Ctrl-Z may have put it in the background already.
    const auto before = std::signal(SIGTTOU, SIG_IGN);
    send(terminal_.mouse_off);
    tcflush(STDIN_FILENO, TCIFLUSH);
    if (!terminal_.has_second_screen) {
        erase();
        refresh();
    }
    endwin();
    std::signal(SIGTTOU, before);
}

void TerminalScreen::start_afresh() {
    reset_prog_mode();
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
        resize_term(window.ws_row, window.ws_col);
    }
    clearok(curscr, true);
    if (isendwin()) {
        doupdate();
    }
    send(terminal_.mouse_on);
}

const Style& TerminalScreen::style_for(const art::Glyph& glyph, art::Color beside) {
    const auto bits = [](art::Color paper) -> std::uint64_t {
        return paper.a == 255 ? paper.packed() : 0;
    };
    const std::uint64_t key = bits(glyph.paper) << 26 | std::uint64_t{glyph.ink.packed()} << 2 |
                              static_cast<std::uint64_t>(glyph.emphasis);
    if (styles_.size() > most_styles) {
        styles_.clear();
    }
    const auto [entry, is_new] = styles_.try_emplace(key);
    if (is_new || glyph.emphasis == art::Emphasis::reversed) {
        entry->second = style_of(glyph, beside, range_);
    }
    return entry->second;
}

void TerminalScreen::show(const art::Cells& cells) {
    art::Color beside;
    for (Point p : points(size())) {
        art::Glyph glyph = cells.value_or(p, {});
        const wchar_t text[] = {static_cast<wchar_t>(for_terminal(glyph.character, utf8_)), 0};
        // Blanks of one paper are all alike, so a change of ink under them is no change.
        if (text[0] == ' ' && glyph.emphasis != art::Emphasis::reversed) {
            glyph = {.ink = art::Color::rgb(0xaaaaaa), .paper = glyph.paper};
        }
        const Style& style = style_for(glyph, beside);
        beside = glyph.emphasis == art::Emphasis::reversed ? beside : glyph.paper;
        const int pair = range_.colors > 0 ? std::max(alloc_pair(style.ink, style.paper), 0) : 0;
        const attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) |
                                  (style.dim ? A_DIM : A_NORMAL) |
                                  (style.reversed ? A_REVERSE : A_NORMAL);
        cchar_t cell{};
        setcchar(&cell, text, attributes, 0, &pair);
        mvadd_wchnstr(p.y, p.x, &cell, 1);
    }
    refresh();
}

} // namespace curio::platform
