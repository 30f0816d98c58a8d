#include "rules/pacing.hpp"

#include <cmath>

namespace curio::rules {
namespace {

constexpr int ms_between_blasts = 110;
constexpr int ms_before_riposte = 150;
constexpr int latest_ms = 1000;

/// A long shot flies faster, so that the game never feels slow.
int flight_ms(Point from, Point to) {
    const double cells = std::sqrt(static_cast<double>(square_of(to - from))) / cell_size;
    return static_cast<int>(std::min(40 + 110 * std::sqrt(cells), 400.0));
}

} // namespace

std::vector<Paced> Pacing::pace(std::span<const Event> events) {
    for (auto& shot : flying_) {
        shot.second.delay_ms = 0;
    }
    std::vector<Paced> paced;
    int now_ms = 0;
    std::optional<int> blast_ms;
    std::optional<int> blow_ms;
    auto landing = events.begin();
    for (auto event = events.begin(); event != events.end(); ++event) {
        // What a shot does on its way is told before its landing.
        landing = std::find_if(std::max(landing, event), events.end(),
                               [](const Event& later) { return later.what == Happening::landed; });
        const auto shot = landing == events.end() ? flying_.end() : flying_.find(landing->thing_id);
        const bool is_blow = event->what == Happening::hit || event->what == Happening::missed;
        if (shot != flying_.end()) {
            const Launch launch = shot->second;
            const int lands_ms = launch.delay_ms + flight_ms(launch.position, landing->position);
            if (event == landing) {
                paced.push_back({lands_ms, launch});
                now_ms = std::max(now_ms, lands_ms);
                flying_.erase(shot);
                continue;
            }
            if (event->what == Happening::exploded ||
                (is_blow &&
                 (event->source_id == launch.shooter || event->source_id == shot->first))) {
                const int passes_ms = launch.delay_ms + flight_ms(launch.position, event->position);
                now_ms = std::max(now_ms, std::min(passes_ms, lands_ms));
            }
        }
        if (event->what == Happening::exploded) {
            now_ms = blast_ms ? std::max(now_ms, *blast_ms + ms_between_blasts) : now_ms;
            blast_ms = now_ms;
        } else if (is_blow && event->source_id == player_id) {
            blow_ms = now_ms;
        } else if (is_blow && blow_ms && event->thing_id == player_id) {
            now_ms = std::max(now_ms, *blow_ms + ms_before_riposte);
        }
        now_ms = std::min(now_ms, latest_ms);
        if (event->what == Happening::fired && in_turns_) {
            flying_[event->thing_id] = {event->position, event->source_id, now_ms};
        } else if (event->what == Happening::arrived) {
            flying_.clear();
        }
        paced.push_back({now_ms});
    }
    return paced;
}

std::span<const Event> since_arriving(std::span<const Event> events) {
    const auto last = std::find_if(events.rbegin(), events.rend(), [](const Event& event) {
        return event.what == Happening::arrived;
    });
    return last == events.rend() ? events : std::span(last.base() - 1, events.end());
}

} // namespace curio::rules
