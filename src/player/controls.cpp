#include "player/controls.hpp"

namespace curio::player {
namespace {

bool repeats(const std::string& action) {
    constexpr std::array<std::string_view, 8> repeating{"forward",   "back",       "left", "right",
                                                        "turn-left", "turn-right", "fire", "wait"};
    return std::find(repeating.begin(), repeating.end(), action) != repeating.end();
}

} // namespace

const std::string* Controls::action_for(const platform::Press& press) const {
    auto found = preferences_.controls.find(press.button);
    if (found == preferences_.controls.end() && press.button == Button::mouse_left &&
        viewport_.contains(press.pointer)) {
        const Point at = press.pointer - viewport_.corner();
        const int sixth = at.x * 3 / viewport_.width + (at.y * 3 >= viewport_.height * 2 ? 3 : 0);
        found = preferences_.controls.find(Button::click_top_left + sixth);
    }
    return found == preferences_.controls.end() ? nullptr : &found->second;
}

std::vector<std::string> Controls::actions(const platform::Input& input, int elapsed_ms) {
    std::vector<std::string> due;
    until_repeat_ms_ -= held_.empty() ? 0 : elapsed_ms;
    for (const platform::Press& press : input.presses) {
        if (!held_.empty() && held_.back().button == press.button) {
            until_repeat_ms_ = preferences_.repeat_ms;
        }
        std::erase_if(held_, [&](const Held& held) { return held.button == press.button; });
        if (const std::string* action = press.down ? action_for(press) : nullptr) {
            due.push_back(*action);
            if (repeats(*action)) {
                held_.push_back({press.button, *action});
                until_repeat_ms_ = preferences_.hold_ms;
            }
        }
    }
    // However late this frame is, it repeats once: a stall must not turn into a run of steps.
    if (!held_.empty() && until_repeat_ms_ <= 0) {
        due.push_back(held_.back().action);
        until_repeat_ms_ = preferences_.repeat_ms;
    }
    return due;
}

std::optional<int> Controls::wake_in_ms() const {
    return held_.empty() ? std::nullopt : std::optional(until_repeat_ms_);
}

} // namespace curio::player
