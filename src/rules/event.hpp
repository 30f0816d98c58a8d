// What happened during a command, for views and sound to show.
#pragma once

#include "game/happening_names.hpp"
#include "rules/units.hpp"

#include <string>

namespace curio::rules {

enum class Happening : std::uint8_t {
    arrived,
    stepped,
    turned,
    blocked,
    opened,
    shut,
    locked,
    switched,
    teleported,
    fell,
    spun,
    picked_up,
    dropped,
    equipped,
    unequipped,
    consumed,
    bought,
    sold,
    upgraded,
    learnt,
    banked,
    noticed,
    fired,
    landed,
    cast,
    missed,
    hit,
    healed,
    afflicted,
    died,
    levelled_up,
    armed,
    spikes_rose,
    spikes_sank,
    exploded,
    tipped_over,
    said,
    refused,
    script_failed,
    won,
    lost,
};

using game::happening_names;

struct Event {
    Happening what = Happening::stepped;
    /// In 1/256 cell.
    Point position;
    /// The name of the thing that it happened to, and of the thing that did it. The party is
    /// "player".
    std::string thing;
    std::string source;
    int amount = 0;
    /// What was said or refused, a script's error, or the title of a hero, spell or status.
    std::string text;
    /// Which `thing` and `source` these are, if they stand in the level or did until now.
    Id thing_id = nobody;
    Id source_id = nobody;
};

inline constexpr const char* player_name = "player";

} // namespace curio::rules
