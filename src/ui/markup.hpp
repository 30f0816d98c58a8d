// Text with colours: "{red}Danger{/} ahead". A tag is a colour of the theme, {#rrggbb}, or {/} for
// the colour before. "{{" is a brace, and anything else in braces is text.
#pragma once

#include "game/interface.hpp"

namespace curio::ui {

using game::Role;
using game::Style;
using game::Theme;

struct Letter {
    char32_t character = 0;
    /// Not opaque for the colour of its surroundings.
    art::Color ink;
};

using Line = std::vector<Letter>;

/// Markup that shows `text` exactly as it is.
std::string escaped(std::string_view text);

/// Control characters but "\n" become spaces.
Line parsed(std::string_view markup, const Theme& theme);
/// With no markup in it.
Line verbatim(std::string_view text);

/// Breaks at "\n" and at spaces, and inside a word only if it is longer than a line.
std::vector<Line> wrapped(const Line& text, int columns);

/// Of a button or menu: in "E~x~it", x is the hot key.
struct Label {
    Label(std::string_view marked);
    Label(const char* marked) : Label(std::string_view(marked)) {}
    Label(const std::string& marked) : Label(std::string_view(marked)) {}

    int width() const { return static_cast<int>(text.size()); }
    /// In either case.
    bool answers_to(char32_t typed) const;

    Line text;
    /// An index into `text`, or -1.
    int hot = -1;
};

} // namespace curio::ui
