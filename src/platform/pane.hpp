// A window and the means to draw on it: any that SDL has, until a Backdrop calls for OpenGL.
#pragma once

#include "platform/app.hpp"

#include <memory>

struct SDL_Window;

namespace curio::platform {

class Pane {
public:
    virtual ~Pane() = default;
    /// Hidden at first.
    virtual SDL_Window* window() const = 0;
    virtual Size pixels() const = 0;
    /// With the frame's picture at `place`.
    virtual void show(const Frame& frame, Rect place) = 0;
};

/// Each throws an Error if it can't be had. The plain one shows no Backdrop.
std::unique_ptr<Pane> plain_pane();
std::unique_ptr<Pane> gl_pane();

} // namespace curio::platform
