// The menu bar along the top of the screen, and the status line along the bottom.
#pragma once

#include "ui/widget.hpp"

namespace curio::ui {

struct MenuItem {
    Label label;
    /// The key that does the same in play.
    std::string shortcut;
    Action action;
};

struct Menu {
    Label label;
    /// At least one.
    std::vector<MenuItem> items;
};

/// F10, Alt with a hot key, or a click opens a menu, which then takes every event.
class MenuBar {
public:
    MenuBar() = default;
    explicit MenuBar(std::vector<Menu> menus) : menus_(std::move(menus)) {}

    bool empty() const { return menus_.empty(); }
    bool is_open() const { return open_ >= 0; }
    void draw(const Canvas& canvas) const;
    bool handle(const Event& event, Size screen);

private:
    const Menu& menu(int index) const { return menus_[static_cast<std::size_t>(index)]; }
    Rect title_of(int index) const;
    Rect box(Size screen) const;
    bool open_by_hot_key(char32_t typed);
    void open(int index);
    void choose();
    void handle_key(const Event& event);
    bool handle_mouse(const Event& event, Size screen);

    std::vector<Menu> menus_;
    int open_ = -1;
    int cursor_ = 0;
};

/// Keys and what they do. A click on one does the same.
struct StatusLine {
    struct Item {
        std::string key;
        std::string label;
        Action action;
    };

    std::vector<Item> items;

    /// As many as fit.
    void draw(const Canvas& canvas, Rect row) const;
    bool handle(const Event& event, Rect row) const;
};

} // namespace curio::ui
