#include "rules/spawn.hpp"

#include "rules/fighters.hpp"
#include "rules/luck.hpp"

namespace curio::rules {

using dungeon::Kind;

Entity spawn(Play& play, Floor& floor, const std::string& thing, Point position, Facing facing) {
    const Name name = play.name_for(thing);
    const game::ThingDefinition& definition = play.definition(name);
    const Kind kind = definition.type.kind;
    entt::registry& registry = floor.registry;
    const Entity entity = registry.create();
    registry.emplace<Identity>(entity, play.world.next_id++, name, kind);
    registry.emplace<Place>(entity, play.on_grid() ? centre_of(cell_of(position)) : position,
                            aim_of(facing));
    if (kind == Kind::monster) {
        registry.emplace<Monster>(entity, make_fighter(play, name, false, danger_now(play)),
                                  definition.temper.sleeps ? Mood::asleep : Mood::idle);
    } else if (kind == Kind::spikes) {
        registry.emplace<Spikes>(entity);
    } else if (kind == Kind::barrel) {
        registry.emplace<Barrel>(entity);
    } else if (dungeon::is_door(kind)) {
        registry.emplace<Door>(entity);
    } else if (dungeon::is_fixture(kind) || dungeon::is_switch(kind)) {
        registry.emplace<Fixture>(entity);
    }
    floor.admit(entity);
    return entity;
}

std::vector<std::string> roll_loot(Play& play, const std::string& name) {
    const auto table = play.rules.loot.find(name);
    if (table == play.rules.loot.end()) {
        return name.empty() ? std::vector<std::string>{} : std::vector{name};
    }
    int total = 0;
    for (const auto& entry : table->second.weights) {
        total += entry.second;
    }
    std::vector<std::string> loot;
    for (int roll = 0; roll < table->second.rolls && total > 0; ++roll) {
        int left = play.world.random("loot").below(total);
        auto entry = table->second.weights.begin();
        for (; left >= entry->second; ++entry) {
            left -= entry->second;
        }
        if (!entry->first.empty()) {
            loot.push_back(entry->first);
        }
    }
    return loot;
}

} // namespace curio::rules
