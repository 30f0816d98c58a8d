// The rules of a game, as data. Definitions name one another, and an empty name is none.
// Durations are in turns; in real time a turn is 15 ticks.
#pragma once

#include "dungeon/level.hpp"

#include <map>

namespace curio::game {

/// By the stat's name. One that is not listed is 0.
using Stats = std::map<std::string, int>;

/// The stats that the rules themselves read. A game names any others.
inline constexpr std::array<std::string_view, 8> built_in_stats{
    "hp", "mana", "speed", "haste", "shots", "pierce", "bounce", "range"};

struct Attack {
    int least = 1;
    int most = 1;
    int accuracy = 100;
    /// The attacker's stats that add to damage and accuracy, and the victim's that take from them.
    std::string power;
    std::string aim;
    std::string guard;
    std::string dodge;
    std::string status;
    /// Before the next attack.
    int rest = 1;
};

/// What a potion, spell or fountain does for whoever uses it.
struct Effect {
    int heal = 0;
    int mana = 0;
    int experience = 0;
    std::string status;
    std::string cure;
    std::string shot;
    std::string learn;
    std::string upgrade;
    std::string script;
    /// Puts the whole level on the map.
    bool reveal = false;
};

enum class Hook : std::uint8_t { start, enter, use, hit, death, turn, fly };
inline constexpr std::array<std::string_view, 7> hook_names{"start", "enter", "use", "hit",
                                                            "death", "turn",  "fly"};

/// The Lua function for each hook that has one.
using Hooks = std::map<Hook, std::string>;

/// How a monster behaves. Distances are in cells.
struct Temper {
    int sight = 8;
    /// How long it hunts a player that it can't see.
    int memory = 20;
    bool sleeps = false;
    int keep_away = 0;
    /// A percentage of its health.
    int flee_below = 0;
};

/// A thing, or a hero. Each kind reads the fields that concern it.
struct ThingDefinition {
    dungeon::ThingType type;
    std::string title;
    /// A fighter's own, or what an item adds when it is worn.
    Stats stats;
    /// A fighter's blow, a weapon's, or the harm of a shot, barrel, spikes or pit.
    std::optional<Attack> attack;
    /// What a fighter fires, or an item lets its wearer fire.
    std::string shot;
    Hooks hooks;

    Temper temper;
    int experience = 0;
    /// A loot table or a thing: what a monster leaves, or a chest holds.
    std::string drops;

    bool back_rank = false;
    std::vector<std::string> spells;
    std::vector<std::string> items;

    int value = 0;
    std::string slot;
    std::optional<Effect> effect;
    /// An item that takes effect as it is picked up.
    bool instant = false;

    /// Of a barrel or a shot, in cells.
    int blast = 0;
    int delay = 1;
    int quarter_turns = 1;

    std::string prompt;
    std::string text;
    /// How often a fountain can be used. 0 is for ever.
    int uses = 0;
    /// A shrine's upgrades, and how many of them it shows.
    std::vector<std::string> offers;
    int choices = 3;
    /// A person's wares and their prices.
    std::vector<std::pair<std::string, int>> sells;
    bool buys = false;

    int stat(const std::string& name) const {
        const auto found = stats.find(name);
        return found == stats.end() ? 0 : found->second;
    }
};

struct Spell {
    std::string title;
    int cost = 0;
    Effect effect;
};

struct StatusDefinition {
    std::string title;
    int turns = 0;
    /// Health gained each turn, or lost.
    int hp = 0;
    bool stuns = false;
    Stats stats;
};

struct Upgrade {
    std::string title;
    Stats stats;
    std::string shot;
    /// How many times it can be taken.
    int most = 1;
};

struct LootTable {
    int rolls = 1;
    /// A thing and its weight, in the order written. "" is nothing.
    std::vector<std::pair<std::string, int>> weights;
};

struct Goal {
    /// Whether the last exit must be reached too.
    bool exit = true;
    std::vector<std::string> items;
    std::vector<std::string> defeat;
    int gold = 0;
    /// An exit stays shut while a monster on its level lives.
    bool clear = false;
    /// The game is lost after this many turns, unless 0.
    int turns = 0;
};

/// Push your luck. Danger and reward are percentages, and start each trip at 100.
struct Luck {
    struct Rise {
        int per_level = 0;
        int per_100_turns = 0;
        int most = 0;
    };

    Rise danger;
    Rise reward;
    /// Arriving on this level banks the loot, and ends the trip.
    std::string home;
    bool ask_at_exits = false;
    bool wake_at_home = false;
    /// A loot table of monsters, one of which turns up every so many turns.
    std::string wanderers;
    int wander_every = 0;
};

struct CustomCommand {
    std::string script;
    bool takes_turn = true;
};

struct Script {
    /// As messages name it.
    std::string file;
    std::string text;
};

struct Rules {
    /// One to six.
    std::vector<ThingDefinition> heroes;
    std::map<std::string, std::string> stat_titles;
    std::map<std::string, Spell> spells;
    std::map<std::string, StatusDefinition> statuses;
    std::map<std::string, Upgrade> upgrades;
    std::map<std::string, LootTable> loot;
    /// The experience for each level from the second, and what each level adds.
    std::vector<int> experience_levels;
    Stats level_gains;
    Goal goal;
    Luck luck;

    /// How far the player sees, for the map.
    int sight = 0;
    int chase_range = 0;
    int mana_every = 0;
    int realtime_rest = 0;

    std::vector<Script> scripts;
    Hooks hooks;
    std::map<std::string, CustomCommand> commands;
};

} // namespace curio::game
