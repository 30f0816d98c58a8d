#include "ui/widget.hpp"

#include <utility>

namespace curio::ui {
namespace {

class Space : public Widget {
    Size wanted(int, const Theme&) const override { return {0, 1}; }
    void draw(const Canvas&, bool) const override {}
    bool focusable() const override { return false; }
};

} // namespace

void Group::add_space() {
    add<Space>();
}

std::vector<Size> Group::sizes_in(int columns, const Theme& theme) const {
    std::vector<Size> sizes;
    for (const auto& widget : children_) {
        sizes.push_back(widget->wanted(std::max(columns, 1), theme));
        columns -= way_ == Way::row ? sizes.back().width + gap_ : 0;
    }
    return sizes;
}

Size Group::wanted(int columns, const Theme& theme) const {
    Size all = way_ == Way::row ? Size{-gap_, 0} : Size{0, -gap_};
    for (const Size size : sizes_in(columns, theme)) {
        all = way_ == Way::row
                  ? Size{all.width + gap_ + size.width, std::max(all.height, size.height)}
                  : Size{std::max(all.width, size.width), all.height + gap_ + size.height};
    }
    return {std::min(all.width, columns), all.height};
}

bool Group::flexible() const {
    return std::any_of(children_.begin(), children_.end(), std::mem_fn(&Widget::flexible));
}

void Group::arrange(Rect bounds, const Theme& theme) {
    Widget::arrange(bounds, theme);
    std::vector<Size> sizes = sizes_in(bounds.width, theme);
    const Size all = wanted(bounds.width, theme);
    // Where rows are short, the tallest of the flexible gives them up, and then the spaces do.
    constexpr int fewest_rows = 3;
    for (int excess = way_ == Way::column ? all.height - bounds.height : 0; excess > 0; --excess) {
        Size* giver = nullptr;
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            const bool can_give =
                children_[i]->flexible() ? sizes[i].height > fewest_rows : sizes[i] == Size{0, 1};
            giver = can_give && (giver == nullptr || sizes[i].height > giver->height) ? &sizes[i]
                                                                                      : giver;
        }
        if (giver == nullptr) {
            break;
        }
        --giver->height;
    }
    int spare = way_ == Way::row ? bounds.width - all.width : 0;
    Point at = bounds.corner() + Point{flexible() ? 0 : spare / 2, 0};
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const int stretch = children_[i]->flexible() ? std::exchange(spare, 0) : 0;
        const Size size = way_ == Way::row ? Size{sizes[i].width + stretch, bounds.height}
                                           : Size{bounds.width, sizes[i].height};
        children_[i]->arrange(Rect::of(at, size), theme);
        at = at + (way_ == Way::row ? Point{size.width + gap_, 0} : Point{0, size.height + gap_});
    }
    if (focus_ < 0 || !child(focus_).focusable()) {
        focus_ = -1;
        enter(false);
    }
}

void Group::draw(const Canvas& canvas, bool focused) const {
    for (int i = 0; i < std::ssize(children_); ++i) {
        child(i).draw(canvas, focused && i == focus_);
    }
}

bool Group::move_focus(int from, int step) {
    for (int i = from + step; i >= 0 && i < std::ssize(children_); i += step) {
        if (child(i).enter(step < 0)) {
            focus_ = i;
            return true;
        }
    }
    return false;
}

bool Group::handle_mouse(const Event& event) {
    for (int i = 0; i < std::ssize(children_); ++i) {
        if (child(i).bounds().contains(event.at) && child(i).focusable()) {
            focus_ = event.kind == Event::Kind::press ? i : focus_;
            return child(i).handle(event);
        }
    }
    return false;
}

bool Group::handle(const Event& event) {
    using Kind = Event::Kind;
    if ((event.kind == Kind::press || event.kind == Kind::hover || event.kind == Kind::wheel) &&
        (handle_mouse(event) || event.kind != Kind::wheel)) {
        return true;
    }
    if (focus_ >= 0 && child(focus_).handle(event)) {
        return true;
    }
    const bool row = way_ == Way::row;
    if (event.is(Key::next) || event.is(row ? Key::right : Key::down)) {
        return move_focus(focus_, 1);
    }
    return (event.is(Key::previous) || event.is(row ? Key::left : Key::up)) &&
           move_focus(focus_, -1);
}

bool Group::take_hot_key(char32_t typed) {
    for (int i = 0; i < std::ssize(children_); ++i) {
        if (child(i).take_hot_key(typed)) {
            focus_ = i;
            return true;
        }
    }
    return false;
}

bool Group::enter(bool from_the_end) {
    return from_the_end ? move_focus(static_cast<int>(children_.size()), -1) : move_focus(-1, 1);
}

bool Group::focusable() const {
    return std::any_of(children_.begin(), children_.end(), std::mem_fn(&Widget::focusable));
}

Widget& Group::focus() {
    return focus_ < 0 ? *this : child(focus_).focus();
}

} // namespace curio::ui
