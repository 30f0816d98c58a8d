#include "platform/sdl_input.hpp"

#include <SDL.h>

namespace curio::platform {
namespace {

/// A stick counts as pushed past the first, and until it is back within the second, so that one
/// resting near the edge does not chatter.
constexpr int pushed = 20000;
constexpr int let_go = 12000;

} // namespace

bool SdlInput::wait(int timeout_ms, Input& input) {
    const Uint64 deadline = SDL_GetTicks64() + static_cast<Uint64>(std::max(timeout_ms, 0));
    bool woken = false;
    SDL_Event event;
    while (true) {
        const Uint64 now = SDL_GetTicks64();
        const int left_ms =
            timeout_ms < 0 ? -1 : static_cast<int>(deadline - std::min(now, deadline));
        if (SDL_WaitEventTimeout(&event, woken ? 0 : left_ms) == 0) {
            return true;
        }
        if (event.type == SDL_QUIT) {
            return false;
        }
        woken = take(event, input) || woken;
    }
}

bool SdlInput::take(const SDL_Event& event, Input& input) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        // A scancode is a key's USB number, whatever the layout has printed on it.
        if (event.key.repeat == 0) {
            input.presses.push_back(
                {static_cast<Button>(event.key.keysym.scancode), event.type == SDL_KEYDOWN});
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button <= SDL_BUTTON_X2) {
            input.presses.push_back({Button::mouse_left + (event.button.button - SDL_BUTTON_LEFT),
                                     event.type == SDL_MOUSEBUTTONDOWN,
                                     {event.button.x, event.button.y}});
        }
        break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) {
            const Button notch = event.wheel.y > 0 ? Button::wheel_up : Button::wheel_down;
            input.presses.insert(input.presses.end(), {{notch, true}, {notch, false}});
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            set_pad(Button::pad_a + event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN,
                    input);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(event.caxis.axis, event.caxis.value, input);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        while (!held_on_pads_.empty()) {
            set_pad(*held_on_pads_.begin(), false, input);
        }
        break;
    default:
        break;
    }
    return event.type == SDL_WINDOWEVENT || !input.presses.empty();
}

void SdlInput::set_pad(Button button, bool down, Input& input) {
    if (down ? held_on_pads_.insert(button).second : held_on_pads_.erase(button) > 0) {
        input.presses.push_back({button, down});
    }
}

void SdlInput::move_axis(int axis, int value, Input& input) {
    const auto lean = [&](Button button, int amount) {
        set_pad(button, amount > (held_on_pads_.contains(button) ? let_go : pushed), input);
    };
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        lean(Button::pad_left_trigger + (axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT), value);
    } else {
        lean(Button::left_stick_left + 2 * axis, -value);
        lean(Button::left_stick_left + (2 * axis + 1), value);
    }
}

} // namespace curio::platform
