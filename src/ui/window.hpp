// A framed window with a shadow, which fits itself to what it holds and can be dragged by its
// title.
#pragma once

#include "ui/widget.hpp"

namespace curio::ui {

struct WindowOptions {
    /// While it is open, nothing behind it hears anything.
    bool modal = true;
    /// Escape and the close box close it.
    bool closable = true;
    /// Where it opens: 0 is the left or top, 1 the middle, and 2 the right or bottom.
    Point anchor{1, 1};
    /// For Desktop::find().
    std::string name;
    int widest = 44;
};

class Window {
public:
    /// The title is markup.
    Window(std::string title, WindowOptions options)
        : title(std::move(title)), options(std::move(options)) {}

    std::string title;
    const WindowOptions options;
    Group content;
    /// Enter, where the focus has no use for it.
    Action on_accept;
    /// When the user closes it.
    Action on_cancel;
    /// Before each arrangement, to bring the widgets up to date.
    Action refresh;

    /// It goes once the event has been dealt with.
    void close() { closed_ = true; }
    bool closed() const { return closed_; }
    Rect bounds() const { return bounds_; }

    void arrange(Rect room, const Theme& theme);
    void draw(const Canvas& canvas, bool active) const;
    bool handle(const Event& event);

private:
    Rect inside() const;
    Rect close_box() const { return {bounds_.x + 1, bounds_.y, options.closable ? 3 : 0, 1}; }
    bool handle_key(const Event& event);
    void cancel();

    Rect bounds_;
    /// From where it would be.
    Point moved_;
    std::optional<Point> held_at_;
    /// A release counts only after a press in this window.
    bool pressed_ = false;
    /// On a screen too short for its contents, the rows that are out of sight above.
    int scrolled_ = 0;
    bool closed_ = false;
};

} // namespace curio::ui
