#include "player/debug_menu_screen.hpp"

#include <imgui.h>

#include <cstddef>

namespace curio::player {
namespace {

constexpr const char* vertex = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 vertex_color;
uniform vec2 size;
out vec2 uv;
out vec4 tint;
void main() {
    uv = texel;
    tint = vertex_color;
    gl_Position = vec4((position / size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
})";

constexpr const char* fragment = R"(
uniform sampler2D font;
in vec2 uv;
in vec4 tint;
out vec4 color;
void main() { color = tint * texture(font, uv); }
)";

} // namespace

ImGuiScreen::ImGuiScreen()
    : context_(ImGui::CreateContext(), ImGui::DestroyContext), shader_(vertex, fragment) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    unsigned char* texels = nullptr;
    Size size;
    io.Fonts->GetTexDataAsRGBA32(&texels, &size.width, &size.height);
    font_ = gl::make_texture(size, {}, {}, texels);
}

void ImGuiScreen::take(platform::Input& input, Point pointer) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    pointer_ = pointer;
    for (const platform::Press& press : input.presses) {
        if (press.button == Button::mouse_left) {
            clicks_.push_back(press.down);
        } else if (press.down && press.button == Button::wheel_up) {
            io.MouseWheel += 1;
        } else if (press.down && press.button == Button::wheel_down) {
            io.MouseWheel -= 1;
        }
    }
    // A release always reaches the game, which may have seen its press.
    std::erase_if(input.presses, [&](const platform::Press& press) {
        return io.WantCaptureMouse && press.down && press.button >= Button::mouse_left &&
               press.button <= Button::wheel_down;
    });
}

void ImGuiScreen::begin(Size size) {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    const auto now = std::chrono::steady_clock::now();
    size_ = size;
    scale_ = std::max(1, size.height / 700);
    io.DeltaTime = std::max(std::chrono::duration<float>(now - then_).count(), 1e-4F);
    then_ = now;
    io.DisplaySize = {float(size.width) / float(scale_), float(size.height) / float(scale_)};
    io.MousePos = {float(pointer_.x) / float(scale_), float(pointer_.y) / float(scale_)};
    if (!clicks_.empty()) {
        io.MouseDown[0] = clicks_.front();
        clicks_.pop_front();
    }
    ImGui::NewFrame();
}

void ImGuiScreen::end() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    gl::set_state({.blend_new = GL_SRC_ALPHA, .blend_old = GL_ONE_MINUS_SRC_ALPHA});
    shader_.use().set("font", font_).set("size", data.DisplaySize.x, data.DisplaySize.y);
    glEnable(GL_SCISSOR_TEST);
    glBindVertexArray(inputs_.name());
    for (const ImDrawList* list : std::span(data.CmdLists, std::size_t(data.CmdListsCount))) {
        gl::fill<ImDrawIdx>(indices_, GL_ELEMENT_ARRAY_BUFFER,
                            {list->IdxBuffer.begin(), list->IdxBuffer.end()});
        gl::fill<ImDrawVert>(vertices_, GL_ARRAY_BUFFER,
                             {list->VtxBuffer.begin(), list->VtxBuffer.end()});
        gl::feed(0, 2, GL_FLOAT, sizeof(ImDrawVert), offsetof(ImDrawVert, pos));
        gl::feed(1, 2, GL_FLOAT, sizeof(ImDrawVert), offsetof(ImDrawVert, uv));
        gl::feed(2, 4, GL_UNSIGNED_BYTE, sizeof(ImDrawVert), offsetof(ImDrawVert, col));
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4 edges = command.ClipRect;
            const Rect clip = Rect::between(int(edges.x) * scale_, int(edges.y) * scale_,
                                            int(edges.z) * scale_, int(edges.w) * scale_);
            glScissor(clip.x, size_.height - clip.bottom(), clip.width, clip.height);
            glDrawElements(GL_TRIANGLES, GLsizei(command.ElemCount),
                           sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                           gl::offset(command.IdxOffset * sizeof(ImDrawIdx)));
        }
    }
    gl::set_state({});
}

} // namespace curio::player
