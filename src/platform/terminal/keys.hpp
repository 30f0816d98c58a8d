// The bytes that a terminal sends, as presses. It knows xterm's sequences for keys and the mouse,
// whatever TERM says, and is told of a terminal's own.
#pragma once

#include "platform/app.hpp"

#include <map>
#include <string>

namespace curio::platform {

class KeyDecoder {
public:
    /// `own` is the name of the button for each sequence of this terminal, or "shift-tab".
    explicit KeyDecoder(std::map<std::string, std::string> own = {}) : own_(std::move(own)) {}

    void take(std::string_view bytes, Input& input);

    /// How long to wait for the rest of a sequence that has begun, if one has.
    std::optional<int> patience_ms() const;
    /// The rest is not coming, so an escape character was the Escape key.
    void give_up(Input& input);

private:
    /// These return how many bytes they used, or 0 if they need more.
    std::size_t decode(std::string_view bytes, Input& input);
    std::size_t decode_sequence(std::string_view bytes, Input& input);
    void mouse(int code, Point cell, bool down, Input& input);

    std::map<std::string, std::string> own_;
    std::string begun_;
    Button held_ = Button::mouse_left;
};

} // namespace curio::platform
