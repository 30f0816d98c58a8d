// Reading a World, for views and reports, without the weight of the entity library.
#pragma once

#include "dungeon/level.hpp"
#include "rules/script_value.hpp"
#include "rules/units.hpp"

#include <span>

namespace curio::rules {

class World;

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

struct Pose {
    Point cell;
    Facing facing = Facing::north;

    friend bool operator==(Pose, Pose) = default;
};

struct MemberState {
    std::string name;
    std::string title;
    int hp = 0;
    int mana = 0;
    bool back_rank = false;
    /// With equipment, upgrades and statuses counted in. "hp" and "mana" are the most it can have.
    std::map<std::string, int> stats;
    std::map<std::string, std::string> equipment;
    std::vector<std::string> statuses;
    std::vector<std::string> spells;
};

struct PlayerState {
    Pose pose;
    Point position;
    /// Of all the party together.
    int hp = 0;
    int keys = 0;
    /// The letters of the gate keys held.
    std::string gate_keys;
    int gold = 0;
    int banked = 0;
    int experience = 0;
    int level = 1;
    /// Percentages.
    int danger = 100;
    int reward = 100;
    std::map<std::string, int> items;
    std::map<std::string, int> upgrades;
    std::vector<MemberState> members;
    int active = 0;

    const MemberState& active_member() const { return members[static_cast<std::size_t>(active)]; }
};

struct ThingState {
    Id id = nobody;
    /// An index into thing_names().
    std::uint16_t name = 0;
    dungeon::Kind kind = dungeon::Kind::prop;
    Pose pose;
    Point position;
    /// A door is open; a lever or plate is down; spikes are up; a chest, shrine or fountain is
    /// spent.
    bool open = false;
    std::optional<int> hp;
    /// Where it looks. About one cell long, in any direction.
    Point aim;
};

struct Prompt {
    Id thing = nobody;
    std::string text;
};

/// A question that waits for `choose`.
struct Choice {
    struct Option {
        std::string label;
        /// What the asker will be told: for a script, the function to call.
        std::string action;
        ScriptValue argument;
    };

    std::string text;
    std::vector<Option> options;
    /// The thing that asks, unless it is a script's.
    Id asker = nobody;
    bool from_script = false;
    /// Otherwise any other command walks away from it.
    bool insists = false;
};

Outcome outcome_of(const World& world);
Ticks time_of(const World& world);
/// Covers all of the World.
std::string hash_of(const World& world);
/// Null if nothing is being asked.
const Choice* choice_of(const World& world);

/// These describe the level that the player is on.
const std::string& level_name(const World& world);
const dungeon::Level& level_of(const World& world);
/// Differs between any two levels that this process has made or loaded, even of one name, so that a
/// view knows when to prepare afresh. It is no part of the game's state.
std::uint64_t level_edition(const World& world);
Pose player_pose(const World& world);
/// Without the player, oldest first.
std::vector<ThingState> things_of(const World& world);
/// Fills `into` with as many as fit, a monster always among them, and returns them. Leaves out
/// the player and shots.
std::span<ThingState> things_at(const World& world, Point cell, std::span<ThingState> into);
/// The player too, though its `name` and `kind` mean nothing. Nothing if it is not on this level.
std::optional<ThingState> thing_with_id(const World& world, Id id);
/// The names of a monster's statuses, or of the whole party's.
std::vector<std::string> statuses_of(const World& world, Id id);
/// The colour that a script has multiplied its look by, as 0xrrggbb. White if none has.
std::uint32_t tint_of(const World& world, Id id);
bool in_sight(const World& world, Point cell);
/// Seen now or before, or revealed by a map.
bool explored(const World& world, Point cell);
const std::vector<std::string>& thing_names(const World& world);

} // namespace curio::rules
