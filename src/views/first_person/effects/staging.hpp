// Builds the Tableau of one instant: what each act needs in order to place its figures.
#pragma once

#include "game/game.hpp"
#include "rules/event.hpp"
#include "rules/observe.hpp"
#include "views/first_person/effects/figures.hpp"

namespace curio::first_person {

/// Where blows land, in walls.
inline constexpr double chest_height = 0.42;
inline constexpr art::Color flame_color = art::Color::rgb(0xffa040);
inline constexpr art::Color spark_color = art::Color::rgb(0xffe070);

/// From 0 to 1, as `value` goes from one bound to the other.
double ramp(double value, double from, double to);
/// Up to 1 at `peak`, and back to 0 as `progress` reaches 1.
double swell(double progress, double peak);

/// Specks that fly apart.
struct Spray {
    int count = 0;
    /// How far they fly and how far they fall, in all their time.
    double reach = 0;
    double fall = 0;
    art::Color color;
};

class Staging {
public:
    Staging(const game::Game& its_game, const rules::World& its_world, std::int64_t its_clock_ms);

    const game::Game& game;
    const rules::World& world;
    const std::int64_t clock_ms;
    const rules::Pose camera;
    const game::Tileset& tileset;
    Tableau tableau;

    /// The floor at a position of the World.
    Spot seen(Point position) const;
    /// Empty for a thing with no picture.
    const game::Look& look_of(const std::string& thing) const;
    /// At this instant of its own animation.
    std::optional<Figure> figure(const game::Sprite& sprite, Spot floor,
                                 int side = game::Sprite::front) const;
    /// The figure that stands in for a thing, which may be gone from the World by now. All the acts
    /// of one thing share it, and the first says where it stands. Null if it has no picture.
    Figure* actor(rules::Id id, const std::string& thing, Spot floor);

    /// The same event always scatters the same way.
    void scatter(const rules::Event& event, Spot from, Spray spray, double progress);
    /// The strongest of each wins.
    void shake(double amount);
    void wash(art::Color color, double amount);

    Tableau finish();

private:
    std::map<rules::Id, Figure> actors_;
};

} // namespace curio::first_person
