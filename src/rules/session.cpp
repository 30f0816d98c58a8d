#include "rules/session.hpp"

#include "base/suggest.hpp"
#include "rules/world.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

using dungeon::Kind;

void enter_level(World& world, const game::Game& game, const game::LevelPlan& plan) {
    world.level_name = plan.name;
    world.level = make_level(plan, world.seed);
    world.hero.pose = {world.level.start, world.level.facing};
    world.things.clear();
    world.thing_at = Grid<Entity>(world.level.cells.size(), entt::null);
    std::uint32_t id = 0;
    for (const dungeon::Thing& thing : world.level.things) {
        const Entity entity = world.things.create();
        const auto name = std::lower_bound(world.names.begin(), world.names.end(), thing.type.name);
        world.things.emplace<Identity>(entity, ++id,
                                       static_cast<std::uint16_t>(name - world.names.begin()),
                                       thing.type.kind, thing.type.letter);
        world.things.emplace<Pose>(entity, thing.at, thing.facing);
        if (dungeon::is_door(thing.type.kind)) {
            world.things.emplace<Door>(entity);
        } else if (thing.type.kind == Kind::monster) {
            world.things.emplace<Health>(entity, game.things.at(thing.type.name).hp);
        }
        world.thing_at[thing.at] = entity;
    }
    world.events.push_back({Happening::arrived, world.level.start});
}

void remove_thing(World& world, Point cell) {
    world.things.destroy(world.thing_at[cell]);
    world.thing_at[cell] = entt::null;
}

/// Opens a closed door or strikes a monster, and returns whether either was in the way.
bool push_against(World& world, Point cell) {
    const Entity thing = world.thing_at.value_or(cell, entt::null);
    if (thing == entt::null) {
        return false;
    }
    const Identity identity = world.things.get<Identity>(thing);
    const std::string& name = world.names[identity.name];
    if (auto* health = world.things.try_get<Health>(thing)) {
        world.events.push_back(
            {--health->hp > 0 ? Happening::hit : Happening::died, cell, name, 1});
        if (health->hp == 0) {
            remove_thing(world, cell);
        }
        return true;
    }
    auto* door = world.things.try_get<Door>(thing);
    if (door == nullptr || door->open) {
        return false;
    }
    door->open = identity.kind == Kind::locked_door ? world.hero.keys > 0
                 : identity.kind == Kind::gate ? (world.hero.gate_keys >> identity.letter & 1) != 0
                                               : true;
    world.hero.keys -= door->open && identity.kind == Kind::locked_door ? 1 : 0;
    world.events.push_back({door->open ? Happening::opened : Happening::locked, cell, name});
    return true;
}

void step_onto(World& world, const game::Game& game, Point cell) {
    world.hero.pose.cell = cell;
    world.events.push_back({Happening::stepped, cell});
    if (world.thing_at[cell] == entt::null) {
        return;
    }
    const Identity identity = world.things.get<Identity>(world.thing_at[cell]);
    const std::string& name = world.names[identity.name];
    if (identity.kind == Kind::exit) {
        const game::LevelPlan* here = game.find_level(world.level_name);
        if (here != &game.levels.back()) {
            enter_level(world, game, *(here + 1));
        } else {
            world.outcome = Outcome::won;
            world.events.push_back({Happening::won, cell});
        }
    } else if (identity.kind == Kind::key || identity.kind == Kind::gate_key ||
               identity.kind == Kind::treasure) {
        const int gold = identity.kind == Kind::treasure ? game.things.at(name).value : 0;
        world.hero.gold = std::min(world.hero.gold + gold, 1000000000);
        world.hero.keys += identity.kind == Kind::key ? 1 : 0;
        world.hero.gate_keys |= identity.kind == Kind::gate_key ? 1U << identity.letter : 0;
        world.events.push_back({Happening::picked_up, cell, name, gold});
        remove_thing(world, cell);
    }
}

void walk(World& world, const game::Game& game, Facing way) {
    const Point cell = world.hero.pose.cell + step(way);
    if (world.level.solid(cell)) {
        world.events.push_back({Happening::blocked, cell});
    } else if (!push_against(world, cell)) {
        step_onto(world, game, cell);
    }
}

} // namespace

Session::Session(std::shared_ptr<const game::Game> game, const Start& start)
    : game_(std::move(game)), world_(std::make_unique<World>()) {
    const game::LevelPlan* plan =
        start.level ? game_->find_level(*start.level) : &game_->levels.front();
    if (plan == nullptr) {
        throw Error({"--level"}, fmt::format("no level \"{}\".{}", *start.level,
                                             suggest_or_list(*start.level, game_->level_names())));
    }
    world_->seed = start.seed;
    world_->names = keys_of(game_->things);
    world_->hero.hp = game_->player_hp;
    enter_level(*world_, *game_, *plan);
    Pose& pose = world_->hero.pose;
    pose = {start.cell.value_or(pose.cell), start.facing.value_or(pose.facing)};
    if (world_->level.solid(pose.cell)) {
        const Size size = world_->level.cells.size();
        throw Error({"--at"}, fmt::format("cell {},{} is {}. Choose a floor cell of the {}x{} map; "
                                          "0,0 is its top left.",
                                          pose.cell.x, pose.cell.y,
                                          size.contains(pose.cell) ? "solid" : "outside the map",
                                          size.width, size.height));
    }
}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

void Session::apply(const Command& command) {
    World& world = *world_;
    world.events.clear();
    if (world.outcome != Outcome::playing) {
        return;
    }
    Pose& pose = world.hero.pose;
    const int verb = static_cast<int>(command.verb);
    if (command.verb == Verb::turn_left || command.verb == Verb::turn_right) {
        pose.facing = turned(pose.facing, command.verb == Verb::turn_left ? -1 : 1);
        world.events.push_back({Happening::turned, pose.cell});
        return;
    }
    if (command.verb <= Verb::west) {
        pose.facing = static_cast<Facing>(verb);
        walk(world, *game_, pose.facing);
    } else if (command.verb <= Verb::left) {
        walk(world, *game_, turned(pose.facing, verb - static_cast<int>(Verb::forward)));
    } else if (command.verb == Verb::use) {
        push_against(world, pose.cell + step(pose.facing));
    }
    world.time += game_->clock == game::Clock::turns ? 1 : 15;
}

void Session::apply(const std::vector<Repeated>& commands) {
    for (const auto& [command, count] : commands) {
        for (int i = 0; i < count; ++i) {
            apply(command);
        }
    }
}

const std::vector<Event>& Session::events() const {
    return world_->events;
}

} // namespace curio::rules
