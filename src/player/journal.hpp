// What the player has been told, and whom the party is fighting.
#pragma once

#include "rules/session.hpp"

#include <deque>

namespace curio::player {

class Journal {
public:
    /// All that one command brought about.
    struct Entry {
        std::string markup;
        /// How often in a row.
        int times = 1;
        /// Over a scene, it shows until then.
        std::int64_t until_ms = 0;
        /// The player has done nothing since.
        bool fresh = true;

        std::string text() const;
    };

    struct Enemy {
        std::string thing;
        int hp = 0;
        int most_hp = 0;
    };

    void hear(const rules::Session& session, std::int64_t clock_ms);
    void say(const std::string& markup, std::int64_t clock_ms, int extra_ms = 0);
    /// The player has given a command.
    void move_on();

    /// Oldest first.
    const std::deque<Entry>& entries() const { return entries_; }
    /// The monster last fought, while it is in sight. Failing that, the one straight ahead, or if
    /// the player sees `all_round`, the nearest.
    std::optional<Enemy> enemy(const rules::Session& session, bool all_round) const;

private:
    std::deque<Entry> entries_;
    rules::Id fought_ = rules::nobody;
};

} // namespace curio::player
