#include "rules/barrels.hpp"

#include "rules/hurt.hpp"

namespace curio::rules {
namespace {

/// Adds the barrels that it sets off to `lit`.
void burst(Play& play, Entity source, int radius, const Blow& blow, std::vector<Entity>& lit) {
    Floor& floor = play.floor();
    const Point centre = floor.position(source);
    play.raise(Happening::exploded, source, no_entity, radius);
    // Whole cells count, in every kind of movement: a radius of 1 is the eight cells round it.
    const Point middle = cell_of(centre);
    std::vector<Entity> caught;
    const Rect around{middle.x - radius, middle.y - radius, 2 * radius + 1, 2 * radius + 1};
    floor.find_body(around, source, [&](Entity body, Point at) {
        if (square_of(cell_of(at) - middle) <= radius * radius + radius &&
            clear_line(floor.to_eyes(), centre, at)) {
            caught.push_back(body);
        }
        return false;
    });
    std::sort(caught.begin(), caught.end(),
              [&](Entity a, Entity b) { return play.id_of(a) < play.id_of(b); });
    for (Entity body : caught) {
        if (Barrel* barrel = floor.find<Barrel>(body); barrel == nullptr) {
            strike(play, body, blow, source, Spread::all);
        } else if (!std::exchange(barrel->burst, true)) {
            lit.push_back(body);
        }
    }
}

void burn_through(Play& play, std::vector<Entity> lit) {
    for (std::size_t i = 0; i < lit.size(); ++i) {
        const Entity barrel = lit[i];
        const game::ThingDefinition& definition = play.definition(barrel);
        play.floor().remove(barrel);
        play.hook(game::Hook::death, barrel);
        burst(play, barrel, definition.blast,
              blow_of(play, definition.attack.value_or(game::Attack{})), lit);
    }
}

} // namespace

void blast(Play& play, Entity source, int radius, const Blow& blow) {
    std::vector<Entity> lit;
    burst(play, source, radius, blow, lit);
    burn_through(play, std::move(lit));
}

void set_off(Play& play, Entity barrel) {
    if (!play.floor().gone(barrel) &&
        !std::exchange(play.floor().get<Barrel>(barrel).burst, true)) {
        burn_through(play, {barrel});
    }
}

} // namespace curio::rules
