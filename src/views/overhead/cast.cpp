#include "views/overhead/cast.hpp"

#include "views/overhead/kit.hpp"

#include <cmath>
#include <set>

namespace curio::overhead {
namespace {

using dungeon::Kind;
using rules::Happening;

/// Whatever moves further than this at once has been carried there.
constexpr float longest_glide = 3.5F;
constexpr float radians_a_second = 16;

float moved_towards(float from, float to, float most) {
    return from + std::clamp(to - from, -most, most);
}

bool turns(const Actor& actor) {
    return actor.role == Role::player || actor.role == Role::monster ||
           actor.state.kind == Kind::shot;
}

float wanted_heading(const Actor& actor, const dungeon::Level& level) {
    const rules::ThingState& state = actor.state;
    return heading_of(turns(actor)
                          ? state.aim
                          : step(facing_in(level, state.kind, state.pose.cell, state.pose.facing)));
}

Vec3 tint_of(const rules::World& world, const Actor& actor, const game::Outlook& outlook) {
    Vec3 tint = shade_of(art::Color::rgb(rules::tint_of(world, actor.state.id)));
    if (actor.role == Role::player || actor.role == Role::monster) {
        const std::vector<std::string> statuses = rules::statuses_of(world, actor.state.id);
        for (const std::string& status : std::set(statuses.begin(), statuses.end())) {
            tint = tint * shade_of(outlook.status_tints.at(status));
        }
    }
    return tint;
}

} // namespace

Actor Cast::make(const rules::ThingState& state, std::string_view name, const Stage& stage) const {
    Actor actor{.state = state, .name = name, .at = on_floor(state.position)};
    if (state.id == rules::player_id) {
        actor.role = Role::player;
        actor.figure = choose(stage.kit.player, 0);
    } else {
        const bool hides = dungeon::is_door(state.kind) ||
                           (state.kind == Kind::prop && stage.level.solid(state.pose.cell));
        actor.role = state.kind == Kind::monster ? Role::monster : hides ? Role::wall : Role::thing;
        actor.figure = figure_of(stage.kit, std::string(name), state.id);
    }
    actor.heading = wanted_heading(actor, stage.level);
    actor.opened = state.open ? 1 : 0;
    const auto given = [](const art::Clip* clip) { return clip != nullptr; };
    if (actor.figure != nullptr &&
        std::any_of(actor.figure->clips.begin(), actor.figure->clips.end(), given)) {
        actor.animator.emplace(*actor.figure, Stance{.open = state.open},
                               float(state.id % 17) * 0.37F);
    }
    return actor;
}

void Cast::glide(Actor& actor, float seconds, std::int64_t clock_ms) const {
    const Vec3 way = on_floor(actor.state.position) - actor.at;
    const float distance = std::sqrt(dot(way, way));
    const bool carried = distance > longest_glide;
    const bool steps = game_->movement == game::Movement::grid && actor.state.kind != Kind::shot;
    // In real time a step lasts about a turn, and otherwise about as long as a held key's repeat.
    const float step_seconds = game_->clock == game::Clock::realtime
                                   ? float(rules::ticks_a_turn) / rules::ticks_a_second
                                   : float(preferences_->repeat_ms) / 1000;
    const float reach = steps && !carried && preferences_->transitions
                            ? std::max(1.0F, distance) * seconds / step_seconds
                            : distance;
    if (distance == 0) {
        return;
    }
    actor.at =
        reach >= distance ? on_floor(actor.state.position) : actor.at + way * (reach / distance);
    if (!carried) {
        actor.moved_ms = clock_ms;
    }
    if (actor.state.kind == Kind::shot && actor.role == Role::thing && seconds > 0) {
        actor.velocity = way * (1 / seconds);
    }
}

Actor& Cast::follow(const rules::World& world, const rules::ThingState& state, const Stage& stage,
                    float seconds) {
    auto found = actors_.find(state.id);
    if (found == actors_.end()) {
        const std::string_view name = state.id == rules::player_id
                                          ? std::string_view(rules::player_name)
                                          : rules::thing_names(world)[state.name];
        found = actors_.emplace(state.id, make(state, name, stage)).first;
    }
    Actor& actor = found->second;
    actor.state = state;
    actor.present = true;
    actor.tint = tint_of(world, actor, stage.outlook);
    glide(actor, seconds, stage.clock_ms);
    if (turns(actor)) {
        const float turn =
            std::remainder(wanted_heading(actor, stage.level) - actor.heading, 2 * pi);
        actor.heading += moved_towards(0, turn, radians_a_second * seconds);
    }
    const float open_seconds = state.kind == Kind::spikes && state.open ? 0.07F : 0.35F;
    actor.opened = moved_towards(actor.opened, state.open ? 1 : 0, seconds / open_seconds);
    return actor;
}

const Actor& Cast::follow_player(const rules::World& world, const Stage& stage, float seconds) {
    rules::ThingState state =
        rules::thing_with_id(world, rules::player_id).value_or(rules::ThingState{});
    state.kind = Kind::prop;
    return follow(world, state, stage, seconds);
}

void Cast::follow_things(const rules::World& world, const Stage& stage, Rect region, float seconds,
                         std::span<const Cue> waiting) {
    for (auto& [id, actor] : actors_) {
        actor.present = id == rules::player_id;
    }
    std::set<rules::Id> awaited;
    for (const Cue& cue : waiting) {
        awaited.insert(cue.event.thing_id);
    }
    for (const rules::ThingState& state : rules::things_of(world)) {
        const bool unseen = state.kind == Kind::shot && game_->clock == game::Clock::turns;
        if (region.contains(state.pose.cell) && !unseen) {
            follow(world, state, stage, awaited.contains(state.id) ? 0 : seconds);
        }
    }
    std::erase_if(actors_, [&](const auto& entry) {
        const Actor& actor = entry.second;
        return !actor.present && (actor.died_ms ? actor.opacity(stage.clock_ms) == 0
                                                : !awaited.contains(entry.first));
    });
    for (auto& [id, actor] : actors_) {
        if (actor.animator) {
            actor.animator->advance(seconds, {actor.walking(stage.clock_ms), actor.state.open});
        }
    }
}

void Cast::react(const Cue& cue) {
    const rules::Event& event = cue.event;
    const auto play = [&](rules::Id id, game::Act act, auto Actor::*when) {
        if (const auto found = actors_.find(id); found != actors_.end()) {
            found->second.*when = cue.due_ms;
            if (found->second.animator) {
                found->second.animator->play(act);
            }
        }
    };
    const auto source = actors_.find(event.source_id);
    const bool by_fighter = source != actors_.end() && source->second.role <= Role::monster;
    const Vec3 apart = by_fighter ? source->second.at - on_floor(event.position) : Vec3{};
    // A shot's hit is credited to its owner, who may be far away and has attacked already.
    const bool blow = (event.what == Happening::hit || event.what == Happening::missed) &&
                      dot(apart, apart) < 2.5F;
    if (by_fighter && (blow || event.what == Happening::fired)) {
        play(event.source_id, game::Act::attack, &Actor::attacked_ms);
    }
    if (event.what == Happening::hit) {
        play(event.thing_id, game::Act::hit, &Actor::hit_ms);
    } else if (event.what == Happening::died && event.thing_id != rules::player_id) {
        play(event.thing_id, game::Act::die, &Actor::died_ms);
    } else if (const auto player = actors_.find(rules::player_id); event.what == Happening::lost &&
                                                                   player != actors_.end() &&
                                                                   player->second.animator) {
        player->second.animator->play(game::Act::die);
    }
}

std::optional<Actor> Cast::shot_in_flight(const Cue& cue, const Stage& stage) const {
    if (!cue.from || stage.clock_ms < cue.launch_ms || cue.due_ms <= cue.launch_ms) {
        return {};
    }
    const rules::ThingState state{.id = cue.event.thing_id,
                                  .kind = Kind::shot,
                                  .position = *cue.from,
                                  .aim = cue.event.position - *cue.from};
    Actor shot = make(state, cue.event.thing, stage);
    shot.velocity = on_floor(state.aim) * (1000 / float(cue.due_ms - cue.launch_ms));
    shot.at = shot.at + shot.velocity * (float(stage.clock_ms - cue.launch_ms) / 1000);
    return shot;
}

void Cast::add_to(Scene& scene, const Stage& stage, std::span<const Cue> waiting,
                  std::vector<Source>& sources) const {
    const auto add = [&](const Actor& actor) {
        add_actor(actor, stage, scene);
        const Kind kind = actor.state.kind;
        const bool spent = actor.state.open && (kind == Kind::shrine || kind == Kind::fountain);
        const Vec3 out = way_of(actor.state.pose.facing) * (actor.hangs(stage.level) ? 0.75F : 0);
        if (!actor.died_ms && !spent) {
            sources.push_back({actor.name, actor.role == Role::player ? "" : dungeon::name_of(kind),
                               actor.at + out, actor.velocity, std::uint64_t(actor.state.id)});
        }
    };
    for (const auto& entry : actors_) {
        add(entry.second);
    }
    for (const Cue& cue : waiting) {
        if (const std::optional<Actor> shot = shot_in_flight(cue, stage)) {
            add(*shot);
        }
    }
}

} // namespace curio::overhead
