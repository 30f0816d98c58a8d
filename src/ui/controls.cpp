#include "ui/controls.hpp"

#include "base/text.hpp"

namespace curio::ui {
namespace {

constexpr int track_width = 11;
constexpr int number_width = 5;
constexpr int widest_field = 21;

} // namespace

bool Control::handle(const Event& event) {
    const bool pressed = event.is(Key::accept) ||
                         (event.kind == Event::Kind::release && bounds().contains(event.at));
    if (pressed) {
        press();
    }
    return pressed;
}

bool Control::take_hot_key(char32_t typed) {
    const bool mine = label_.answers_to(typed);
    if (mine) {
        press();
    }
    return mine;
}

void PushButton::draw(const Canvas& canvas, bool focused) const {
    const Pen pen = canvas.pen(focused ? Role::focus : Role::button);
    const Rect face{bounds().x, bounds().y, bounds().width, 1};
    canvas.fill(face, ' ', pen);
    canvas.write({face.x + (face.width - label().width()) / 2, face.y}, label(), pen);
}

void CheckBox::draw(const Canvas& canvas, bool focused) const {
    const Pen pen = canvas.pen(focused ? Role::focus : Role::window);
    canvas.write(bounds().corner(), value_ ? "[X] " : "[ ] ", pen);
    canvas.write(bounds().corner() + Point{4, 0}, label(), pen);
}

void CheckBox::press() {
    value_ = !value_;
    changed_();
}

Size Slider::wanted(int columns, const Theme& /*theme*/) const {
    return {std::min(columns, label().width() + 1 + track_width + number_width), 1};
}

Rect Slider::track() const {
    const int width = std::clamp(bounds().width - number_width - 4, 2, track_width);
    return {bounds().right() - number_width - width, bounds().y, width, 1};
}

void Slider::draw(const Canvas& canvas, bool focused) const {
    const Pen pen = canvas.pen(focused ? Role::focus : Role::window);
    const Rect groove = track();
    const int span = range_.most - range_.least;
    const int thumb =
        ((std::clamp(value_, range_.least, range_.most) - range_.least) * (groove.width - 1) +
         span / 2) /
        span;
    canvas.write(bounds().corner(), label(), pen);
    canvas.fill(groove, U'─', canvas.pen(Role::field));
    canvas.fill({groove.x, groove.y, thumb, 1}, U'═', canvas.pen(Role::field));
    canvas.put(groove.corner() + Point{thumb, 0}, U'█',
               canvas.pen(focused ? Role::frame : Role::field));
    const bool named = value_ == range_.least && !range_.least_name.empty();
    canvas.write({groove.right(), groove.y, number_width, 1},
                 verbatim(named ? range_.least_name : std::to_string(value_)),
                 canvas.pen(Role::window), Align::right);
}

void Slider::set(int value) {
    value = std::clamp(value, range_.least, range_.most);
    if (value != value_) {
        value_ = value;
        changed_();
    }
}

bool Slider::handle(const Event& event) {
    const Rect groove = track();
    dragged_ = event.kind == Event::Kind::press ? groove.contains(event.at)
                                                : dragged_ && event.kind == Event::Kind::drag;
    if (dragged_) {
        const int steps = (range_.most - range_.least) / range_.step;
        const int gaps = groove.width - 1;
        set(range_.least + ((event.at.x - groove.x) * steps + gaps / 2) / gaps * range_.step);
    } else if (event.is(Key::left) || event.is(Key::right)) {
        set(value_ + (event.is(Key::left) ? -range_.step : range_.step));
    } else if (event.is(Key::home) || event.is(Key::end)) {
        set(event.is(Key::home) ? range_.least : range_.most);
    } else {
        return false;
    }
    return true;
}

InputLine::InputLine(Label label, std::string_view text, Options options)
    : Control(std::move(label)), options_(std::move(options)),
      text_(code_points(text).substr(0, static_cast<std::size_t>(options_.longest))),
      cursor_(text_.size()) {}

std::string InputLine::text() const {
    std::string text;
    for (const char32_t character : text_) {
        text += to_utf8(character);
    }
    return text;
}

Size InputLine::wanted(int columns, const Theme& /*theme*/) const {
    return {std::min(columns, label().width() + 1 + widest_field), 1};
}

Rect InputLine::field() const {
    const int width = std::clamp(bounds().width - label().width() - 1, 2, widest_field);
    return {bounds().right() - width, bounds().y, width, 1};
}

int InputLine::first_shown() const {
    return std::max(0, static_cast<int>(cursor_) + 1 - field().width);
}

void InputLine::draw(const Canvas& canvas, bool focused) const {
    const Rect area = field();
    canvas.write(bounds().corner(), label(), canvas.pen(Role::window));
    canvas.fill(area, ' ', canvas.pen(Role::field));
    if (text_.empty()) {
        canvas.write({area.x + 1, area.y, area.width - 1, 1}, verbatim(options_.hint),
                     canvas.pen(Role::faint));
    }
    for (int x = 0; x < area.width; ++x) {
        const auto index = static_cast<std::size_t>(first_shown()) + static_cast<std::size_t>(x);
        const bool at_cursor = focused && index == cursor_;
        if (index < text_.size() || at_cursor) {
            canvas.put(area.corner() + Point{x, 0},
                       index < text_.size() ? text_[index]
                       : spelling_          ? U'▲'
                                            : U' ',
                       canvas.pen(at_cursor ? Role::focus : Role::field));
        }
    }
}

void InputLine::spell(int step) {
    const std::u32string_view alphabet =
        options_.digits_only ? U"0123456789"
                             : U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-' ";
    if (cursor_ < text_.size()) {
        const std::size_t now = std::min(alphabet.find(text_[cursor_]), alphabet.size() - 1);
        text_[cursor_] = alphabet[(now + (step > 0 ? 1 : alphabet.size() - 1)) % alphabet.size()];
    } else if (std::ssize(text_) < options_.longest) {
        text_ += alphabet.front();
    }
}

bool InputLine::edit(const Event& event) {
    switch (event.key) {
    case Key::left:
        cursor_ -= cursor_ > 0 ? 1 : 0;
        return true;
    case Key::right:
        cursor_ += cursor_ < text_.size() ? 1U : 0U;
        return true;
    case Key::home:
    case Key::end:
        cursor_ = event.key == Key::home ? 0 : text_.size();
        return true;
    case Key::erase_back:
        if (cursor_ > 0) {
            text_.erase(--cursor_, 1);
        }
        return true;
    case Key::erase:
        text_.erase(cursor_, 1);
        return true;
    default:
        return false;
    }
}

bool InputLine::handle(const Event& event) {
    if (event.kind == Event::Kind::press) {
        cursor_ = static_cast<std::size_t>(
            std::clamp(event.at.x - field().x + first_shown(), 0, static_cast<int>(text_.size())));
    } else if (event.kind != Event::Kind::key || event.alt) {
        return false;
    } else if (event.typed != 0) {
        const bool allowed = !options_.digits_only || (event.typed >= '0' && event.typed <= '9');
        if (allowed && std::ssize(text_) < options_.longest) {
            text_.insert(cursor_++, 1, event.typed);
        }
    } else if ((event.from_pad && event.is(Key::accept)) || (spelling_ && event.is(Key::cancel))) {
        spelling_ = !spelling_;
    } else if (spelling_ && (event.is(Key::up) || event.is(Key::down))) {
        spell(event.is(Key::up) ? 1 : -1);
    } else {
        return edit(event);
    }
    return true;
}

} // namespace curio::ui
