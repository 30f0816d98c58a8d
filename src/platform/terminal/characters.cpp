#include "platform/terminal/characters.hpp"

#include "base/text.hpp"
#include "platform/environment.hpp"

#include <langinfo.h>

#include <clocale>
#include <cwchar>

namespace curio::platform {
namespace {

/// From U+00A0: Latin-1, then Latin Extended-A.
constexpr std::string_view latin = " !cL$Y|S\"Ca<--R-o+23'uP.,1o>////AAAAAAACEEEEIIII"
                                   "DNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                   "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIi"
                                   "IiIiJjKkkLlLlLlLlLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSs"
                                   "SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
static_assert(latin.size() == 0x180 - 0xa0);

struct StandIn {
    char ascii;
    std::u32string_view characters;
};

constexpr StandIn stand_ins[] = {{'-', U"─━┄┅┈┉╌╍╴╶╸╺╼╾‐‑‒–—―−▬"},
                                 {'=', U"═≡"},
                                 {'|', U"│┃┆┇┊┋╎╏║╵╷╹╻╽╿↕↨▍▎▏▕"},
                                 {'/', U"╱↗↙"},
                                 {'\\', U"╲↖↘"},
                                 {'X', U"╳✗✘"},
                                 {'x', U"✓✔√"},
                                 {'.', U"░∙…"},
                                 {':', U"▒"},
                                 {'_', U"▁▂▃▄"},
                                 {'^', U"↑▲▴△⌂"},
                                 {'v', U"↓▼▾▽"},
                                 {'<', U"←◄◀◂◁‹≤↵"},
                                 {'>', U"→►▶▸▷›≥"},
                                 {'*', U"•●■▪◆♦♥♠♣★☆☼◘"},
                                 {'o', U"○◦□◇◙"},
                                 {'@', U"☺☻"},
                                 {'+', U"†‡"},
                                 {'~', U"≈♪♫"},
                                 {'!', U"‼"},
                                 {'E', U"€"},
                                 {'\'', U"‘’‚"},
                                 {'"', U"“”„▀"}};

char ascii_for(char32_t character) {
    if (character >= 0xa0 && character < 0x180) {
        return latin[character - 0xa0];
    }
    for (const StandIn& stand_in : stand_ins) {
        if (stand_in.characters.find(character) != std::u32string_view::npos) {
            return stand_in.ascii;
        }
    }
    const bool box = character >= U'─' && character <= U'╿';
    const bool block = character >= U'▀' && character <= U'▟';
    return box ? '+' : block ? '#' : '?';
}

/// SSH passes on the name of a locale that the far machine may not have.
bool names_utf8() {
    for (const char* source : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string name = lower_case(variable(source)); !name.empty()) {
            return name.find("utf-8") != name.npos || name.find("utf8") != name.npos;
        }
    }
    return false;
}

} // namespace

bool take_up_encoding() {
    const bool known = std::setlocale(LC_CTYPE, "") != nullptr;
    const bool utf8 = known ? std::string_view(nl_langinfo(CODESET)) == "UTF-8" : names_utf8();
    return (std::setlocale(LC_CTYPE, utf8 ? "C.UTF-8" : "C") != nullptr || known) && utf8;
}

char32_t for_terminal(char32_t character, bool utf8) {
    if (character < 0x7f) {
        return character >= ' ' ? character : character == 0 ? U' ' : U'?';
    }
    // Terminals disagree on whether a soft hyphen takes a column.
    constexpr char32_t soft_hyphen = 0xad;
    if (utf8 && character != soft_hyphen && wcwidth(static_cast<wchar_t>(character)) == 1) {
        return character;
    }
    return static_cast<char32_t>(ascii_for(character));
}

} // namespace curio::platform
