// The signals that concern a program which has taken over a terminal.
#pragma once

#include <string>

namespace curio::platform {

/// While one exists, a crash first puts the terminal back as it is now, and other signals wait to
/// be asked for. Standard error is held back till the end, so that it neither spoils the screen nor
/// vanishes with it. There can be only one at a time.
class Signals {
public:
    struct Arrived {
        /// Ctrl-C, SIGTERM or a hang-up.
        bool leave = false;
        /// Ctrl-Z.
        bool suspend = false;
        /// The terminal's size has changed, or another program may have used it.
        bool disturbed = false;
    };

    /// `farewell` is written to the terminal in a crash.
    explicit Signals(const std::string& farewell);
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    /// Requests to leave are ignored from then on. They often come twice, from the terminal and
    /// from a shell, and the game has yet to be saved.
    ~Signals();

    /// Readable when there is something to take().
    int descriptor() const;
    Arrived take();
    /// Returns when the shell carries on with this process.
    void suspend();
};

} // namespace curio::platform
