#include "platform/terminal/signals.hpp"

#include "base/problems.hpp"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <utility>

namespace curio::platform {
namespace {

constexpr std::array leaving{SIGINT, SIGTERM, SIGHUP};
constexpr std::array others{SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array fatal{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGQUIT, SIGXCPU};

/// All that a handler needs. It is set before the first can run.
struct {
    std::array<int, 2> pipe{};
    std::array<struct sigaction, NSIG> before{};
    termios modes{};
    std::string farewell;
    std::FILE* held = nullptr;
    int held_errors = -1;
    int real_errors = -1;
    bool asked_to_leave = false;
    /// A stack that has overflowed has no room for a handler.
    std::array<char, 1 << 16> stack{};
    stack_t stack_before{};
} state;

struct sigaction& before(int signal) {
    return state.before[static_cast<std::size_t>(signal)];
}

void handle(int signal, void (*handler)(int), struct sigaction* old = nullptr) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigaction(signal, &action, old);
}

void hold_errors() {
    state.held = isatty(STDERR_FILENO) != 0 ? std::tmpfile() : nullptr;
    if (state.held != nullptr) {
        state.held_errors = fileno(state.held);
        state.real_errors = dup(STDERR_FILENO);
        dup2(state.held_errors, STDERR_FILENO);
    }
}

void release_errors() {
    const int real = std::exchange(state.real_errors, -1);
    if (real < 0) {
        return;
    }
    dup2(real, STDERR_FILENO);
    close(real);
    lseek(state.held_errors, 0, SEEK_SET);
    std::array<char, 1024> text{};
    for (ssize_t size = 0; (size = read(state.held_errors, text.data(), text.size())) > 0 &&
                           write(STDERR_FILENO, text.data(), static_cast<std::size_t>(size)) > 0;) {
    }
}

void note(int signal) {
    const int error = errno;
    const auto byte = static_cast<char>(signal);
    [[maybe_unused]] const ssize_t written = write(state.pipe[1], &byte, 1);
    errno = error;
}

void die(int signal) {
    // From the background, touching the terminal would stop the process instead.
    handle(SIGTTOU, SIG_IGN);
    [[maybe_unused]] const ssize_t written =
        write(STDOUT_FILENO, state.farewell.data(), state.farewell.size());
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &state.modes);
    release_errors();
    sigaction(signal, &before(signal), nullptr);
    std::raise(signal);
}

} // namespace

Signals::Signals(const std::string& farewell) {
    if (pipe(state.pipe.data()) != 0) {
        throw Error("can't set up the terminal: too many files are open.");
    }
    for (int end : state.pipe) {
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    tcgetattr(STDIN_FILENO, &state.modes);
    state.farewell = farewell;
    state.asked_to_leave = false;
    hold_errors();
    stack_t stack{};
    stack.ss_sp = state.stack.data();
    stack.ss_size = state.stack.size();
    sigaltstack(&stack, &state.stack_before);
    for (int signal : fatal) {
        handle(signal, die, &before(signal));
    }
    for (const auto& group : {leaving, others}) {
        for (int signal : group) {
            handle(signal, note, &before(signal));
        }
    }
}

Signals::~Signals() {
    for (int signal : fatal) {
        sigaction(signal, &before(signal), nullptr);
    }
    for (int signal : others) {
        sigaction(signal, &before(signal), nullptr);
    }
    for (int signal : leaving) {
        handle(signal, SIG_IGN);
    }
    sigaltstack(&state.stack_before, nullptr);
    release_errors();
    if (state.held != nullptr) {
        std::fclose(state.held);
    }
    for (int end : state.pipe) {
        close(end);
    }
}

int Signals::descriptor() const {
    return state.pipe[0];
}

Signals::Arrived Signals::take() {
    Arrived arrived;
    for (char signal = 0; read(state.pipe[0], &signal, 1) == 1;) {
        arrived.suspend = arrived.suspend || signal == SIGTSTP;
        arrived.disturbed = arrived.disturbed || signal == SIGCONT || signal == SIGWINCH;
        state.asked_to_leave = state.asked_to_leave ||
                               std::find(leaving.begin(), leaving.end(), signal) != leaving.end();
    }
    arrived.leave = state.asked_to_leave;
    return arrived;
}

void Signals::suspend() {
    handle(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    handle(SIGTSTP, note);
}

} // namespace curio::platform
