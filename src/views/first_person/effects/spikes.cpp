#include "views/first_person/effects/acts.hpp"
#include "views/first_person/effects/staging.hpp"

#include <cmath>

namespace curio::first_person::acts {
namespace {

/// What the raised picture has and the lowered one lacks, at `extent` times its height.
std::optional<Figure> blades(Staging& staging, const std::string& thing, Spot floor,
                             double extent) {
    const game::Look& look = staging.look_of(thing);
    std::optional<Figure> figure = staging.figure(look.on, floor);
    if (!figure || extent <= 0) {
        return std::nullopt;
    }
    figure = apart_from(*figure, staging.figure(look.sprite, floor), staging.tableau.props);
    figure->height *= extent;
    figure->girth = 1 / extent;
    return figure;
}

/// Unless the trap has moved on since, to the other state.
void show_trap(Staging& staging, const Effect& effect, bool raised, double extent) {
    const rules::Event& event = effect.event;
    const std::optional<rules::ThingState> now =
        rules::thing_with_id(staging.world, event.thing_id);
    if (!now || now->open != raised || now->pose.cell == staging.camera.cell) {
        return;
    }
    // They lie flat, so whoever stands on them is in front of all but the blades.
    const Spot floor = staging.seen(event.position);
    staging.actor(event.thing_id, event.thing, floor + Spot{0.001});
    if (const std::optional<Figure> figure = blades(staging, event.thing, floor, extent)) {
        staging.tableau.figures.push_back(*figure);
    }
}

void play_rise(Staging& staging, const Effect& effect, double progress) {
    const double thrust = ramp(progress, 0, 0.17);
    show_trap(staging, effect, true, thrust * (1 + 1.1 * std::pow(ramp(progress, 0.8, 0.17), 2)));
    if (rules::cell_of(effect.event.position) != staging.camera.cell) {
        return;
    }
    // The floor of the player's own cell is out of view, so there they come up from its edge.
    const raster::Perspective& perspective = staging.tileset.perspective;
    const Spot edge{std::max(perspective.distance_at_row(perspective.viewport().height), 0.5)};
    if (std::optional<Figure> figure = blades(staging, effect.event.thing, edge,
                                              2.5 * std::min(thrust, ramp(progress, 1, 0.6)))) {
        figure->foot.up = -0.08;
        figure->girth *= 1.5;
        staging.tableau.figures.push_back(*figure);
    }
}

void play_sink(Staging& staging, const Effect& effect, double progress) {
    show_trap(staging, effect, false, 1 - progress);
}

} // namespace

const Act spikes_rise{520, play_rise, stand};
const Act spikes_sink{
    220, play_sink, [](Staging& staging, const Effect& effect) { play_sink(staging, effect, 0); }};

} // namespace curio::first_person::acts
