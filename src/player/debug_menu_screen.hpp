// Dear ImGui's context, its input, and the drawing of what it lays out.
#pragma once

#include "gl/shader.hpp"
#include "platform/app.hpp"

#include <chrono>
#include <deque>
#include <memory>

struct ImGuiContext;

namespace curio::player {

class ImGuiScreen {
public:
    ImGuiScreen();

    /// Takes the presses of the mouse that fall on a window. `pointer` is in real pixels.
    void take(platform::Input& input, Point pointer);
    /// ImGui's own calls go between these. It draws on the bound framebuffer.
    void begin(Size size);
    void end();

private:
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    gl::Shader shader_;
    gl::Texture font_;
    gl::Object vertices_{gl::Kind::buffer};
    gl::Object indices_{gl::Kind::buffer};
    gl::Object inputs_{gl::Kind::vertex_array};
    /// ImGui sees only the state of a button, so it is given one change a frame.
    std::deque<bool> clicks_;
    Point pointer_;
    /// Of the framebuffer's pixels, to one of ImGui's.
    int scale_ = 1;
    Size size_;
    std::chrono::steady_clock::time_point then_ = std::chrono::steady_clock::now();
};

} // namespace curio::player
