// What the entities of a World are made of: plain values, all of which are saved.
#pragma once

#include "dungeon/level.hpp"
#include "rules/units.hpp"

#include <entt/core/type_traits.hpp>

namespace curio::rules {

/// A definition's name, as an index into World::names. A save holds the name itself.
enum class Name : std::uint16_t {};

/// Every entity has an Identity and a Place.
struct Identity {
    Id id = nobody;
    Name name{};
    dungeon::Kind kind = dungeon::Kind::prop;
};

struct Place {
    Point position;
    /// Where it looks. About one cell long, in any direction.
    Point aim;

    Point cell() const { return cell_of(position); }
    Facing facing() const { return facing_of(aim); }
};

struct Status {
    std::string name;
    int turns_left = 0;
};

/// A hero or a monster: what has health and stats.
struct Fighter {
    Name name{};
    int hp = 0;
    int mana = 0;
    /// The percentage of its defined health and damage that a monster has.
    int danger = 100;
    Ticks attack_at = 0;
    std::vector<Status> statuses;
    /// The item in each slot.
    std::map<std::string, std::string> equipment;
    bool hero = false;
    bool back_rank = false;

    bool alive() const { return hp > 0; }
};

/// Marks the entity that stands for World::party.
struct Player {
    /// In free movement, the way it is walking, and until when.
    Point stride;
    Ticks stride_until = 0;
};

/// A stride_until for a direction that is being held.
inline constexpr Ticks until_told_otherwise = Ticks{1} << 48;

enum class Mood : std::uint8_t { asleep, idle, hunting };

struct Monster {
    Fighter fighter;
    Mood mood = Mood::idle;
    Ticks move_at = 0;
    /// When it gives up the hunt, unless it sees the player again.
    Ticks forget_at = 0;
    /// It got nowhere when it last could have moved, so the others look for a way round it.
    bool standing = false;
};

/// An attack, with its attacker's stats counted in.
struct Blow {
    int least = 0;
    int most = 0;
    int accuracy = 100;
    /// The names of the victim's stats that count against it.
    std::string guard;
    std::string dodge;
    std::string status;
};

struct Shot {
    Blow blow;
    Id owner = nobody;
    bool players = false;
    /// In 1/256 cell: each turn, and in all.
    int speed = 0;
    int range_left = 0;
    int pierce = 0;
    int bounce = 0;
    /// Those that it has pierced already.
    std::vector<Id> passed;
};

struct Spikes {
    enum class Stage : std::uint8_t { down, armed, raised };
    Stage stage = Stage::down;
    Ticks until = 0;
};

struct Barrel {
    bool burst = false;
};

struct Door {
    bool open = false;
};

/// Anything else that has a state: a lever, chest, shrine, fountain.
struct Fixture {
    /// A lever is down; a chest is empty; a fountain is dry.
    bool on = false;
    int times_used = 0;
    /// The upgrades that a shrine has settled on, so that asking again is no fresh roll.
    std::vector<std::string> offer;
};

/// A colour that a script has multiplied the thing's look by. No rule reads it.
struct Tint {
    /// 0xrrggbb
    int color = 0;
};

/// What can be hurt. To add to it, give the new type a fighters_in() in fighters.cpp.
using Damageable = entt::type_list<Player, Monster>;

/// What has a turn of its own, and so can be visited with World::each().
using Acting = entt::type_list<Monster, Shot, Spikes>;

/// Every component that is saved. An entity may also have the Details that its level gave it.
using Saved = entt::type_list<Identity, Place, Player, Monster, Shot, Spikes, Barrel, Door, Fixture,
                              dungeon::Details, Tint>;

} // namespace curio::rules
