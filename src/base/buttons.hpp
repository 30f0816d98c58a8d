// Everything that a player can press, by the names that settings use. A key is named for its place
// on a US keyboard, so "W" is the key that an AZERTY keyboard labels Z.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curio {

/// A key's value is its USB usage number.
enum class Button : std::uint16_t {
    mouse_left = 512,
    mouse_middle,
    mouse_right,
    mouse_back,
    mouse_forward,
    wheel_up,
    wheel_down,
    /// The left button, in one sixth of the viewport, in reading order.
    click_top_left,
    click_bottom_right = click_top_left + 5,
    pad_a,
    pad_b,
    pad_x,
    pad_y,
    pad_back,
    pad_guide,
    pad_start,
    pad_left_stick,
    pad_right_stick,
    pad_left_shoulder,
    pad_right_shoulder,
    pad_up,
    pad_down,
    pad_left,
    pad_right,
    left_stick_left,
    left_stick_right,
    left_stick_up,
    left_stick_down,
    right_stick_left,
    right_stick_right,
    right_stick_up,
    right_stick_down,
    pad_left_trigger,
    pad_right_trigger,
};

constexpr Button operator+(Button first, int count) {
    return static_cast<Button>(static_cast<int>(first) + count);
}

std::vector<std::string> button_names();
/// In any case: "w", "Up", "keypad-8", "pad-a".
std::optional<Button> button_named(std::string_view name);
/// Its name, with a capital: "W", "Up".
std::string label_of(Button button);

} // namespace curio
