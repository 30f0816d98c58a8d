#include "views/first_person/effects/staging.hpp"

#include "base/random.hpp"

#include <cmath>
#include <numbers>

namespace curio::first_person {

double ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

double swell(double progress, double peak) {
    return std::sin(std::min(ramp(progress, 0, peak), ramp(progress, 1, peak)) * std::numbers::pi /
                    2);
}

Staging::Staging(const game::Game& its_game, const rules::World& its_world,
                 std::int64_t its_clock_ms)
    : game(its_game), world(its_world), clock_ms(its_clock_ms), camera(rules::player_pose(world)),
      tileset(game.tilesets.at(game.find_level(rules::level_name(world))->tileset)) {}

Spot Staging::seen(Point position) const {
    const Point way = position - rules::centre_of(camera.cell);
    const auto along = [&](Facing facing) {
        return double(way.x * step(facing).x + way.y * step(facing).y) / rules::cell_size;
    };
    return {along(camera.facing) + 0.5, along(turned(camera.facing, 1))};
}

const game::Look& Staging::look_of(const std::string& thing) const {
    static const game::Look none;
    const auto look = tileset.looks.find(thing);
    return look != tileset.looks.end() ? look->second : none;
}

std::optional<Figure> Staging::figure(const game::Sprite& sprite, Spot floor, int side) const {
    return figure_of(sprite, tileset.perspective, floor, sprite.art.beat_at(clock_ms).frame, side);
}

Figure* Staging::actor(rules::Id id, const std::string& thing, Spot floor) {
    if (!actors_.contains(id)) {
        const std::optional<rules::ThingState> now = rules::thing_with_id(world, id);
        const int side = now ? static_cast<int>(now->pose.facing) - static_cast<int>(camera.facing)
                             : game::Sprite::front;
        const std::optional<Figure> made = figure(look_of(thing).sprite, floor, side);
        if (!made) {
            return nullptr;
        }
        actors_[id] = *made;
    }
    return &actors_.at(id);
}

void Staging::scatter(const rules::Event& event, Spot from, Spray spray, double progress) {
    Random random(static_cast<std::uint64_t>(event.thing_id * 31 + event.amount));
    const auto any = [&] { return random.between(-100, 100) / 100.0; };
    const double flown = spray.reach * progress * (2 - progress);
    for (int i = 0; i < spray.count && progress > 0; ++i) {
        const Spot way{any() * 0.4, any(), any() * 0.5 + 0.25};
        const double life = 1 - progress / (0.75 + 0.25 * any());
        Figure speck{.foot = from + way * flown, .height = 0.012 + 0.016 * life};
        speck.foot.up = std::max(speck.foot.up - spray.fall * progress * progress, 0.0);
        speck.tint = art::mix(art::Color::rgb(0x901818), spray.color, ramp(life, 0, 0.6));
        if (life > 0) {
            tableau.figures.push_back(speck);
        }
    }
}

void Staging::shake(double amount) {
    tableau.shake = std::max(tableau.shake, amount);
}

void Staging::wash(art::Color color, double amount) {
    if (amount > tableau.wash) {
        tableau.wash = amount;
        tableau.wash_color = color;
    }
}

Tableau Staging::finish() {
    for (const auto& [id, actor] : actors_) {
        tableau.left_out.push_back(id);
        // At one distance, the earlier figure is behind.
        tableau.figures.insert(tableau.figures.begin(), actor);
    }
    return std::move(tableau);
}

} // namespace curio::first_person
