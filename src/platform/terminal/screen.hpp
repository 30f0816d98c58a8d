// The terminal's screen, through curses, which sends only what has changed.
#pragma once

#include "platform/terminal/colors.hpp"
#include "platform/terminal/description.hpp"

#include <unordered_map>

struct screen;

namespace curio::platform {

/// Takes over the terminal for as long as it exists. There can be only one at a time.
class TerminalScreen {
public:
    explicit TerminalScreen(const Description& terminal);
    TerminalScreen(const TerminalScreen&) = delete;
    TerminalScreen& operator=(const TerminalScreen&) = delete;
    ~TerminalScreen();

    Size size() const;
    bool ascii_only() const { return !utf8_; }
    /// From the top left. The rest is blank.
    void show(const art::Cells& cells);

    /// Puts the terminal back as it was found.
    void give_back();
    /// Takes it over again if need be, finds its size, and has show() send everything.
    void start_afresh();

private:
    const Style& style_for(const art::Glyph& glyph, art::Color beside);

    const Description& terminal_;
    bool utf8_;
    ::screen* curses_ = nullptr;
    ColorRange range_;
    std::unordered_map<std::uint64_t, Style> styles_;
};

} // namespace curio::platform
