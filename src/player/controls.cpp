#include "player/controls.hpp"

namespace curio::player {

bool repeats(const std::string& action) {
    constexpr std::array<std::string_view, 13> repeating{
        "forward", "back",  "left", "right", "turn-left", "turn-right", "north",
        "east",    "south", "west", "point", "fire",      "wait"};
    return std::find(repeating.begin(), repeating.end(), action) != repeating.end();
}

std::string Controls::action_for(const platform::Press& press) const {
    const auto& bound = above ? preferences_.controls_above : preferences_.controls;
    const Rect viewport = game_.screen.viewport;
    auto found = bound.find(press.button);
    if (found == bound.end() && press.button == Button::mouse_left &&
        viewport.contains(press.pointer)) {
        const Point at = press.pointer - viewport.corner();
        const int sixth = at.x * 3 / viewport.width + (at.y * 3 >= viewport.height * 2 ? 3 : 0);
        found = bound.find(Button::click_top_left + sixth);
    }
    if (found == bound.end()) {
        return "";
    }
    const bool only_faces = press.shift && above && game_.movement == game::Movement::grid &&
                            facing_named(found->second);
    return only_faces ? "face-" + found->second : found->second;
}

void Controls::hold(const platform::Press& press) {
    release(press.button);
    held_.push_back(press);
    until_repeat_ms_ = preferences_.hold_ms;
}

void Controls::release(Button button) {
    if (!held_.empty() && held_.back().button == button) {
        until_repeat_ms_ = preferences_.repeat_ms;
    }
    std::erase_if(held_, [&](const platform::Press& held) { return held.button == button; });
}

bool Controls::holds(const std::string& action) const {
    return std::any_of(held_.begin(), held_.end(),
                       [&](const platform::Press& held) { return action_for(held) == action; });
}

void Controls::pass(int elapsed_ms) {
    until_repeat_ms_ -= held_.empty() ? 0 : elapsed_ms;
}

std::optional<platform::Press> Controls::due() {
    if (held_.empty() || until_repeat_ms_ > 0) {
        return std::nullopt;
    }
    until_repeat_ms_ = preferences_.repeat_ms;
    return held_.back();
}

std::optional<int> Controls::wake_in_ms() const {
    return held_.empty() ? std::nullopt : std::optional(until_repeat_ms_);
}

} // namespace curio::player
