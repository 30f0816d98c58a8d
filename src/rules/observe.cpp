#include "rules/observe.hpp"

#include "base/hash.hpp"
#include "rules/world.hpp"

namespace curio::rules {
namespace {

ThingState state_of(const World& world, Entity thing) {
    const auto& [identity, pose] = world.things.get<Identity, Pose>(thing);
    const auto [door, health] = world.things.try_get<Door, Health>(thing);
    return {identity.name, identity.kind, pose, door != nullptr && door->open,
            health != nullptr ? std::optional(health->hp) : std::nullopt};
}

} // namespace

Outcome outcome_of(const World& world) {
    return world.outcome;
}

std::int64_t time_of(const World& world) {
    return world.time;
}

std::string hash_of(const World& world) {
    Hash hash;
    const auto add_pose = [&](Pose pose) {
        hash.add(pose.cell.x).add(pose.cell.y).add(name_of(pose.facing));
    };
    hash.add(static_cast<std::int64_t>(world.seed)).add(world.time).add(world.level_name);
    hash.add(static_cast<int>(world.outcome)).add(world.level.cells.width());
    for (dungeon::Cell cell : world.level.cells.values()) {
        hash.add_byte(cell.wall)
            .add_byte(cell.floor)
            .add_byte(cell.ceiling)
            .add_byte(cell.solid ? 1 : 0);
    }
    add_pose(world.hero.pose);
    hash.add(world.hero.hp).add(world.hero.keys).add(world.hero.gold).add(world.hero.gate_keys);
    for (const ThingState& thing : things_of(world)) {
        add_pose(thing.pose);
        hash.add(world.names[thing.name]).add(thing.open ? 1 : 0).add(thing.hp.value_or(0));
    }
    return hash.hex();
}

const std::string& level_name(const World& world) {
    return world.level_name;
}

const dungeon::Level& level_of(const World& world) {
    return world.level;
}

Pose player_pose(const World& world) {
    return world.hero.pose;
}

PlayerState player_of(const World& world) {
    const Hero& hero = world.hero;
    PlayerState state{hero.pose, hero.hp, hero.keys, hero.gold};
    for (int letter = 0; letter < 26; ++letter) {
        if ((hero.gate_keys >> letter & 1) != 0) {
            state.gate_keys += static_cast<char>('a' + letter);
        }
    }
    return state;
}

std::vector<ThingState> things_of(const World& world) {
    std::vector<ThingState> things;
    for (Entity thing : world.thing_at.values()) {
        if (thing != entt::null) {
            things.push_back(state_of(world, thing));
        }
    }
    return things;
}

std::span<ThingState> things_at(const World& world, Point cell, std::span<ThingState> into) {
    const Entity thing = world.thing_at.value_or(cell, entt::null);
    if (thing == entt::null || into.empty()) {
        return {};
    }
    into.front() = state_of(world, thing);
    return into.first(1);
}

const std::vector<std::string>& thing_names(const World& world) {
    return world.names;
}

} // namespace curio::rules
