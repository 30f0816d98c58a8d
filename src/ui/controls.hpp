// The widgets of one line: buttons, check boxes, sliders and input lines.
#pragma once

#include "ui/widget.hpp"

namespace curio::ui {

/// A control with a label, whose hot key gives it the focus and presses it.
class Control : public Widget {
public:
    explicit Control(Label label) : label_(std::move(label)) {}

    bool handle(const Event& event) override;
    bool take_hot_key(char32_t typed) override;

protected:
    virtual void press() {}
    const Label& label() const { return label_; }

private:
    Label label_;
};

class PushButton : public Control {
public:
    PushButton(Label label, Action action)
        : Control(std::move(label)), action_(std::move(action)) {}

    Size wanted(int /*columns*/, const Theme&) const override { return {label().width() + 2, 1}; }
    void draw(const Canvas& canvas, bool focused) const override;

private:
    void press() override { action_(); }

    Action action_;
};

class CheckBox : public Control {
public:
    /// `value` must outlive this.
    CheckBox(Label label, bool& value, Action changed)
        : Control(std::move(label)), value_(value), changed_(std::move(changed)) {}

    Size wanted(int /*columns*/, const Theme&) const override { return {label().width() + 4, 1}; }
    void draw(const Canvas& canvas, bool focused) const override;

private:
    void press() override;

    bool& value_;
    Action changed_;
};

class Slider : public Control {
public:
    struct Range {
        int least = 0;
        int most = 100;
        int step = 10;
        /// Shown in place of the least value, unless empty.
        std::string least_name;
    };

    /// `value` must outlive this.
    Slider(Label label, int& value, Range range, Action changed)
        : Control(std::move(label)), value_(value), range_(std::move(range)),
          changed_(std::move(changed)) {}

    Size wanted(int columns, const Theme&) const override;
    void draw(const Canvas& canvas, bool focused) const override;
    bool handle(const Event& event) override;

private:
    Rect track() const;
    void set(int value);

    int& value_;
    Range range_;
    Action changed_;
    bool dragged_ = false;
};

/// With a gamepad, A starts and ends spelling, in which up and down choose each character.
class InputLine : public Control {
public:
    struct Options {
        int longest = 16;
        bool digits_only = false;
        /// Shown faintly while it is empty.
        std::string hint;
    };

    InputLine(Label label, std::string_view text, Options options);

    std::string text() const;

    Size wanted(int columns, const Theme&) const override;
    void draw(const Canvas& canvas, bool focused) const override;
    bool handle(const Event& event) override;
    bool typing() const override { return true; }

private:
    Rect field() const;
    int first_shown() const;
    bool edit(const Event& event);
    void spell(int step);

    Options options_;
    std::u32string text_;
    std::size_t cursor_;
    bool spelling_ = false;
};

} // namespace curio::ui
