// What a widget hears: the keyboard and the gamepad as the same few keys, and the mouse.
#pragma once

#include "base/buttons.hpp"
#include "base/geometry.hpp"

namespace curio::ui {

enum class Key : std::uint8_t {
    none,
    up,
    down,
    left,
    right,
    page_up,
    page_down,
    home,
    end,
    next,
    previous,
    accept,
    cancel,
    erase_back,
    erase,
    menu,
    next_window
};

struct Event {
    enum class Kind : std::uint8_t { key, press, drag, release, hover, wheel };

    Kind kind = Kind::key;
    /// A wheel's is up or down.
    Key key = Key::none;
    char32_t typed = 0;
    bool alt = false;
    bool from_pad = false;
    /// The mouse's cell.
    Point at;

    bool is(Key wanted) const { return kind == Kind::key && key == wanted; }
};

/// What pressing a button means to a widget. The caller fills in `at`.
Event event_for(Button button, char32_t typed = 0, bool shift = false, bool alt = false);

} // namespace curio::ui
