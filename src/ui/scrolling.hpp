// The widgets that may hold more rows than they are given: wrapped text, and lists.
#pragma once

#include "ui/widget.hpp"

namespace curio::ui {

/// Has a scroll bar in its last column whenever there are rows out of sight.
class Scroller : public Widget {
public:
    bool flexible() const override { return true; }
    bool handle(const Event& event) override;

protected:
    virtual int rows() const = 0;
    /// The bounds, less any scroll bar.
    Rect page() const;
    bool overflows() const { return rows() > bounds().height; }
    int top() const { return top_; }
    /// As near as it can be. Returns whether it moved.
    bool scroll_to(int top);
    void draw_scroll_bar(const Canvas& canvas, bool focused) const;
    /// How many rows a key moves by, or 0.
    int rows_for(const Event& event) const;

private:
    int top_ = 0;
    bool dragged_ = false;
};

class Text : public Scroller {
public:
    struct Options {
        Align align = Align::left;
        /// So that a window keeps its size when the text changes. 0 follows the text.
        Size size;
        /// Begin at the end, as a log does.
        bool from_the_end = false;
    };

    explicit Text(std::string markup) : markup_(std::move(markup)) {}
    Text(std::string markup, Options options) : markup_(std::move(markup)), options_(options) {}

    void set(std::string markup) { markup_ = std::move(markup); }

    Size wanted(int columns, const Theme& theme) const override;
    void arrange(Rect bounds, const Theme& theme) override;
    void draw(const Canvas& canvas, bool focused) const override;
    bool handle(const Event& event) override;
    bool focusable() const override { return overflows() && !bounds().empty(); }

private:
    int rows() const override { return static_cast<int>(lines_.size()); }

    std::string markup_;
    Options options_;
    std::vector<Line> lines_;
};

class List : public Scroller {
public:
    /// Both are markup. A label too long for its row wraps.
    struct Item {
        std::string label;
        /// At the right.
        std::string detail;
        Action accept;
        /// It can still be chosen, to hear why not.
        bool faint = false;
    };

    explicit List(std::vector<Item> items = {}, int least_width = 0)
        : items_(std::move(items)), least_width_(least_width) {}

    /// The cursor keeps its place, as far as it can.
    void set(std::vector<Item> items);
    int cursor() const { return cursor_; }
    void move_to(int item);

    Size wanted(int columns, const Theme& theme) const override;
    void arrange(Rect bounds, const Theme& theme) override;
    void draw(const Canvas& canvas, bool focused) const override;
    /// The digits 1 to 9 choose one of the first nine.
    bool handle(const Event& event) override;
    bool focusable() const override { return !items_.empty(); }
    void wrap_round(bool to_the_end) override {
        move_to(to_the_end ? static_cast<int>(items_.size()) : 0);
    }

private:
    struct Row {
        int item = 0;
        Line label;
        Line detail;
    };

    int rows() const override { return static_cast<int>(rows_.size()); }
    std::vector<Row> rows_in(int columns, const Theme& theme) const;
    bool handle_mouse(const Event& event);
    /// Returns whether the item has an action.
    bool accept() const;

    std::vector<Item> items_;
    int least_width_;
    std::vector<Row> rows_;
    int cursor_ = 0;
    bool follow_cursor_ = true;
};

} // namespace curio::ui
