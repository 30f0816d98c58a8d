#include "gl/shader.hpp"
#include "platform/gl_context.hpp"
#include "platform/pane.hpp"
#include "platform/sdl_video.hpp"

namespace curio::platform {
namespace {

constexpr const char* picture_shader = R"(
uniform sampler2D picture;
uniform float least_alpha;
out vec4 color;
void main() {
    color = texture(picture, vec2(uv.x, 1.0 - uv.y));
    color.a = max(color.a, least_alpha);
})";

/// Round all that is not wholly clear within `band`.
Rect used_part(const art::Image& picture, Rect band) {
    const auto used = [](art::Color color) { return color.a != 0; };
    Rect part;
    for (int y = band.y; y < band.bottom(); ++y) {
        const std::span row(&picture[{0, y}], static_cast<std::size_t>(band.width));
        if (const auto first = std::find_if(row.begin(), row.end(), used); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), used).base();
            part = enclosing(part, {int(first - row.begin()), y, int(end - first), 1});
        }
    }
    return part;
}

class GlPane : public Pane {
public:
    GlPane() { SDL_GL_SetSwapInterval(1); }
    ~GlPane() override { SDL_HideWindow(context_->window()); }

    SDL_Window* window() const override { return context_->window(); }

    Size pixels() const override {
        Size size;
        SDL_GL_GetDrawableSize(window(), &size.width, &size.height);
        return size;
    }

    void show(const Frame& frame, Rect place) override {
        const Size size = pixels();
        context_->make_current();
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, size.width, size.height);
        if (frame.backdrop != nullptr) {
            frame.backdrop->draw(size);
        } else {
            gl::set_state({});
            glClearColor(0, 0, 0, 1);
            glClear(GL_COLOR_BUFFER_BIT);
        }
        place.y = size.height - place.bottom();
        lay_over(*frame.picture, place, frame.backdrop == nullptr);
        SDL_GL_SwapWindow(window());
    }

private:
    /// An interface is mostly clear, so only the used part of each band of it is drawn.
    void lay_over(const art::Image& picture, Rect place, bool opaque) {
        constexpr int band_rows = 16;
        const Size size = picture.size();
        texture_ = gl::make_texture(picture, {});
        gl::set_state({.blend_new = GL_SRC_ALPHA, .blend_old = GL_ONE_MINUS_SRC_ALPHA});
        shader_.use().set("picture", texture_).set("least_alpha", opaque ? 1.0F : 0.0F);
        glViewport(place.x, place.y, place.width, place.height);
        glEnable(GL_SCISSOR_TEST);
        const auto column = [&](int x) { return place.x + x * place.width / size.width; };
        const auto row = [&](int y) { return place.bottom() - y * place.height / size.height; };
        for (int y = 0; y < size.height; y += band_rows) {
            const Rect band = overlap({0, y, size.width, band_rows}, Rect::of(size));
            if (const Rect part = opaque ? band : used_part(picture, band); !part.empty()) {
                glScissor(column(part.x), row(part.bottom()), column(part.right()) - column(part.x),
                          row(part.y) - row(part.bottom()));
                shader_.draw();
            }
        }
        gl::set_state({});
    }

    std::shared_ptr<GlContext> context_ = GlContext::shared(true);
    gl::ScreenShader shader_{picture_shader};
    gl::Texture texture_;
};

} // namespace

std::unique_ptr<Pane> gl_pane() {
    return std::make_unique<GlPane>();
}

} // namespace curio::platform
