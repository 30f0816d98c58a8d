#include "ui/desktop.hpp"

#include <utility>

namespace curio::ui {

Window& Desktop::open(std::string title, WindowOptions options) {
    return *windows_.emplace_back(std::make_unique<Window>(std::move(title), std::move(options)));
}

void Desktop::raise(const Window& window) {
    std::stable_partition(windows_.begin(), windows_.end(),
                          [&](const auto& other) { return other.get() != &window; });
}

void Desktop::close_all() {
    std::for_each(windows_.begin(), windows_.end(), std::mem_fn(&Window::close));
}

Window* Desktop::find(std::string_view name) const {
    const auto found = std::find_if(windows_.begin(), windows_.end(), [&](const auto& window) {
        return !window->closed() && window->options.name == name;
    });
    return found == windows_.end() ? nullptr : found->get();
}

Window* Desktop::front() const {
    const auto found =
        std::find_if_not(windows_.rbegin(), windows_.rend(), std::mem_fn(&Window::closed));
    return found == windows_.rend() ? nullptr : found->get();
}

bool Desktop::modal() const {
    return std::any_of(windows_.begin(), windows_.end(), [](const auto& window) {
        return !window->closed() && window->options.modal;
    });
}

bool Desktop::typing() {
    arrange();
    return front() != nullptr && !menu_bar.is_open() && front()->content.focus().typing();
}

void Desktop::arrange() {
    // A callback may get here, and its window has to outlive it.
    if (handling_) {
        return;
    }
    std::erase_if(windows_, std::mem_fn(&Window::closed));
    const int bottom = size_.height - (status_line.items.empty() ? 0 : 1);
    for (const auto& window : windows_) {
        const int top = menu_bar.empty() || window->options.modal ? 0 : 1;
        window->arrange(Rect::between(0, top, size_.width, bottom), *theme_);
    }
}

bool Desktop::route(const Event& event) {
    if ((has_menu_bar() && menu_bar.handle(event, size_)) ||
        status_line.handle(event, status_row())) {
        return true;
    }
    if (!modal() && event.is(Key::next_window) && windows_.size() > 1) {
        raise(*windows_.front());
        return true;
    }
    if (event.kind == Event::Kind::press) {
        const auto under =
            std::find_if(windows_.rbegin(), windows_.rend(),
                         [&](const auto& window) { return window->bounds().contains(event.at); });
        if (under == windows_.rend() || (under->get() != front() && modal())) {
            return false;
        }
        raise(**under);
    }
    return front()->handle(event);
}

bool Desktop::handle(const Event& event) {
    arrange();
    struct Restore {
        bool& flag;
        bool before;
        ~Restore() { flag = before; }
    } const restore{handling_, std::exchange(handling_, true)};
    return front() != nullptr && route(event);
}

void Desktop::draw(art::Cells& cells) {
    arrange();
    const Canvas canvas(cells, *theme_);
    if (front() != nullptr) {
        status_line.draw(canvas, status_row());
    }
    for (const auto& window : windows_) {
        window->draw(
            canvas.within({0, 0, size_.width, size_.height - (status_line.items.empty() ? 0 : 1)}),
            window.get() == front() && !menu_bar.is_open());
    }
    if (has_menu_bar()) {
        menu_bar.draw(canvas);
    }
}

} // namespace curio::ui
