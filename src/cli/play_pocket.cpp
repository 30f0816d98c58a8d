// `curio play --target`: the pocket game, in a window or a terminal.
#include "cli/commands.hpp"

#include "cli/game_flags.hpp"
#include "cli/target_flag.hpp"
#include "export/pocket/native.hpp"
#include "platform/terminal.hpp"
#include "platform/window.hpp"

#include <fmt/core.h>

#include <random>

namespace curio::cli {
namespace {

constexpr int tick_ms = 4;
constexpr int frame_ms = 20;
/// Flames fade and the map spell sweeps for less than this after a key.
constexpr int busy_ms = 1000;

/// What the machine's keyboard or joystick would give, or 0.
pocket::Byte petscii_of(const platform::Press& press) {
    constexpr std::pair<std::string_view, char> named[] = {
        {"up", 'W'},     {"right", 'D'},     {"down", 'S'},     {"left", 'A'},
        {"pad-up", 'W'}, {"pad-right", 'D'}, {"pad-down", 'S'}, {"pad-left", 'A'},
        {"pad-a", 'F'},  {"pad-b", ' '},     {"enter", '\r'}};
    for (const auto& [name, key] : named) {
        if (press.button == button_named(name)) {
            return static_cast<pocket::Byte>(key);
        }
    }
    const char32_t typed =
        press.typed >= 'a' && press.typed <= 'z' ? press.typed - 'a' + 'A' : press.typed;
    return typed >= ' ' && typed <= 'Z' ? static_cast<pocket::Byte>(typed) : 0;
}

class PocketApp : public platform::App {
public:
    PocketApp(pocket::Native& native, bool fullscreen) : native_(native), fullscreen_(fullscreen) {}

    platform::Frame frame(const platform::Input& input, int elapsed_ms) override {
        const int passed = std::min(elapsed_ms, busy_left_ms_);
        native_.idle(passed / tick_ms);
        busy_left_ms_ -= passed;
        platform::Frame frame;
        for (const platform::Press& press : input.presses) {
            frame.quit = frame.quit || (press.down && press.button == button_named("escape"));
            if (const pocket::Byte key = petscii_of(press); press.down && key != 0) {
                native_.press(key);
                busy_left_ms_ = busy_ms;
            }
        }
        picture_ = native_.picture();
        cells_ = native_.cells();
        frame.picture = &picture_;
        frame.cells = &cells_;
        frame.fullscreen = fullscreen_;
        frame.wake_in_ms = busy_left_ms_ > 0 ? std::optional(frame_ms) : std::nullopt;
        return frame;
    }

private:
    pocket::Native& native_;
    bool fullscreen_;
    art::Image picture_;
    art::Cells cells_;
    int busy_left_ms_ = 0;
};

} // namespace

int play_pocket(const Arguments& arguments) {
    const std::set<std::string> taken{"GAME",  "--target",   "--seed",
                                      "--set", "--terminal", "--fullscreen"};
    for (const auto& flag : arguments.given) {
        if (!taken.contains(flag.first)) {
            throw Error({flag.first},
                        "the pocket game has no such flag. Leave out this or --target.");
        }
    }
    const pocket::Machine& machine = target_machine(arguments);
    const std::uint16_t seed = pocket_seed(
        arguments.seed("--seed").value_or(std::random_device{}() & UINT16_MAX), "--seed");
    const auto game = open_game(arguments);
    const std::unique_ptr<pocket::Native> native = open_native(*game, machine);
    native->start(seed);
    PocketApp app(*native, arguments.has("--fullscreen"));
    if (arguments.has("--terminal") || !platform::has_display()) {
        platform::run_in_terminal(app);
    } else {
        platform::run_in_window(app, {fmt::format("{} ({})", game->title, machine.title)});
    }
    return exit_done;
}

} // namespace curio::cli
