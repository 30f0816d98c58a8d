#include "base/hash.hpp"
#include "rules/world.hpp"

namespace curio::rules {

std::string hash_of(const World& world) {
    Hash hash;
    hash.add(static_cast<std::int64_t>(world.seed)).add(world.now).add(level_name(world));
    hash.add(world.party.gold).add(world.party.keys).add(world.party.members.front().hp);
    const Place& player = world.here->get<Place>(world.here->player());
    hash.add(player.position.x).add(player.position.y).add(player.aim.x).add(player.aim.y);
    for (const ThingState& thing : things_of(world)) {
        hash.add(thing.position.x).add(thing.position.y).add(thing.hp.value_or(thing.open ? 1 : 0));
    }
    return hash.hex();
}

} // namespace curio::rules
