#include "views/first_person/effects/acts.hpp"
#include "views/first_person/effects/staging.hpp"

namespace curio::first_person::acts {
namespace {

constexpr art::Color blood = art::Color::rgb(0xc81420);

/// It is struck where it stood, and then slides to wherever it has gone since.
Figure* victim(Staging& staging, const rules::Event& event, double progress) {
    const std::optional<rules::ThingState> now =
        rules::thing_with_id(staging.world, event.thing_id);
    const Spot floor =
        between(staging.seen(event.position), staging.seen(now ? now->position : event.position),
                ramp(progress, 0.45, 1));
    return staging.actor(event.thing_id, event.thing, floor);
}

void play_slash(Staging& staging, const Effect& effect, double progress) {
    const Spot middle = staging.seen(effect.event.position) + Spot{-0.2, 0, chest_height};
    Figure arc = centred(figure_of(Strip::slash, progress), middle, 0.85);
    arc.girth = effect.start_ms % 2 == 0 ? 1 : -1;
    staging.tableau.figures.push_back(arc);
}

void play_flinch(Staging& staging, const Effect& effect, double progress) {
    if (Figure* body = victim(staging, effect.event, progress)) {
        const bool flashes = progress < 0.25;
        body->foot.ahead += 0.16 * swell(progress, 0.2);
        body->tint = flashes ? art::Color::rgb(0xfff0e0) : blood;
        body->tinted = flashes ? 0.7 : 0.6 * ramp(progress, 1, 0.25);
    }
    staging.scatter(effect.event, staging.seen(effect.event.position) + Spot{-0.1, 0, chest_height},
                    {12, 0.55, 0.5, blood}, progress);
}

void play_dodge(Staging& staging, const Effect& effect, double progress) {
    if (Figure* body = victim(staging, effect.event, progress)) {
        body->foot.right += (effect.start_ms % 2 == 0 ? -0.22 : 0.22) * swell(progress, 0.3);
    }
}

void play_lunge(Staging& staging, const Effect& effect, double progress) {
    const rules::Event& event = effect.event;
    const std::optional<rules::ThingState> now =
        rules::thing_with_id(staging.world, event.source_id);
    const Spot from = staging.seen(now ? now->position : event.position);
    if (Figure* body = now ? staging.actor(event.source_id, event.source, from) : nullptr) {
        const Spot leap = staging.seen(event.position) - from + Spot{0, 0, 0.12};
        body->foot = body->foot + leap * (0.4 * swell(progress, 0.27));
    }
}

void play_death(Staging& staging, const Effect& effect, double progress) {
    if (Figure* body = victim(staging, effect.event, progress)) {
        body->burnt = ramp(progress, 0.2, 0.9);
        const Spot fire = body->foot + Spot{-0.05, 0, body->height * (1 - body->burnt)};
        staging.scatter(effect.event, fire, {18, 0.4, -0.45, spark_color}, ramp(progress, 0.2, 1));
        staging.tableau.lights.push_back({fire, 0.9, flame_color, 0.7 * swell(progress, 0.45)});
    }
}

void play_wound(Staging& staging, const Effect& effect, double progress) {
    const double harm =
        effect.event.amount > 0 ? 0.75 + 0.25 * ramp(effect.event.amount, 1, 4) : 0.3;
    staging.wash(art::Color::rgb(0xa00810), harm * (1 - progress) * (1 - progress));
    staging.shake(0.6 * harm * ramp(progress, 0.55, 0));
}

void play_mend(Staging& staging, const Effect& /*effect*/, double progress) {
    staging.wash(art::Color::rgb(0xb0ffa0), 0.45 * swell(progress, 0.25));
}

} // namespace

void stand(Staging& staging, const Effect& effect) {
    victim(staging, effect.event, 0);
}

const Act slash{180, play_slash};
const Act flinch{300, play_flinch, stand};
const Act dodge{260, play_dodge, stand};
const Act lunge{260, play_lunge};
const Act death{700, play_death, stand};
const Act wound{450, play_wound};
const Act mend{600, play_mend};

} // namespace curio::first_person::acts
