#include "ui/event.hpp"

#include "base/text.hpp"

#include <map>

namespace curio::ui {
namespace {

constexpr std::pair<Key, std::string_view> meanings[] = {
    {Key::up, "up keypad-8 pad-up left-stick-up wheel-up"},
    {Key::down, "down keypad-2 pad-down left-stick-down wheel-down"},
    {Key::left, "left keypad-4 pad-left left-stick-left"},
    {Key::right, "right keypad-6 pad-right left-stick-right"},
    {Key::page_up, "page-up keypad-9 pad-left-trigger"},
    {Key::page_down, "page-down keypad-3 pad-right-trigger"},
    {Key::home, "home keypad-7"},
    {Key::end, "end keypad-1"},
    {Key::next, "tab pad-right-shoulder"},
    {Key::previous, "pad-left-shoulder"},
    {Key::accept, "enter keypad-enter space pad-a"},
    {Key::cancel, "escape pad-b mouse-right"},
    {Key::erase_back, "backspace pad-x"},
    {Key::erase, "delete"},
    {Key::menu, "f10 pad-back"},
    {Key::next_window, "f6 pad-right-stick"}};

Key key_for(Button button) {
    static const auto keys = [] {
        std::map<Button, Key> found;
        for (const auto& [key, names] : meanings) {
            for (const std::string_view name : words(names)) {
                found[button_named(name).value()] = key;
            }
        }
        return found;
    }();
    const auto found = keys.find(button);
    return found == keys.end() ? Key::none : found->second;
}

} // namespace

Event event_for(Button button, char32_t typed, bool shift, bool alt) {
    const Key key = key_for(button);
    const bool wheel = button == Button::wheel_up || button == Button::wheel_down;
    return {.kind = button == Button::mouse_left ? Event::Kind::press
                    : wheel                      ? Event::Kind::wheel
                                                 : Event::Kind::key,
            .key = key == Key::next && shift ? Key::previous : key,
            .typed = typed >= ' ' && typed != 0x7f ? typed : 0,
            .alt = alt,
            .from_pad = button >= Button::pad_a};
}

} // namespace curio::ui
