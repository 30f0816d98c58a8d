#include "ui/scrolling.hpp"

#include <utility>

namespace curio::ui {
namespace {

constexpr int wheel_rows = 2;

int width_of(const Line& line) {
    return static_cast<int>(line.size());
}

} // namespace

Rect Scroller::page() const {
    return Rect::of(bounds().corner(), {bounds().width - (overflows() ? 1 : 0), bounds().height});
}

bool Scroller::scroll_to(int top) {
    top = std::clamp(top, 0, std::max(0, rows() - bounds().height));
    return std::exchange(top_, top) != top;
}

int Scroller::rows_for(const Event& event) const {
    const int screenful = std::max(1, bounds().height - 1);
    const std::pair<Key, int> moves[] = {{Key::up, -1},
                                         {Key::down, 1},
                                         {Key::page_up, -screenful},
                                         {Key::page_down, screenful},
                                         {Key::home, -rows()},
                                         {Key::end, rows()}};
    for (const auto& [key, distance] : moves) {
        if (event.is(key)) {
            return distance;
        }
    }
    return 0;
}

void Scroller::draw_scroll_bar(const Canvas& canvas, bool focused) const {
    if (!overflows()) {
        return;
    }
    const Rect bar{bounds().right() - 1, bounds().y, 1, bounds().height};
    const int hidden = rows() - bar.height;
    const Pen pen = canvas.pen(Role::field);
    canvas.fill(bar, U'░', pen);
    canvas.put({bar.x, bar.y + 1 + (top_ * std::max(bar.height - 3, 0) + hidden / 2) / hidden},
               U'█', focused ? canvas.pen(Role::frame) : pen);
    canvas.put(bar.corner(), U'▲', pen);
    canvas.put({bar.x, bar.bottom() - 1}, U'▼', pen);
}

bool Scroller::handle(const Event& event) {
    if (event.kind == Event::Kind::wheel && overflows()) {
        scroll_to(top_ + (event.key == Key::up ? -wheel_rows : wheel_rows));
        return true;
    }
    const int y = event.at.y - bounds().y;
    const bool on_bar = event.kind == Event::Kind::press && !page().contains(event.at);
    if (on_bar && (y == 0 || y == bounds().height - 1)) {
        scroll_to(top_ + (y == 0 ? -1 : 1));
    } else if (on_bar || (dragged_ && event.kind == Event::Kind::drag)) {
        scroll_to((y - 1) * (rows() - bounds().height) / std::max(bounds().height - 3, 1));
    } else {
        return event.kind == Event::Kind::release && std::exchange(dragged_, false);
    }
    dragged_ = true;
    return true;
}

Size Text::wanted(int columns, const Theme& theme) const {
    const int width = options_.size.width > 0 ? std::min(columns, options_.size.width) : columns;
    Size size{options_.size.width > 0 ? width : 0, 0};
    for (const Line& line : wrapped(parsed(markup_, theme), width)) {
        size = {std::max(size.width, width_of(line)), size.height + 1};
    }
    return {size.width, options_.size.height > 0 ? options_.size.height : size.height};
}

void Text::arrange(Rect bounds, const Theme& theme) {
    Widget::arrange(bounds, theme);
    const Line text = parsed(markup_, theme);
    lines_ = wrapped(text, bounds.width);
    if (overflows()) {
        lines_ = wrapped(text, bounds.width - 1);
    }
    scroll_to(std::exchange(options_.from_the_end, false) ? rows() : top());
}

void Text::draw(const Canvas& canvas, bool focused) const {
    for (int row = top(); row < std::min(rows(), top() + bounds().height); ++row) {
        canvas.write({page().x, page().y + row - top(), page().width, 1},
                     lines_[static_cast<std::size_t>(row)], canvas.pen(Role::window),
                     options_.align);
    }
    draw_scroll_bar(canvas, focused);
}

bool Text::handle(const Event& event) {
    return Scroller::handle(event) || scroll_to(top() + rows_for(event));
}

void List::set(std::vector<Item> items) {
    items_ = std::move(items);
    cursor_ = std::clamp(cursor_, 0, std::max(0, static_cast<int>(items_.size()) - 1));
}

void List::move_to(int item) {
    cursor_ = std::clamp(item, 0, std::max(0, static_cast<int>(items_.size()) - 1));
    follow_cursor_ = true;
}

/// Each row has a space at either end.
std::vector<List::Row> List::rows_in(int columns, const Theme& theme) const {
    std::vector<Row> rows;
    for (int i = 0; i < std::ssize(items_); ++i) {
        const Item& item = items_[static_cast<std::size_t>(i)];
        Line detail = parsed(item.detail, theme);
        const int taken = detail.empty() ? 0 : std::min(width_of(detail) + 1, columns / 2);
        std::vector<Line> lines = wrapped(parsed(item.label, theme), columns - 2 - taken);
        lines.resize(std::max<std::size_t>(lines.size(), 1));
        for (Line& line : lines) {
            rows.push_back({i, std::move(line), std::exchange(detail, {})});
        }
    }
    return rows;
}

Size List::wanted(int columns, const Theme& theme) const {
    Size size{least_width_, 0};
    for (const Item& item : items_) {
        const int detail = width_of(parsed(item.detail, theme));
        for (const Line& line : wrapped(parsed(item.label, theme), columns)) {
            size.width = std::max(size.width, width_of(line) + 2 + (detail > 0 ? detail + 2 : 0));
        }
    }
    return {std::min(size.width, columns), static_cast<int>(rows_in(columns, theme).size())};
}

void List::arrange(Rect bounds, const Theme& theme) {
    follow_cursor_ = follow_cursor_ || bounds.size() != this->bounds().size();
    Widget::arrange(bounds, theme);
    rows_ = rows_in(bounds.width, theme);
    if (overflows()) {
        rows_ = rows_in(bounds.width - 1, theme);
    }
    scroll_to(top());
    for (int row = std::exchange(follow_cursor_, false) ? rows() - 1 : -1; row >= 0; --row) {
        if (rows_[static_cast<std::size_t>(row)].item == cursor_) {
            scroll_to(std::clamp(top(), std::min(row, row + 1 - bounds.height), row));
        }
    }
}

void List::draw(const Canvas& canvas, bool focused) const {
    for (int index = top(); index < std::min(rows(), top() + bounds().height); ++index) {
        const Row& row = rows_[static_cast<std::size_t>(index)];
        const bool faint = items_[static_cast<std::size_t>(row.item)].faint;
        const Pen pen = canvas.pen(row.item == cursor_ ? (focused ? Role::focus : Role::button)
                                   : faint             ? Role::faint
                                                       : Role::window);
        const Rect line{page().x, page().y + index - top(), page().width, 1};
        const int label_end = line.x + 1 + width_of(row.label);
        canvas.fill(line, ' ', pen);
        canvas.write({line.x + 1, line.y, line.width - 2, 1}, row.label, pen);
        canvas.write(Rect::between(label_end + 1, line.y, line.right() - 1, line.bottom()),
                     row.detail, pen, Align::right);
    }
    draw_scroll_bar(canvas, focused);
}

bool List::accept() const {
    // A copy, since the action may set new items.
    const Action action = items_[static_cast<std::size_t>(cursor_)].accept;
    if (action) {
        action();
    }
    return static_cast<bool>(action);
}

bool List::handle_mouse(const Event& event) {
    const int row = top() + event.at.y - page().y;
    if (!page().contains(event.at) || row >= rows() || event.kind == Event::Kind::wheel) {
        return false;
    }
    cursor_ = rows_[static_cast<std::size_t>(row)].item;
    if (event.kind == Event::Kind::release) {
        accept();
    }
    return true;
}

bool List::handle(const Event& event) {
    if (items_.empty() || event.kind != Event::Kind::key) {
        return !items_.empty() && (Scroller::handle(event) || handle_mouse(event));
    }
    const int digit = event.key == Key::none && event.typed >= '1' && event.typed <= '9'
                          ? static_cast<int>(event.typed - '0')
                          : 0;
    if (event.is(Key::accept) || (digit > 0 && digit <= std::ssize(items_))) {
        move_to(digit > 0 ? digit - 1 : cursor_);
        return accept();
    }
    const int before = cursor_;
    move_to(cursor_ + rows_for(event));
    return cursor_ != before;
}

} // namespace curio::ui
