// The top of the tree: a stack of windows between a menu bar and a status line. It never blocks: a
// dialog is an entry on the stack, and its answer is a callback.
#pragma once

#include "ui/bars.hpp"
#include "ui/window.hpp"

namespace curio::ui {

class Desktop {
public:
    /// The theme must outlive this.
    Desktop(const Theme& theme, Size size) : theme_(&theme), size_(size) {}

    /// Both show only while there is a window, and the menu bar only while none is modal.
    MenuBar menu_bar;
    StatusLine status_line;

    void resize(Size size) { size_ = size; }
    /// In front of the others.
    Window& open(std::string title, WindowOptions options = {});
    void raise(const Window& window);
    void close_all();
    /// Null if there is none.
    Window* find(std::string_view name) const;
    Window* front() const;
    bool modal() const;
    /// Whether letters are going into an input line.
    bool typing();

    /// Returns whether anything took the event.
    bool handle(const Event& event);
    /// Not from a callback, whose windows are not arranged yet.
    void draw(art::Cells& cells);

private:
    bool has_menu_bar() const { return front() != nullptr && !modal() && !menu_bar.empty(); }
    Rect status_row() const { return {0, size_.height - 1, size_.width, 1}; }
    void arrange();
    bool route(const Event& event);

    const Theme* theme_;
    Size size_;
    bool handling_ = false;
    /// From back to front.
    std::vector<std::unique_ptr<Window>> windows_;
};

} // namespace curio::ui
