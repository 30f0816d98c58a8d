// All that changes during a game. It holds no pointer into the Game. Heavy: for the rules and
// scripts only; views read it through observe.hpp.
#pragma once

#include "base/random.hpp"
#include "rules/floor.hpp"
#include "rules/observe.hpp"
#include "rules/script_value.hpp"

#include <memory>

namespace curio::rules {

struct Party {
    std::vector<Fighter> members;
    /// Who casts, drinks and equips.
    int active = 0;
    int keys = 0;
    /// One bit for each letter.
    std::uint32_t gate_keys = 0;
    /// Carried gold is lost with the party; banked gold is safe.
    int gold = 0;
    int banked = 0;
    int experience = 0;
    /// How many of each, by name.
    std::map<std::string, int> items;
    std::map<std::string, int> upgrades;
    std::map<std::string, int> defeated;
    /// Learnt along the way, and open to every member.
    std::vector<std::string> spells;
};

/// The stay in the dungeon since the loot was last banked.
struct Trip {
    /// How many trips are over. Added to the seed, it gives each trip levels of its own.
    int number = 0;
    Ticks began = 0;
    /// The most levels below the first, or below home, that it has reached.
    int depth = 0;
};

struct Timer {
    Ticks due = 0;
    std::string function;
    ScriptValue argument;
};

class World {
public:
    std::uint64_t seed = 0;
    Ticks now = 0;
    Outcome outcome = Outcome::playing;
    Id next_id = player_id + 1;
    Party party;
    Trip trip;
    /// While there is one, time stands still.
    std::optional<Choice> choice;
    std::map<std::string, Random> streams;
    /// The scripts' `state` table.
    ScriptValue script_state;
    /// In the order they were set.
    std::vector<Timer> timers;
    /// Every level that has been made, as it was left.
    std::map<std::string, std::unique_ptr<Floor>> floors;
    /// The player's, one of `floors`.
    Floor* here = nullptr;

    /// What each Name stands for: the game's things, then its heroes with "@" before. Not saved.
    std::vector<std::string> names;

    /// Streams are independent, so that a new monster's rolls leave the loot as it was.
    Random& random(const std::string& stream) {
        return streams.try_emplace(stream, seed, stream).first->second;
    }
    const std::string& name_of(Name name) const { return names[static_cast<std::size_t>(name)]; }
};

} // namespace curio::rules
