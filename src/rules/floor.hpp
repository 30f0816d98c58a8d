// One level of a World: its cells, its entities, and the indexes that find them quickly.
#pragma once

#include "dungeon/obstacles.hpp"
#include "rules/components.hpp"
#include "rules/explored.hpp"

#include <entt/entity/registry.hpp>

#include <unordered_map>

namespace curio::rules {

using Entity = entt::entity;
inline constexpr Entity no_entity = entt::null;

template <typename... Components>
auto pools_in(entt::registry& registry, entt::type_list<Components...> /*kinds*/) {
    return std::tuple{&registry.storage<Components>()...};
}

class Floor {
public:
    Floor(std::string name, dungeon::Level level);

    const std::string name;
    /// As it was made. Its `things` are where they started; the entities are where they are.
    const dungeon::Level level;
    /// See level_edition().
    const std::uint64_t edition;
    entt::registry registry;
    Explored explored{level.cells.size()};

    /// Indexes an entity whose components are all in place. With these calls in any order, the
    /// indexes come out the same.
    void admit(Entity entity);
    /// It is gone() for the rules at once, but can still be read until sweep().
    void remove(Entity entity);
    void sweep();
    void move(Entity entity, Point position);
    void set_open(Entity door, bool open);

    template <typename Component>
    Component& get(Entity entity) {
        return pool<Component>().get(entity);
    }
    template <typename Component>
    const Component& get(Entity entity) const {
        return pool<Component>().get(entity);
    }
    template <typename Component>
    Component* find(Entity entity) {
        return pool<Component>().contains(entity) ? &get<Component>(entity) : nullptr;
    }
    template <typename Component>
    const Component* find(Entity entity) const {
        return pool<Component>().contains(entity) ? &get<Component>(entity) : nullptr;
    }
    template <typename... Components>
    bool is_any(Entity entity, entt::type_list<Components...> /*kinds*/) const {
        return (pool<Components>().contains(entity) || ...);
    }
    bool gone(Entity entity) const { return link(entity).gone; }
    Point position(Entity entity) const { return get<Place>(entity).position; }
    Point cell(Entity entity) const { return cell_of(position(entity)); }
    dungeon::Kind kind(Entity entity) const { return get<Identity>(entity).kind; }

    /// no_entity if there is none, or none on this level.
    Entity with_id(Id id) const;
    /// The player, on the level that the player is on.
    Entity player() const { return player_; }
    /// Oldest first, without those that are gone.
    std::vector<Entity> all() const;

    /// Calls `act(entity, component)` for each, oldest first, skipping any that go meanwhile.
    /// Those that arrive meanwhile wait for the next time.
    template <typename Component, typename Act>
    void each(Act act) {
        const auto& order = acting_[entt::type_list_index_v<Component, Acting>];
        for (std::size_t i = 0, count = order.size(); i < count; ++i) {
            look_ahead<Component>(order, i);
            if (const Entity entity = order[i]; !gone(entity)) {
                act(entity, get<Component>(entity));
            }
        }
    }

    /// The oldest entity on a cell for which `matches` is true, or no_entity. Shots are on no cell.
    /// `matches` must not move, add or remove anything.
    template <typename Matches>
    Entity find_on(Point cell, Matches matches) const {
        for (Entity entity = first_on_.value_or(cell, no_entity); entity != no_entity;
             entity = link(entity).next) {
            if (matches(entity)) {
                return entity;
            }
        }
        return no_entity;
    }

    /// A copy, oldest first, so that the caller is free to change things.
    std::vector<Entity> standing_on(Point cell) const;
    template <typename... Components>
    std::vector<Entity> standing_on(Point cell, entt::type_list<Components...> kinds) const {
        std::vector<Entity> found = standing_on(cell);
        std::erase_if(found, [&](Entity entity) { return !is_any(entity, kinds); });
        return found;
    }

