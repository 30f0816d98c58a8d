// The tree of things on a screen of characters, in the manner of Turbo Vision's views. A widget
// says what size it wants, is given a rectangle of the screen, draws there, and hears events.
#pragma once

#include "ui/canvas.hpp"
#include "ui/event.hpp"

#include <functional>
#include <memory>

namespace curio::ui {

using Action = std::function<void()>;

class Widget {
public:
    virtual ~Widget() = default;

    /// In no more than `columns`. It may be given more, and if it is flexible, fewer rows.
    virtual Size wanted(int columns, const Theme& theme) const = 0;
    virtual bool flexible() const { return false; }
    virtual void arrange(Rect bounds, const Theme& /*theme*/) { bounds_ = bounds; }
    virtual void draw(const Canvas& canvas, bool focused) const = 0;

    /// Returns whether it took the event. Keys go to the focus, and a drag to what was pressed.
    virtual bool handle(const Event& /*event*/) { return false; }
    /// Returns whether it, or something in it, has this hot key.
    virtual bool take_hot_key(char32_t /*typed*/) { return false; }
    /// Returns whether it can have the focus. A group gives it to its first or last.
    virtual bool enter(bool /*from_the_end*/) { return focusable(); }
    virtual bool focusable() const { return true; }
    /// An arrow has run off one end of the window, and come in here from the other.
    virtual void wrap_round(bool /*to_the_end*/) {}
    /// The widget in it that has the focus.
    virtual Widget& focus() { return *this; }
    /// Whether it takes letters as text.
    virtual bool typing() const { return false; }

    Rect bounds() const { return bounds_; }

private:
    Rect bounds_;
};

/// Widgets one below another, or side by side. The arrows along it, and Tab, move the focus.
class Group : public Widget {
public:
    enum class Way : std::uint8_t { column, row };

    /// A row is centred, unless it holds something flexible, which takes the spare width.
    explicit Group(Way way = Way::column, int gap = 0) : way_(way), gap_(gap) {}

    template <typename Kind, typename... Arguments>
    Kind& add(Arguments&&... arguments) {
        auto child = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& added = *child;
        children_.push_back(std::move(child));
        return added;
    }
    Group& add_row(int gap = 1) { return add<Group>(Way::row, gap); }
    /// An empty line, if there is room for it.
    void add_space();

    Size wanted(int columns, const Theme& theme) const override;
    bool flexible() const override;
    void arrange(Rect bounds, const Theme& theme) override;
    void draw(const Canvas& canvas, bool focused) const override;
    bool handle(const Event& event) override;
    bool take_hot_key(char32_t typed) override;
    bool enter(bool from_the_end) override;
    bool focusable() const override;
    Widget& focus() override;

private:
    std::vector<Size> sizes_in(int columns, const Theme& theme) const;
    bool move_focus(int from, int step);
    bool handle_mouse(const Event& event);
    Widget& child(int index) const { return *children_[static_cast<std::size_t>(index)]; }

    Way way_;
    int gap_;
    std::vector<std::unique_ptr<Widget>> children_;
    /// -1 for none.
    int focus_ = -1;
};

/// Drawn by a function, and perhaps steered by another: a map, a portrait, a bar.
class Drawing : public Widget {
public:
    using Draw = std::function<void(const Canvas&, Rect)>;

    Drawing(Size size, Draw draw, std::function<bool(const Event&)> steer = {})
        : size_(size), draw_(std::move(draw)), steer_(std::move(steer)) {}

    Size wanted(int columns, const Theme&) const override {
        return {std::min(size_.width, columns), size_.height};
    }
    bool flexible() const override { return focusable(); }
    void draw(const Canvas& canvas, bool /*focused*/) const override {
        draw_(canvas.within(bounds()), bounds());
    }
    bool handle(const Event& event) override { return steer_ && steer_(event); }
    bool focusable() const override { return static_cast<bool>(steer_); }

private:
    Size size_;
    Draw draw_;
    std::function<bool(const Event&)> steer_;
};

} // namespace curio::ui
