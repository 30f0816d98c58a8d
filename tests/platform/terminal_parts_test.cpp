#include "base/random.hpp"
#include "base/text.hpp"
#include "platform/terminal/characters.hpp"
#include "platform/terminal/colors.hpp"
#include "platform/terminal/keys.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace curio::platform {
namespace {

using art::Color;

std::string told(const Input& input) {
    std::string text;
    for (const Press& press : input.presses) {
        const bool mouse = press.button >= Button::mouse_left && press.button < Button::wheel_up;
        if (press.down || mouse) {
            text += fmt::format(" {}{}{}{}{}", press.alt ? "Alt-" : "", press.shift ? "Shift-" : "",
                                label_of(press.button),
                                press.typed != 0 ? "=" + to_utf8(press.typed) : "",
                                !mouse ? ""
                                       : fmt::format("{}{},{}", press.down ? '@' : '^',
                                                     press.pointer.x, press.pointer.y));
        }
    }
    return std::string(trimmed(text));
}

TEST(TerminalKeys, AreTheSameHoweverTheBytesAreSplit) {
    const std::pair<std::string_view, std::string_view> table[] = {
        {"aZ9(;>", "A=a Shift-Z=Z 9=9 Shift-9=( Semicolon=; Shift-Period=>"},
        {"é€\\/", "?=é ?=€ Backslash=\\ Slash=/"},
        {"\r\t\x7f\b \x01.", "Enter Tab Backspace Backspace Space=  Period=."},
        {"\x1b", "Escape"},
        {"\x1b\x1b\x1b[A", "Escape Escape Up"},
        {"\x1bx\x1bO", "Alt-X=x Alt-Shift-O=O"},
        {"\x1b[B\x1bOC\x1b[1;3D\x1b[Z", "Down Right Alt-Left Shift-Tab"},
        {"\x1b[1~\x1bOF\x1b[5~\x1b[6;2~\x1b[3~\x1b[E",
         "Home End Page-up Shift-Page-down Delete Keypad-5"},
        {"\x1bOP\x1b[14~\x1b[15~\x1b[17~\x1b[21~\x1b[24~\x1b[[A", "F1 F4 F5 F6 F10 F12 F1"},
        {"\x1bOq\x1bOy\x1bOk\x1bOn\x1bOM",
         "Keypad-1=1 Keypad-9=9 Keypad-plus=+ Keypad-period=. Keypad-enter"},
        {"\x1b[<2;300;7M\x1b[<34;9;9M\x1b[<2;1;1m\x1b[<64;1;1M",
         "Mouse-right@299,6 Mouse-right^0,0 Wheel-up"},
        {"\x1b[M!\xc8#\x1b[M#!!", "Mouse-middle@167,2 Mouse-middle^0,0"},
        {"\x1b[?62;4c\x1b[99999999999~\x1b[I\xff\xc3"
         "a",
         "A=a"},
        {"\x1b[1;", ""}};
    const std::map<std::string, std::string> linux_console{{"\x1b[[A", "f1"}};
    for (const auto& [bytes, wanted] : table) {
        for (std::size_t cut = 0; cut < bytes.size(); ++cut) {
            KeyDecoder decoder(linux_console);
            Input input;
            decoder.take(bytes.substr(0, cut), input);
            decoder.take(bytes.substr(cut), input);
            decoder.give_up(input);
            EXPECT_EQ(told(input), wanted) << "cut after " << cut;
        }
    }
}

TEST(TerminalColors, TextStaysReadableAndASelectionStandsOut) {
    Random random(1);
    const auto any = [&] { return Color::rgb(static_cast<std::uint32_t>(random.below(1 << 24))); };
    for (int colors : {8, 16, 256}) {
        for (int round = 0; round < 2000; ++round) {
            const Color paper = any();
            const Color ink = mix(paper, any(), 0.3);
            const Style text = style_of({'a', ink, paper}, paper, {colors});
            EXPECT_LT(std::max(text.ink, text.paper), colors);
            EXPECT_TRUE(text.ink != text.paper || ink == paper) << to_hex(ink) << to_hex(paper);
            const Style chosen =
                style_of({'a', any(), ink, art::Emphasis::reversed}, paper, {colors});
            EXPECT_TRUE((chosen.reversed ? chosen.ink : chosen.paper) != text.paper ||
                        ink == paper);
        }
    }
}

TEST(TerminalColors, WhatIsRememberedDiffersFromWhatIsSeenAndFromBlack) {
    for (ColorRange range : {ColorRange{0}, {8}, {8, false}, {16}, {256}, {true_color}}) {
        for (std::uint32_t packed : {0xffffffU, 0x808080U, 0x505050U, 0xa06020U, 0x30c040U}) {
            const Color ink = Color::rgb(packed);
            const Style seen = style_of({'#', ink}, {}, range);
            const Style remembered =
                style_of({'#', mix(ink, Color::rgb(0), 0.6), {}, art::Emphasis::dim}, {}, range);
            EXPECT_NE(seen, remembered) << range.colors << to_hex(ink);
            EXPECT_TRUE(range.colors == 0 || remembered.ink != remembered.paper);
        }
    }
}

TEST(TerminalCharacters, WithoutUtf8AllArePrintableAscii) {
    for (char32_t character = 0; character < 0x3000; ++character) {
        const char32_t shown = for_terminal(character, false);
        ASSERT_TRUE(shown >= ' ' && shown <= '~') << std::uint32_t{character};
    }
    std::u32string text = U"ÀçñøßÿĄčęłńőřśţűžŒ";
    for (char32_t& character : text) {
        character = for_terminal(character, false);
    }
    EXPECT_EQ(text, U"AcnosyAcelnorstuzO");
}

} // namespace
} // namespace curio::platform