    /// The oldest body, other than `except`, on a cell of `cells` whose position `matches`. A body
    /// is what takes up room: the player, a monster or a barrel.
    template <typename Matches>
    Entity find_body(Rect cells, Entity except, Matches matches) const {
        Entity oldest = no_entity;
        for (Point cell : points(cells)) {
            const Entity found = find_on(cell, [&](Entity entity) {
                return link(entity).body && entity != except &&
                       matches(entity, link(entity).position);
            });
            if (found != no_entity && (oldest == no_entity || link(found).id < link(oldest).id)) {
                oldest = found;
            }
        }
        return oldest;
    }
    Entity body_on(Point cell, Entity except = no_entity) const {
        return find_body({cell.x, cell.y, 1, 1}, except, [](Entity, Point) { return true; });
    }

    /// Solid cells and shut doors.
    const dungeon::Obstacles& to_feet() const { return to_feet_; }
    /// Walls and shut doors: what stops sight, shots and blasts.
    const dungeon::Obstacles& to_eyes() const { return to_eyes_; }
    /// What stops feet, and what monsters keep off: barrels, pits, teleporters and exits.
    const dungeon::Obstacles& to_monsters() const { return to_monsters_; }
    /// Changes whenever any of those do.
    std::uint64_t revision() const { return revision_; }

private:
    /// One entity's place in its cell's list, with what a collision needs close at hand.
    struct Link {
        Id id = nobody;
        Point position;
        Entity next = no_entity;
        dungeon::Kind kind = dungeon::Kind::prop;
        bool body = false;
        bool gone = false;
    };

    template <typename Component>
    entt::storage_for_t<Component>& pool() const {
        return *std::get<entt::type_list_index_v<Component, Saved>>(pools_);
    }

    /// Oldest first is no order in memory or on the map, so in a large crowd each entity would wait
    /// on the cache several times. This asks for what the next few will need, a stage at a time.
    /// It must be inlined: g++ drops a call that does nothing but prefetch.
    template <typename Component>
    [[gnu::always_inline]] void look_ahead(const std::vector<Entity>& order, std::size_t i) {
        constexpr std::size_t stage = 4;
        constexpr std::size_t fits_in_cache = 2048;
        if (order.size() <= fits_in_cache || i + 3 * stage >= order.size()) {
            return;
        }
        __builtin_prefetch(&link(order[i + 3 * stage]));
        const Entity soon = order[i + 2 * stage];
        const auto* component = reinterpret_cast<const char*>(&get<Component>(soon));
        for (std::size_t byte = 0; byte < sizeof(Component) + 63; byte += 64) {
            __builtin_prefetch(component + std::min(byte, sizeof(Component) - 1));
        }
        __builtin_prefetch(&get<Place>(soon));
        const Rect map = Rect::of(first_on_.size());
        const Point cell = cell_of(link(soon).position);
        for (Point near : points(overlap({cell.x, cell.y - 1, 1, 3}, map))) {
            __builtin_prefetch(&first_on_[near]);
            __builtin_prefetch(to_eyes_.data() + to_eyes_.index(near));
            __builtin_prefetch(to_monsters_.data() + to_monsters_.index(near));
        }
    }

    const Link& link(Entity entity) const { return links_[entt::to_entity(entity)]; }
    Link& link(Entity entity) { return links_[entt::to_entity(entity)]; }
    void hook_in(Entity entity);
    void unhook(Entity entity);
    void review_obstacles(Point cell);
    bool shapes_obstacles(Entity entity) const;

    /// The registry would look each one up by its type, at every use.
    decltype(pools_in(registry, Saved{})) pools_ = pools_in(registry, Saved{});
    Entity player_ = no_entity;
    std::unordered_map<Id, Entity> by_id_;
    std::array<std::vector<Entity>, Acting::size> acting_;
    std::vector<Entity> removed_;
    Grid<Entity> first_on_;
    std::vector<Link> links_;
    dungeon::Obstacles to_feet_;
    dungeon::Obstacles to_eyes_;
    dungeon::Obstacles to_monsters_;
    std::uint64_t revision_ = 0;
};

} // namespace curio::rules
