// What happened during a command, for views and sound to show.
#pragma once

#include "rules/units.hpp"

#include <array>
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

inline constexpr std::array<std::string_view, 41> happening_names{
    "arrived",     "stepped",  "turned",        "blocked",     "opened",    "shut",
    "locked",      "switched", "teleported",    "fell",        "spun",      "picked-up",
    "dropped",     "equipped", "unequipped",    "consumed",    "bought",    "sold",
    "upgraded",    "learnt",   "banked",        "noticed",     "fired",     "landed",
    "cast",        "missed",   "hit",           "healed",      "afflicted", "died",
    "levelled-up", "armed",    "spikes-rose",   "spikes-sank", "exploded",  "tipped-over",
    "said",        "refused",  "script-failed", "won",         "lost"};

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
