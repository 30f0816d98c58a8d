#include "views/first_person/effects/effects.hpp"

#include "base/limits.hpp"
#include "views/first_person/effects/staging.hpp"

#include <utility>

namespace curio::first_person {
namespace {

/// A monster leaps before its blow lands.
constexpr int wind_up_ms = 70;
constexpr std::size_t most_effects = 256;
constexpr int farthest = 2 * limits::view_depth * rules::cell_size;

/// Whether the first event came from a fighter within reach. A shot's blow is told as its shooter's
/// too, but its landing soon follows.
bool is_by_hand(std::span<const rules::Event> events, const rules::World& world) {
    const rules::Event& blow = events.front();
    const std::optional<rules::ThingState> source = rules::thing_with_id(world, blow.source_id);
    const auto lands_there = [&](const rules::Event& event) {
        return event.what == rules::Happening::landed &&
               rules::cell_of(event.position) == rules::cell_of(blow.position);
    };
    const auto soon = events.first(std::min<std::size_t>(events.size(), 8));
    return source && (source->id == rules::player_id || source->kind == dungeon::Kind::monster) &&
           source->id != blow.thing_id &&
           rules::within(source->position - blow.position, rules::cell_size) &&
           std::none_of(soon.begin(), soon.end(), lands_there);
}

} // namespace

Effects::Effects(const game::Game& game)
    : game_(&game), pacing_(game.clock == game::Clock::turns) {}

void Effects::settle() {
    *this = Effects(*game_);
}

void Effects::hear(const rules::World& world, std::span<const rules::Event> events,
                   std::int64_t clock_ms) {
    events = rules::since_arriving(events);
    if (!events.empty() && events.front().what == rules::Happening::arrived) {
        settle();
    }
    // A saved game may have shots in the air, whose firing was never heard.
    if (std::exchange(settled_, false)) {
        for (const rules::ThingState& thing : rules::things_of(world)) {
            if (thing.kind == dungeon::Kind::shot) {
                shots_.push_back(thing.id);
            }
        }
    }
    const Point eye = rules::centre_of(rules::player_pose(world).cell);
    const std::vector<rules::Paced> paced = pacing_.pace(events);
    for (std::size_t i = 0; i < events.size(); ++i) {
        const rules::Event& event = events[i];
        if (event.what == rules::Happening::fired) {
            if (std::find(shots_.begin(), shots_.end(), event.thing_id) == shots_.end()) {
                shots_.push_back(event.thing_id);
            }
        } else if (effects_.size() < most_effects &&
                   (paced[i].launch || rules::within(event.position - eye, farthest))) {
            begin(event, paced[i], is_by_hand(events.subspan(i), world), clock_ms);
        }
    }
}

void Effects::begin(const rules::Event& event, const rules::Paced& paced, bool by_hand,
                    std::int64_t clock_ms) {
    using rules::Happening;
    const auto add = [&](const Act& act, int early_ms = 0) {
        effects_.push_back({act, clock_ms + std::max(paced.delay_ms - early_ms, 0), event,
                            paced.launch.value_or(rules::Launch{})});
    };
    const bool to_player = event.thing_id == rules::player_id;
    switch (event.what) {
    case Happening::landed:
        if (paced.launch) {
            const int flight_ms = paced.delay_ms - paced.launch->delay_ms;
            add(acts::flight(flight_ms), flight_ms);
        }
        add(acts::impact);
        break;
    case Happening::hit:
    case Happening::missed:
        if (event.what == Happening::hit) {
            add(to_player ? acts::wound : acts::flinch);
        } else if (!to_player) {
            add(acts::dodge);
        }
        if (by_hand) {
            to_player ? add(acts::lunge, wind_up_ms) : add(acts::slash);
        }
        break;
    case Happening::died:
        if (!to_player) {
            add(acts::death);
        }
        break;
    case Happening::healed:
    case Happening::levelled_up:
        // A point or two comes back every few turns under some statuses, and is not worth a flash.
        if (to_player && (event.what == Happening::levelled_up || event.amount > 1)) {
            add(acts::mend);
        }
        break;
    case Happening::exploded:
        add(acts::blast);
        break;
    case Happening::spikes_rose:
        add(acts::spikes_rise);
        break;
    case Happening::spikes_sank:
        add(acts::spikes_sink);
        break;
    default:
        break;
    }
}

Tableau Effects::tableau(const rules::World& world, std::int64_t clock_ms) {
    std::erase_if(effects_, [&](const Effect& effect) {
        return clock_ms >= effect.start_ms + effect.act.length_ms;
    });
    Staging staging(*game_, world, clock_ms);
    for (const Effect& effect : effects_) {
        staging.tableau.wake_in(frame_ms);
        if (clock_ms >= effect.start_ms) {
            effect.act.play(staging, effect,
                            static_cast<double>(clock_ms - effect.start_ms) / effect.act.length_ms);
        } else if (effect.act.await != nullptr) {
            effect.act.await(staging, effect);
        }
    }
    std::erase_if(shots_, [&](rules::Id id) {
        const std::optional<rules::ThingState> shot = rules::thing_with_id(world, id);
        if (shot) {
            acts::shot_in_the_air(staging, *shot);
        }
        return !shot;
    });
    return staging.finish();
}

} // namespace curio::first_person
