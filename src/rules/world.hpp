// All that changes during a game. It holds no pointer into the Game. For the rules only.
#pragma once

#include "rules/event.hpp"
#include "rules/observe.hpp"

#include <entt/entity/registry.hpp>

namespace curio::rules {

using Entity = entt::entity;

struct Identity {
    std::uint32_t id = 0;
    std::uint16_t name = 0;
    dungeon::Kind kind = dungeon::Kind::prop;
    std::uint8_t letter = 0;
};

struct Door {
    bool open = false;
};

struct Health {
    int hp = 0;
};

struct Hero {
    Pose pose;
    int hp = 0;
    int keys = 0;
    int gold = 0;
    std::uint32_t gate_keys = 0;
};

class World {
public:
    std::uint64_t seed = 0;
    std::int64_t time = 0;
    Outcome outcome = Outcome::playing;
    std::string level_name;
    dungeon::Level level;
    Hero hero;
    std::vector<std::string> names;
    entt::registry things;
    /// One thing a cell, or null.
    Grid<Entity> thing_at;
    std::vector<Event> events;
};

} // namespace curio::rules
