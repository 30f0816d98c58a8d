#include "platform/terminal/description.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"
#include "platform/environment.hpp"
#include "platform/terminal/colors.hpp"

#include <fmt/core.h>
#include <unistd.h>

// Last, as they make macros of many plain words.
#include <curses.h>
#include <term.h>

namespace curio::platform {
namespace {

/// Empty if the terminal lacks it.
std::string capability(const std::string& name) {
    const char* value = tigetstr(name.c_str());
    return value != nullptr ? value : "";
}

/// For one that is written without the help of curses. "$<5>" asks for a pause.
std::string without_pauses(std::string sequence) {
    for (std::size_t at = 0; (at = sequence.find("$<")) != sequence.npos;) {
        sequence.erase(at, std::min(sequence.find('>', at), sequence.size()) - at + 1);
    }
    return sequence;
}

std::map<std::string, std::string> own_keys() {
    std::map<std::string, std::string> names{
        {"kcuu1", "up"},     {"kcud1", "down"},   {"kcub1", "left"},   {"kcuf1", "right"},
        {"khome", "home"},   {"kend", "end"},     {"kpp", "page-up"},  {"knp", "page-down"},
        {"kich1", "insert"}, {"kdch1", "delete"}, {"kb2", "keypad-5"}, {"kcbt", "shift-tab"}};
    for (int number = 1; number <= 12; ++number) {
        names[fmt::format("kf{}", number)] = fmt::format("f{}", number);
    }
    std::map<std::string, std::string> keys;
    for (const auto& [name, button] : names) {
        // Some descriptions pass the number pad off as function keys.
        if (const std::string sequence = capability(name);
            sequence.size() > 1 && !sequence.starts_with("\x1bO")) {
            keys[sequence] = button;
        }
    }
    return keys;
}

bool has_true_color() {
    const std::string claim = lower_case(variable("COLORTERM"));
    // GNU Screen hands on the variable of the terminal that it runs in, but not the colours.
    return tigetnum("colors") >= true_color || ((claim == "truecolor" || claim == "24bit") &&
                                                tigetnum("colors") >= 8 && variable("STY").empty());
}

/// The current description with 24-bit colours, compiled as term(5) lays down, in hexadecimal.
std::string compiled_with_true_color(const std::string& name) {
    const auto put = [](std::string& bytes, std::ptrdiff_t value, int size = 2) {
        for (int i = 0; i < size; ++i) {
            bytes += static_cast<char>(value >> (8 * i));
        }
    };
    const auto set_color = [](int layer) {
        return fmt::format("\x1b[{};2;", layer) +
               "%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm";
    };
    const std::map<std::string, int> new_numbers{{"colors", true_color}, {"pairs", 1 << 16}};
    const std::map<std::string, std::string> new_strings{
        {"setaf", set_color(38)}, {"setab", set_color(48)}, {"initc", ""}, {"oc", ""}};

    std::string flags;
    std::string numbers;
    std::string offsets;
    std::string strings;
    for (const char* const* flag = boolnames; *flag != nullptr; ++flag) {
        put(flags, tigetflag(*flag) > 0 ? 1 : 0, 1);
    }
    for (const char* const* number = numnames; *number != nullptr; ++number) {
        put(numbers, new_numbers.contains(*number) ? new_numbers.at(*number) : tigetnum(*number),
            4);
    }
    for (const char* const* string = strnames; *string != nullptr; ++string) {
        const std::string value =
            new_strings.contains(*string) ? new_strings.at(*string) : capability(*string);
        put(offsets, value.empty() ? -1 : std::ssize(strings));
        strings += value.empty() ? value : value + '\0';
    }

    std::string bytes;
    const auto align = [&] { bytes.resize(bytes.size() + bytes.size() % 2); };
    constexpr std::ptrdiff_t wide_numbers_magic = 01036;
    for (std::ptrdiff_t field :
         {wide_numbers_magic, std::ssize(name) + 1, std::ssize(flags), std::ssize(numbers) / 4,
          std::ssize(offsets) / 2, std::ssize(strings)}) {
        put(bytes, field);
    }
    bytes += name + '\0' + flags;
    align();
    bytes += numbers + offsets + strings;
    align();
    // The extended part: its five counts, one flag that is set, and where its name begins.
    for (int field : {1, 0, 0, 1, 4, 1, 0}) {
        put(bytes, field);
    }
    bytes.append("RGB", 4);

    std::string hexadecimal = "hex:";
    for (char byte : bytes) {
        hexadecimal += fmt::format("{:02X}", static_cast<unsigned char>(byte));
    }
    return hexadecimal;
}

} // namespace

Description describe_terminal() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        throw Error("there is no terminal to play in: the input or the output is a pipe or a file. "
                    "Run this in a terminal (over SSH, with `ssh -t`), or use `curio run` or "
                    "`curio shot`, which need none.");
    }
    Description terminal{.name = variable("TERM")};
    const auto load = [&] {
        int fault = 0;
        return setupterm(terminal.name.c_str(), STDOUT_FILENO, &fault) == OK;
    };
    bool loaded = !terminal.name.empty() && load();
    // SSH passes on names that the far machine has never heard of. Such terminals imitate xterm.
    if (!loaded && !terminal.name.empty()) {
        terminal.name = "xterm-256color";
        loaded = load();
    }
    if (!loaded || capability("cup").empty()) {
        throw Error(fmt::format("TERM is \"{}\", which is no terminal that a game can be drawn on. "
                                "Set it to your terminal's name, such as TERM=xterm-256color.",
                                variable("TERM")));
    }
    terminal.with_true_color = has_true_color() ? compiled_with_true_color(terminal.name) : "";
    constexpr int dim_clashes = 16;
    terminal.dims_colors =
        !capability("dim").empty() && (std::max(tigetnum("ncv"), 0) & dim_clashes) == 0;
    terminal.keys = own_keys();
    if (!capability("kmous").empty()) {
        // Clicks, then drags too, then the form that has room for any column.
        terminal.mouse_on = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
        terminal.mouse_off = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";
    }
    terminal.has_second_screen = !capability("rmcup").empty();
    terminal.farewell = terminal.mouse_off;
    for (const char* name :
         {"sgr0", "op", terminal.has_second_screen ? "rmcup" : "clear", "rmkx", "cnorm"}) {
        terminal.farewell += without_pauses(capability(name));
    }
    del_curterm(cur_term);
    return terminal;
}

} // namespace curio::platform
