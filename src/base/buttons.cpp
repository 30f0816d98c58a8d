#include "base/buttons.hpp"

#include "base/text.hpp"

#include <cctype>
#include <map>

namespace curio {
namespace {

/// Buttons with consecutive values.
struct Run {
    Button first;
    std::string_view names;
};

constexpr Run runs[] = {
    {Button{4}, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 enter "
                "escape backspace tab space minus equals left-bracket right-bracket backslash"},
    {Button{51}, "semicolon apostrophe grave comma period slash caps-lock f1 f2 f3 f4 f5 f6 f7 f8 "
                 "f9 f10 f11 f12 print-screen scroll-lock pause insert home page-up delete end "
                 "page-down right left down up num-lock keypad-divide keypad-multiply keypad-minus "
                 "keypad-plus keypad-enter keypad-1 keypad-2 keypad-3 keypad-4 keypad-5 keypad-6 "
                 "keypad-7 keypad-8 keypad-9 keypad-0 keypad-period"},
    {Button{224}, "left-ctrl left-shift left-alt"},
    {Button{228}, "right-ctrl right-shift right-alt"},
    {Button::mouse_left, "mouse-left mouse-middle mouse-right mouse-back mouse-forward wheel-up "
                         "wheel-down"},
    {Button::click_top_left, "click-top-left click-top click-top-right click-bottom-left "
                             "click-bottom click-bottom-right"},
    {Button::pad_a, "pad-a pad-b pad-x pad-y pad-back pad-guide pad-start pad-left-stick "
                    "pad-right-stick pad-left-shoulder pad-right-shoulder pad-up pad-down pad-left "
                    "pad-right"},
    {Button::left_stick_left, "left-stick-left left-stick-right left-stick-up left-stick-down "
                              "right-stick-left right-stick-right right-stick-up right-stick-down "
                              "pad-left-trigger pad-right-trigger"},
};

const std::map<Button, std::string_view>& all_buttons() {
    static const auto buttons = [] {
        std::map<Button, std::string_view> names;
        for (const Run& run : runs) {
            int offset = 0;
            for (std::string_view name : words(run.names)) {
                names[run.first + offset++] = name;
            }
        }
        return names;
    }();
    return buttons;
}

} // namespace

std::vector<std::string> button_names() {
    std::vector<std::string> names;
    for (const auto& button : all_buttons()) {
        names.emplace_back(button.second);
    }
    return names;
}

std::optional<Button> button_named(std::string_view name) {
    const std::string wanted = lower_case(name);
    for (const auto& [button, known] : all_buttons()) {
        if (known == wanted) {
            return button;
        }
    }
    return std::nullopt;
}

std::string label_of(Button button) {
    std::string label(all_buttons().contains(button) ? all_buttons().at(button) : "?");
    label[0] = static_cast<char>(std::toupper(label[0]));
    return label;
}

} // namespace curio
