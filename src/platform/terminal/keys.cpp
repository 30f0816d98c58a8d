#include "platform/terminal/keys.hpp"

#include "base/text.hpp"

#include <bit>

namespace curio::platform {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 64;

/// A US keyboard, in the order of the buttons' numbers from `a` on. Blanks type nothing.
constexpr Button first_letter{4};
constexpr std::string_view unshifted = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";
constexpr std::string_view shifted = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()     _+{}| :\"~<>?";

/// By the number before a "~".
constexpr std::string_view numbered_keys =
    "- home insert delete end page-up page-down home end - - f1 f2 f3 f4 f5 - f6 f7 f8 f9 f10 - "
    "f11 f12";

const std::map<char, std::string_view> lettered_keys{
    {'A', "up"},  {'B', "down"}, {'C', "right"},     {'D', "left"},        {'E', "keypad-5"},
    {'F', "end"}, {'H', "home"}, {'P', "f1"},        {'G', "keypad-5"},    {'Q', "f2"},
    {'R', "f3"},  {'S', "f4"},   {'Z', "shift-tab"}, {'M', "keypad-enter"}};

/// The number pad sends "ESC O" and one of the letters from "j" on.
constexpr std::string_view keypad_characters = "*+,-./0123456789";
constexpr std::string_view keypad_keys =
    "multiply plus period minus period divide 0 1 2 3 4 5 6 7 8 9";

void tap(Press press, Input& input) {
    input.presses.push_back(press);
    press.down = false;
    press.typed = 0;
    input.presses.push_back(press);
}

void tap(std::string_view name, Press press, Input& input) {
    press.shift = press.shift || name == "shift-tab";
    if (const std::optional<Button> button = button_named(name == "shift-tab" ? "tab" : name)) {
        press.button = *button;
        tap(press, input);
    }
}

void type(char32_t character, bool alt, Input& input) {
    Press press{.alt = alt};
    if (character < ' ' || (character >= 0x7f && character < 0xa0) || character == 0xfffd) {
        tap(character == '\r' || character == '\n'   ? "enter"
            : character == '\t'                      ? "tab"
            : character == '\b' || character == 0x7f ? "backspace"
                                                     : "",
            press, input);
        return;
    }
    press.typed = character;
    if (character == ' ') {
        tap("space", press, input);
        return;
    }
    for (std::string_view keys : {unshifted, shifted}) {
        if (const std::size_t place = keys.find(static_cast<char>(character));
            character < 0x80 && place != keys.npos) {
            press.button = first_letter + static_cast<int>(place);
            press.shift = keys == shifted;
        }
    }
    tap(press, input);
}

std::size_t decode_character(std::string_view bytes, bool alt, Input& input) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const auto length = static_cast<std::size_t>(std::clamp(std::countl_one(lead), 1, 4));
    for (std::size_t i = 1; i < length; ++i) {
        if (i == bytes.size() || (bytes[i] & 0xc0) != 0x80) {
            return i == bytes.size() ? 0 : i;
        }
    }
    type(code_points(bytes.substr(0, length)).front(), alt, input);
    return length;
}

} // namespace

void KeyDecoder::take(std::string_view bytes, Input& input) {
    begun_ += bytes;
    std::string_view rest = begun_;
    for (std::size_t used = 1; used > 0 && !rest.empty(); rest.remove_prefix(used)) {
        used = decode(rest, input);
    }
    begun_.erase(0, begun_.size() - rest.size());
}

std::optional<int> KeyDecoder::patience_ms() const {
    if (begun_.empty()) {
        return std::nullopt;
    }
    // Past two bytes it can be no key of its own, so waiting for a slow line costs nothing.
    return begun_.size() <= 2 ? 25 : 500;
}

void KeyDecoder::give_up(Input& input) {
    if (begun_.size() == 1 && begun_[0] == escape) {
        tap("escape", {}, input);
    } else if (begun_.size() == 2 && begun_[0] == escape) {
        decode_character(std::string_view(begun_).substr(1), true, input);
    }
    begun_.clear();
}

std::size_t KeyDecoder::decode(std::string_view bytes, Input& input) {
    if (bytes[0] != escape) {
        return decode_character(bytes, false, input);
    }
    bool may_be_own = bytes.size() == 1;
    for (const auto& [sequence, name] : own_) {
        if (bytes.starts_with(sequence)) {
            tap(name, {}, input);
            return sequence.size();
        }
        may_be_own = may_be_own || sequence.starts_with(bytes);
    }
    if (may_be_own) {
        return 0;
    }
    if (bytes[1] == escape) {
        tap("escape", {}, input);
        return 1;
    }
    if (bytes[1] == '[' || bytes[1] == 'O') {
        return decode_sequence(bytes, input);
    }
    const std::size_t used = decode_character(bytes.substr(1), true, input);
    return used > 0 ? used + 1 : 0;
}

/// Numbers with ";" between them, then one letter. One that means nothing here is swallowed whole.
std::size_t KeyDecoder::decode_sequence(std::string_view bytes, Input& input) {
    if (bytes.starts_with("\x1b[M")) {
        const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]) - 32; };
        if (bytes.size() >= 6) {
            mouse(byte(3), {byte(4), byte(5)}, (byte(3) & 3) != 3, input);
        }
        return bytes.size() >= 6 ? 6 : 0;
    }
    const std::size_t end = bytes.find_first_not_of("0123456789:;<=>?", 2);
    if (end == bytes.npos || bytes[end] < ' ') {
        return end != bytes.npos ? end : bytes.size() > longest_sequence ? bytes.size() : 0;
    }
    const char letter = bytes[end];
    const bool is_mouse = bytes[2] == '<';
    const std::vector<std::string_view> parts =
        split(bytes.substr(0, end).substr(is_mouse ? 3 : 2), ';');
    const auto number = [&](std::size_t i) {
        return i < parts.size() ? parse_int(parts[i]).value_or(0) : 0;
    };
    const int modifiers = std::max(number(1) - 1, 0);
    const Press press{.shift = (modifiers & 1) != 0, .alt = (modifiers & 2) != 0};
    if (is_mouse) {
        mouse(number(0), {number(1), number(2)}, letter == 'M', input);
    } else if (letter == '~') {
        const std::vector<std::string_view> names = words(numbered_keys);
        tap(number(0) < std::ssize(names) ? names[static_cast<std::size_t>(number(0))] : "", press,
            input);
    } else if (const auto key = static_cast<std::size_t>(letter - 'j');
               bytes[1] == 'O' && key < keypad_characters.size()) {
        tap("keypad-" + std::string(words(keypad_keys)[key]),
            {.typed = static_cast<char32_t>(keypad_characters[key])}, input);
    } else if (lettered_keys.contains(letter)) {
        tap(lettered_keys.at(letter), press, input);
    }
    return end + 1;
}

/// `cell` counts from 1.
void KeyDecoder::mouse(int code, Point cell, bool down, Input& input) {
    const int which = code & 3;
    const bool moved = (code & 32) != 0;
    input.pointer = Point{std::max(cell.x - 1, 0), std::max(cell.y - 1, 0)};
    Press press{
        .down = down, .pointer = *input.pointer, .shift = (code & 4) != 0, .alt = (code & 8) != 0};
    if (code >= 64 && code < 128 && which < 2 && down && !moved) {
        press.button = Button::wheel_up + which;
        tap(press, input);
    } else if (code >= 0 && code < 32) {
        // The older form does not say which button was let go.
        held_ = which == 3 ? held_ : Button::mouse_left + which;
        press.button = held_;
        input.presses.push_back(press);
    }
}

} // namespace curio::platform
