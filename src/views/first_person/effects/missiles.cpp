#include "views/first_person/effects/acts.hpp"
#include "views/first_person/effects/staging.hpp"

#include <cmath>

namespace curio::first_person::acts {
namespace {

/// `spot_at(cells)` is where the shot was so many cells ago, if it had set off by then.
template <typename SpotAt>
void fly(Staging& staging, const std::string& thing, SpotAt spot_at) {
    constexpr int trail = 6;
    for (int behind = trail; behind >= 0; --behind) {
        const std::optional<Spot> floor = spot_at(0.09 * behind);
        const std::optional<Figure> shot =
            floor ? staging.figure(staging.look_of(thing).sprite, *floor) : std::nullopt;
        if (!shot) {
            continue;
        }
        const Spot middle = shot->foot + Spot{0, 0, shot->height / 2};
        const double size = behind == 0 ? 1 : 0.8 - 0.1 * behind;
        Figure copy = centred(*shot, middle, shot->height * size);
        copy.opacity = size;
        staging.tableau.figures.push_back(copy);
        if (behind == 0 && !shot->fogged) {
            staging.tableau.lights.push_back({middle, 0.7, glow_of(*shot), 1});
        }
    }
}

void play_flight(Staging& staging, const Effect& effect, double progress) {
    const Spot from = staging.seen(effect.launch.position);
    const Spot to = staging.seen(effect.event.position);
    const double length = std::max(std::hypot(to.ahead - from.ahead, to.right - from.right), 0.5);
    // The player's own starts from the hand, and comes into line as it goes.
    const Spot hand = effect.launch.shooter == rules::player_id ? Spot{0.2, 0.28, -0.2} : Spot{};
    fly(staging, effect.event.thing, [&](double cells_ago) {
        const double part = progress - cells_ago / length;
        return part >= 0 ? std::optional(between(from, to, part) + hand * ((1 - part) * (1 - part)))
                         : std::nullopt;
    });
}

void play_impact(Staging& staging, const Effect& effect, double progress) {
    Spot at = staging.seen(effect.event.position) + Spot{0, 0, chest_height};
    at.ahead = std::max(at.ahead - 0.04, std::floor(at.ahead));
    // What strikes the player shows as a wound, and here would fill the view.
    const bool strikes_player = rules::cell_of(effect.event.position) == staging.camera.cell &&
                                effect.launch.shooter != rules::player_id;
    if (!strikes_player) {
        staging.tableau.figures.push_back(centred(figure_of(Strip::impact, progress), at, 0.45));
        staging.tableau.lights.push_back({at, 0.8, spark_color, 0.9 * (1 - progress)});
    }
}

/// A game's own thing called "explosion" takes the place of the built-in art.
void flames(Staging& staging, Spot floor, double size, double age, bool mirrored) {
    if (age < 0 || age >= 1) {
        return;
    }
    const game::Sprite& sprite = staging.look_of("explosion").sprite;
    std::optional<Figure> fire = figure_of(sprite, staging.tileset.perspective, floor,
                                           static_cast<int>(age * sprite.art.frames));
    if (!fire) {
        fire = figure_of(Strip::explosion, age);
        fire->foot = floor + Spot{0, 0, -0.17 * size};
        fire->height = 1.65;
        fire->opacity = 1 - 0.6 * ramp(age, 0.7, 1);
    }
    fire->height *= size;
    fire->girth = mirrored ? -1 : 1;
    staging.tableau.figures.push_back(*fire);
}

void play_blast(Staging& staging, const Effect& effect, double progress) {
    const rules::Event& event = effect.event;
    const Spot floor = staging.seen(event.position);
    const double size = std::min(0.8 + 0.2 * event.amount, 1.5);
    flames(staging, floor + Spot{-0.1}, size, progress / 0.9, event.thing_id % 2 == 0);
    // Smaller ones show that it reaches the cells round it.
    for (Facing way : facings) {
        const Point beside = event.position + rules::aim_of(way);
        if (event.amount > 0 && !rules::level_of(staging.world).solid(rules::cell_of(beside))) {
            const int number = static_cast<int>(way);
            Spot at = between(floor, staging.seen(beside), 0.66);
            at.right -= at.right == floor.right ? 0.25 * (at.ahead - floor.ahead) : 0;
            flames(staging, at, size * 0.5, (progress - 0.06 - 0.02 * number) / 0.7,
                   number % 2 == 0);
        }
    }
    staging.scatter(event, floor + Spot{-0.15, 0, 0.35}, {48, 1.9, 1.2, spark_color}, progress);
    const double glare = std::pow(ramp(progress, 0.75, 0), 2);
    const double nearness =
        std::min(2.2 / std::max(std::hypot(floor.ahead - 0.5, floor.right), 1.0), 1.0);
    staging.tableau.lights.push_back(
        {floor + Spot{0, 0, chest_height}, 2.2 + floor.ahead * 0.4, flame_color, 2 * glare});
    staging.wash(flame_color, 0.4 * nearness * nearness * ramp(progress, 0.25, 0));
    staging.shake(nearness * glare);
}

void await_blast(Staging& staging, const Effect& effect) {
    const auto thing = staging.game.things.find(effect.event.thing);
    if (thing != staging.game.things.end() && thing->second.type.kind == dungeon::Kind::barrel) {
        stand(staging, effect);
    }
}

} // namespace

void shot_in_the_air(Staging& staging, const rules::ThingState& shot) {
    const Spot floor = staging.seen(shot.position);
    if (floor.ahead <= 0.6 || floor.ahead >= staging.tileset.perspective.depth() + 1) {
        return;
    }
    const std::string& name = rules::thing_names(staging.world)[shot.name];
    const Spot back = staging.seen(shot.position - shot.aim) - floor;
    // In turns, a monster's shot waits for the player's move, just before the hands that fired it.
    const bool waits = staging.game.clock == game::Clock::turns;
    fly(staging, name, [&](double cells_ago) {
        return waits && cells_ago > 0 ? std::nullopt
                                      : std::optional(floor + back * (waits ? -0.25 : cells_ago));
    });
    if (const raster::Artwork& art = staging.look_of(name).sprite.art; art.frames > 1) {
        staging.tableau.wake_in(art.beat_at(staging.clock_ms).ms);
    }
}

Act flight(int length_ms) {
    return {length_ms, play_flight};
}

const Act impact{220, play_impact};
const Act blast{900, play_blast, await_blast};

} // namespace curio::first_person::acts
