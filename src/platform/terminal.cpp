#include "platform/terminal.hpp"

#include "platform/terminal/keys.hpp"
#include "platform/terminal/screen.hpp"
#include "platform/terminal/signals.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>

namespace curio::platform {
namespace {

constexpr char redraw_key = '\f';
constexpr std::int64_t longest_step_ms = 60000;

std::int64_t now_ms() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

class Terminal {
public:
    void run(App& app) {
        Frame frame = app.frame({.room = screen_.size(), .ascii_only = screen_.ascii_only()}, 0);
        then_ms_ = now_ms();
        while (!frame.quit) {
            screen_.show(frame.cells != nullptr ? *frame.cells : blank_);
            Input input;
            if (!wait(frame.wake_in_ms ? then_ms_ + *frame.wake_in_ms : never, input)) {
                return;
            }
            input.room = screen_.size();
            input.ascii_only = screen_.ascii_only();
            const std::int64_t elapsed_ms = now_ms() - then_ms_;
            then_ms_ += elapsed_ms;
            frame = app.frame(input, static_cast<int>(std::min(elapsed_ms, longest_step_ms)));
        }
    }

private:
    static constexpr std::int64_t never = INT64_MAX;

    /// Sleeps until there is input, the screen needs redrawing, or the time has come. Returns false
    /// if it is time to leave.
    bool wait(std::int64_t until_ms, Input& input) {
        bool disturbed = false;
        do {
            const std::int64_t wake_ms = std::min(until_ms, give_up_ms_);
            std::array<pollfd, 2> sources{
                {{STDIN_FILENO, POLLIN}, {signals_.descriptor(), POLLIN}}};
            poll(sources.data(), sources.size(),
                 wake_ms == never
                     ? -1
                     : static_cast<int>(std::max<std::int64_t>(wake_ms - now_ms(), 0)));
            if (!answer_signals(disturbed)) {
                return false;
            }
            // After a signal, what was waiting to be read may have gone to the shell.
            if (!disturbed && sources[0].revents != 0 && !read_keys(input, disturbed)) {
                return false;
            }
            if (now_ms() >= give_up_ms_) {
                keys_.give_up(input);
                give_up_ms_ = never;
            }
        } while (!disturbed && input.presses.empty() && !input.pointer && now_ms() < until_ms);
        if (disturbed) {
            screen_.start_afresh();
        }
        return true;
    }

    bool answer_signals(bool& disturbed) {
        Signals::Arrived arrived = signals_.take();
        disturbed = arrived.disturbed || arrived.suspend;
        if (arrived.suspend && !arrived.leave) {
            screen_.give_back();
            signals_.suspend();
            then_ms_ = now_ms();
            arrived = signals_.take();
        }
        return !arrived.leave;
    }

    /// Returns false if the terminal has gone.
    bool read_keys(Input& input, bool& disturbed) {
        std::array<char, 4096> buffer{};
        const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (size <= 0) {
            return size < 0 && (errno == EINTR || errno == EAGAIN);
        }
        const std::string_view bytes(buffer.data(), static_cast<std::size_t>(size));
        disturbed = bytes.find(redraw_key) != bytes.npos;
        keys_.take(bytes, input);
        const std::optional<int> patience_ms = keys_.patience_ms();
        give_up_ms_ = patience_ms ? now_ms() + *patience_ms : never;
        return true;
    }

    const Description description_ = describe_terminal();
    /// Before curses starts, which would otherwise put in handlers of its own.
    Signals signals_{description_.farewell};
    TerminalScreen screen_{description_};
    KeyDecoder keys_{description_.keys};
    const art::Cells blank_{};
    std::int64_t then_ms_ = 0;
    std::int64_t give_up_ms_ = never;
};

} // namespace

void run_in_terminal(App& app) {
    Terminal().run(app);
}

} // namespace curio::platform
