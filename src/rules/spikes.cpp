#include "rules/spikes.hpp"

#include "rules/hurt.hpp"

namespace curio::rules {

void work_spikes(Play& play) {
    using Stage = Spikes::Stage;
    Floor& floor = play.floor();
    floor.each<Spikes>([&](Entity trap, Spikes& spikes) {
        const game::ThingDefinition& definition = play.definition(trap);
        if (spikes.stage == Stage::raised && play.due(spikes.until)) {
            spikes.stage = Stage::down;
            play.raise(Happening::spikes_sank, trap);
        }
        if (spikes.stage == Stage::down && floor.find_on(floor.cell(trap), [&](Entity entity) {
                return floor.is_any(entity, Damageable{});
            }) != no_entity) {
            // The odd half turn puts the rise midway between two steps, on any clock.
            spikes = {Stage::armed,
                      play.world.now + definition.delay * ticks_a_turn + ticks_a_turn / 2};
            play.raise(Happening::armed, trap);
        }
        if (spikes.stage == Stage::armed && play.due(spikes.until)) {
            spikes = {Stage::raised, spikes.until + ticks_a_turn};
            play.raise(Happening::spikes_rose, trap);
            for (Entity victim : floor.standing_on(floor.cell(trap), Damageable{})) {
                strike(play, victim, blow_of(play, definition.attack.value_or(game::Attack{})),
                       trap, Spread::all);
            }
        }
    });
}

} // namespace curio::rules
