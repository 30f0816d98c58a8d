// What a bot does next when it is not fighting: where to go, and what to do there.
#pragma once

#include "playtest/bots/mind.hpp"
#include "playtest/bots/routes.hpp"

namespace curio::playtest {

enum class Deed : std::uint8_t { none, look, sweep, knock, enter, use, hunt };

struct Errand {
    Deed deed = Deed::none;
    Route route;
};

struct Urges {
    /// Too hurt to explore.
    bool shaken = false;
    bool homeward = false;

    friend bool operator==(Urges, Urges) = default;
};

/// Whether it leads somewhere else, or may.
bool is_way(const Known& thing);

/// The most pressing errand that can be run. When all have been, it begins a new round of the
/// chart.
void choose_errand(Mind& mind, Urges urges, Router& router, Errand& errand);

/// Walks an errand's route, and does its deed.
class Runner {
public:
    void run(Mind& mind, Urges urges);
    /// Something else has been done meanwhile.
    void interrupt() { errand_.deed = Deed::none; }
    /// The exit that it is making for, or null.
    const Known* exit_ahead(const Mind& mind) const;

private:
    bool still_holds(const Mind& mind) const;
    void walk(Mind& mind);
    void finish(Mind& mind);
    /// Whether it has been at one thing for too long.
    bool stalled(const Mind& mind, Point cell);

    Router router_;
    Errand errand_;
    Urges urges_;
    int revision_ = 0;
    std::size_t length_ = 0;
    Point stalled_on_;
    rules::Ticks stalled_for_ = 0;
};

} // namespace curio::playtest
