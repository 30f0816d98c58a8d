#include "ui/bars.hpp"

namespace curio::ui {
namespace {

int width_of(std::string_view text) {
    return static_cast<int>(verbatim(text).size());
}

/// Calls `visit(item, area)` for each that fits.
template <typename Visit>
void each_item(const StatusLine& line, Rect row, Visit visit) {
    int x = row.x;
    for (const StatusLine::Item& item : line.items) {
        const Rect area{x + 1, row.y, width_of(item.key) + 1 + width_of(item.label), 1};
        if (area.right() > row.right() && x > row.x) {
            return;
        }
        visit(item, overlap(area, row));
        x = area.right() + 1;
    }
}

} // namespace

Rect MenuBar::title_of(int index) const {
    const int x = index == 0 ? 1 : title_of(index - 1).right();
    return {x, 0, menu(index).label.width() + 2, 1};
}

Rect MenuBar::box(Size screen) const {
    int width = 0;
    for (const MenuItem& item : menu(open_).items) {
        width = std::max(width, item.label.width() + width_of(item.shortcut) + 6);
    }
    return {std::max(0, std::min(title_of(open_).x - 1, screen.width - width)), 1, width,
            static_cast<int>(menu(open_).items.size()) + 2};
}

void MenuBar::draw(const Canvas& canvas) const {
    const Pen plain = canvas.pen(Role::bar);
    const auto draw_label = [&](Rect area, const Label& label, bool chosen) {
        const Pen pen = chosen ? canvas.pen(Role::focus) : plain;
        canvas.fill(area, ' ', pen);
        canvas.write(area.corner() + Point{1, 0}, label, pen);
        return pen;
    };
    canvas.fill({0, 0, empty() ? 0 : canvas.clip().width, 1}, ' ', plain);
    for (int i = 0; i < std::ssize(menus_); ++i) {
        draw_label(title_of(i), menu(i).label, i == open_);
    }
    if (!is_open()) {
        return;
    }
    const Rect area = box(canvas.clip().size());
    canvas.drop_shadow(area);
    canvas.frame(area, canvas.theme().frame, plain);
    int row = 0;
    for (const MenuItem& item : menu(open_).items) {
        const Rect line{area.x + 1, area.y + 1 + row, area.width - 2, 1};
        const bool chosen = row++ == cursor_;
        const Pen pen = draw_label(line, item.label, chosen);
        canvas.write({line.x, line.y, line.width - 1, 1}, verbatim(item.shortcut),
                     chosen ? pen : canvas.pen(Role::faint), Align::right);
    }
}

void MenuBar::open(int index) {
    const int count = static_cast<int>(menus_.size());
    open_ = (index + count) % count;
    cursor_ = 0;
}

bool MenuBar::open_by_hot_key(char32_t typed) {
    for (int i = 0; i < std::ssize(menus_); ++i) {
        if (menu(i).label.answers_to(typed)) {
            open(i);
            return true;
        }
    }
    return false;
}

void MenuBar::choose() {
    // A copy, since the action may replace the menus.
    const Action action = menu(open_).items[static_cast<std::size_t>(cursor_)].action;
    open_ = -1;
    action();
}

void MenuBar::handle_key(const Event& event) {
    const std::vector<MenuItem>& items = menu(open_).items;
    const int count = static_cast<int>(items.size());
    const auto hot = std::find_if(items.begin(), items.end(), [&](const MenuItem& item) {
        return item.label.answers_to(event.typed);
    });
    if (event.is(Key::left) || event.is(Key::right)) {
        open(open_ + (event.is(Key::left) ? -1 : 1));
    } else if (event.is(Key::up) || event.is(Key::down)) {
        cursor_ = (cursor_ + (event.is(Key::up) ? count - 1 : 1)) % count;
    } else if (event.is(Key::cancel) || event.is(Key::menu)) {
        open_ = -1;
    } else if (event.is(Key::accept) || hot != items.end()) {
        cursor_ = hot != items.end() ? static_cast<int>(hot - items.begin()) : cursor_;
        choose();
    }
}

bool MenuBar::handle_mouse(const Event& event, Size screen) {
    const bool pressed = event.kind == Event::Kind::press;
    for (int i = 0; i < std::ssize(menus_); ++i) {
        if (title_of(i).contains(event.at) && (pressed || is_open())) {
            if (pressed && i == open_) {
                open_ = -1;
            } else if (i != open_) {
                open(i);
            }
            return true;
        }
    }
    if (!is_open()) {
        return false;
    }
    const Rect area = box(screen);
    if (Rect::between(area.x, area.y + 1, area.right(), area.bottom() - 1).contains(event.at)) {
        cursor_ = event.at.y - area.y - 1;
        if (event.kind == Event::Kind::release) {
            choose();
        }
    } else if (pressed) {
        open_ = -1;
    }
    return true;
}

bool MenuBar::handle(const Event& event, Size screen) {
    if (event.kind != Event::Kind::key) {
        return handle_mouse(event, screen);
    }
    if (event.alt && open_by_hot_key(event.typed)) {
        return true;
    }
    if (is_open()) {
        handle_key(event);
        return true;
    }
    if (event.is(Key::menu) && !empty()) {
        open(0);
    }
    return is_open();
}

void StatusLine::draw(const Canvas& canvas, Rect row) const {
    canvas.fill(items.empty() ? Rect{} : row, ' ', canvas.pen(Role::bar));
    each_item(*this, row, [&](const Item& item, Rect area) {
        canvas.write(area, verbatim(item.key), canvas.pen(Role::hot));
        canvas.write(
            Rect::between(area.x + width_of(item.key) + 1, area.y, area.right(), area.bottom()),
            verbatim(item.label), canvas.pen(Role::bar));
    });
}

bool StatusLine::handle(const Event& event, Rect row) const {
    Action clicked;
    each_item(*this, row, [&](const Item& item, Rect area) {
        clicked =
            event.kind == Event::Kind::press && area.contains(event.at) ? item.action : clicked;
    });
    if (clicked) {
        clicked();
    }
    return static_cast<bool>(clicked);
}

} // namespace curio::ui
