#include "ui/window.hpp"

#include <utility>

namespace curio::ui {
namespace {

/// The frame, and a space inside it at either side.
constexpr Size border{4, 2};
/// The close box and the corners.
constexpr int beside_title = 10;

} // namespace

Rect Window::inside() const {
    return Rect::between(bounds_.x + border.width / 2, bounds_.y + 1,
                         bounds_.right() - border.width / 2, bounds_.bottom() - 1);
}

void Window::arrange(Rect room, const Theme& theme) {
    if (refresh) {
        refresh();
    }
    // It leaves a column on each side for its shadow, if it can.
    const int widest = std::min(options.widest, room.width - (room.width > 30 ? 2 : 0));
    const int titled = static_cast<int>(parsed(title, theme).size()) + beside_title;
    int width =
        std::min(widest, std::max(titled, content.wanted(widest - border.width, theme).width +
                                              border.width));
    const int tall = content.wanted(width - border.width, theme).height + border.height;
    const int height = std::min(room.height, tall);
    // What does not fit will want a scroll bar.
    width = std::min(widest, width + (tall > height ? 1 : 0));
    const Point spare{room.width - width, room.height - height};
    // At an edge, it stands one in from it.
    const auto start = [](int side, int free) {
        return std::clamp(free * side / 2 + 1 - side, 0, free);
    };
    const Point usual{start(options.anchor.x, spare.x), start(options.anchor.y, spare.y)};
    const Point at{std::clamp(usual.x + moved_.x, 0, spare.x),
                   std::clamp(usual.y + moved_.y, 0, spare.y)};
    bounds_ = Rect::of(room.corner() + at, {width, height});

    const Rect area = inside();
    content.arrange(area, theme);
    const Rect focus = content.focus().bounds();
    scrolled_ = std::clamp(focus.bottom() - area.bottom(), 0, std::max(0, focus.y - area.y));
    if (scrolled_ > 0) {
        content.arrange(Rect::of(area.corner() - Point{0, scrolled_}, area.size()), theme);
    }
}

void Window::draw(const Canvas& canvas, bool active) const {
    const Theme& theme = canvas.theme();
    const Pen pen = canvas.pen(active ? Role::frame : Role::faint);
    canvas.drop_shadow(bounds_);
    canvas.fill(bounds_, ' ', canvas.pen(Role::window));
    canvas.frame(bounds_, active ? theme.active_frame : theme.frame, pen);
    if (!title.empty()) {
        canvas.write({bounds_.x + 4, bounds_.y, bounds_.width - 8, 1},
                     parsed(" " + title + " ", theme), pen, Align::middle);
    }
    if (active && options.closable) {
        canvas.write(close_box().corner(), "[~■~]", pen);
    }
    content.draw(canvas.within(inside()), active);
}

void Window::cancel() {
    close();
    if (on_cancel) {
        on_cancel();
    }
}

bool Window::handle_key(const Event& event) {
    const bool backwards = event.is(Key::up) || event.is(Key::previous);
    if (backwards || event.is(Key::down) || event.is(Key::next)) {
        if (content.enter(backwards) && (event.is(Key::up) || event.is(Key::down))) {
            content.focus().wrap_round(backwards);
        }
    } else if (event.is(Key::accept) && on_accept) {
        on_accept();
    } else if (event.is(Key::cancel) && options.closable) {
        cancel();
    } else {
        return event.typed != 0 && content.take_hot_key(event.typed);
    }
    return true;
}

bool Window::handle(const Event& event) {
    switch (event.kind) {
    case Event::Kind::press:
        pressed_ = true;
        held_at_ = event.at.y == bounds_.y ? std::optional(event.at) : std::nullopt;
        return held_at_ || (inside().contains(event.at) && content.handle(event));
    case Event::Kind::drag:
        if (held_at_) {
            moved_ = moved_ + event.at - *std::exchange(held_at_, event.at);
            return true;
        }
        return pressed_ && content.handle(event);
    case Event::Kind::release:
        if (std::exchange(held_at_, std::nullopt) && close_box().contains(event.at)) {
            cancel();
            return true;
        }
        return std::exchange(pressed_, false) && content.handle(event);
    case Event::Kind::key:
        return content.handle(event) || handle_key(event);
    default:
        return content.handle(event);
    }
}

} // namespace curio::ui
