#include "platform/window.hpp"

#include "base/problems.hpp"
#include "platform/fit.hpp"
#include "platform/sdl_input.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <memory>

namespace curio::platform {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

template <typename T>
Owned<T> required(T* made, void (*destroy)(T*)) {
    if (made == nullptr) {
        throw Error(fmt::format("can't open a window: {}.", SDL_GetError()));
    }
    return {made, destroy};
}

class Sdl {
public:
    Sdl() {
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
        // With no display SDL falls back on a driver that shows nothing, and would wait for ever.
        const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
        const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
        if (!started || ((driver == "offscreen" || driver == "dummy") &&
                         SDL_getenv("SDL_VIDEODRIVER") == nullptr)) {
            SDL_Quit();
            throw Error("there is no display to open a window on. Run this on a desktop, or take "
                        "a picture with `curio shot`.");
        }
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_StopTextInput();
    }
    Sdl(const Sdl&) = delete;
    Sdl& operator=(const Sdl&) = delete;
    ~Sdl() { SDL_Quit(); }
};

Size first_size(Size picture, const WindowOptions& options) {
    SDL_Rect display{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &display);
    const int suited =
        largest_scale(picture, {display.w * 9 / 10, display.h * 9 / 10}, options.aspect_4_3);
    return scaled(picture, options.scale > 0 ? options.scale : suited, options.aspect_4_3);
}

class Window {
public:
    Window(Size picture, const WindowOptions& options)
        : picture_(picture), aspect_4_3_(options.aspect_4_3),
          window_(open(first_size(picture, options), options.title)),
          renderer_(required(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                             SDL_DestroyRenderer)),
          texture_(required(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                              SDL_TEXTUREACCESS_STREAMING, picture.width,
                                              picture.height),
                            SDL_DestroyTexture)) {
        const Size least = scaled(picture, 1, aspect_4_3_);
        SDL_SetWindowMinimumSize(window_.get(), least.width, least.height);
    }

    void show(const Frame& frame) {
        if (frame.fullscreen != fullscreen_) {
            fullscreen_ = frame.fullscreen;
            SDL_SetWindowFullscreen(window_.get(), fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        }
        SDL_UpdateTexture(texture_.get(), nullptr, frame.picture->data(), picture_.width * 4);
        const Rect place = fitted(picture_, pixels(), aspect_4_3_);
        const SDL_Rect target{place.x, place.y, place.width, place.height};
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
        SDL_RenderPresent(renderer_.get());
    }

    /// From the window's own units, which on a high-DPI display are not pixels.
    Point in_picture(Point pointer) const {
        Size units;
        SDL_GetWindowSize(window_.get(), &units.width, &units.height);
        const Size real = pixels();
        const Rect place = fitted(picture_, real, aspect_4_3_);
        const Point at =
            Point{pointer.x * real.width / units.width, pointer.y * real.height / units.height} -
            place.corner();
        return {at.x * picture_.width / place.width, at.y * picture_.height / place.height};
    }

private:
    static Owned<SDL_Window> open(Size size, const std::string& title) {
        return required(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED,
                                         SDL_WINDOWPOS_CENTERED, size.width, size.height,
                                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                        SDL_DestroyWindow);
    }

    Size pixels() const {
        Size size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
        return size;
    }

    Size picture_;
    bool aspect_4_3_;
    bool fullscreen_ = false;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> texture_;
};

} // namespace

bool has_display() {
    return Problems().attempt([] { const Sdl sdl; });
}

void run_in_window(App& app, const WindowOptions& options) {
    const Sdl sdl;
    Frame frame = app.frame({}, 0);
    Window window(frame.picture->size(), options);
    SdlInput devices;
    Uint64 then = SDL_GetTicks64();
    while (!frame.quit) {
        window.show(frame);
        const auto spent = static_cast<int>(SDL_GetTicks64() - then);
        const int wait_ms = frame.wake_in_ms ? std::max(*frame.wake_in_ms - spent, 0) : -1;
        Input input;
        if (!devices.wait(wait_ms, input)) {
            return;
        }
        for (Press& press : input.presses) {
            press.pointer = window.in_picture(press.pointer);
        }
        const Uint64 now = SDL_GetTicks64();
        frame = app.frame(input, static_cast<int>(std::min<Uint64>(now - then, 60000)));
        then = now;
    }
}

} // namespace curio::platform
