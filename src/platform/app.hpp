// What the platform runs. An App never blocks: it is called with what happened, and says when it
// next needs calling.
#pragma once

#include "art/image.hpp"
#include "base/buttons.hpp"

#include <optional>
#include <vector>

namespace curio::platform {

struct Press {
    Button button{};
    /// False for its release. The keyboard's own repeats are left out.
    bool down = true;
    /// For a mouse button, the pixel of the App's picture under the pointer.
    Point pointer;
};

struct Input {
    /// In the order they happened.
    std::vector<Press> presses;
};

struct Frame {
    /// Lives until the next call.
    const art::Image* picture = nullptr;
    /// Nothing, if only input can change the picture.
    std::optional<int> wake_in_ms;
    bool fullscreen = false;
    bool quit = false;
};

class App {
public:
    virtual ~App() = default;
    virtual Frame frame(const Input& input, int elapsed_ms) = 0;
};

} // namespace curio::platform
