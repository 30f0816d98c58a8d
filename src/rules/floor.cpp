#include "rules/floor.hpp"

#include <atomic>

namespace curio::rules {

using dungeon::Kind;

namespace {

std::atomic<std::uint64_t> floors_made;

} // namespace

Floor::Floor(std::string name, dungeon::Level level)
    : name(std::move(name)), level(std::move(level)), edition(++floors_made),
      first_on_(this->level.cells.size(), no_entity), to_feet_(obstacles_to_walking(this->level)),
      to_eyes_(obstacles_to_sight(this->level)), to_monsters_(to_feet_) {}

void Floor::admit(Entity entity) {
    const Id id = get<Identity>(entity).id;
    by_id_[id] = entity;
    links_.resize(std::max<std::size_t>(links_.size(), entt::to_entity(entity) + 1));
    link(entity) = {id, position(entity), no_entity, kind(entity),
                    registry.any_of<Player, Monster, Barrel>(entity)};
    player_ = registry.all_of<Player>(entity) ? entity : player_;
    const auto enlist = [&]<typename... Components>(entt::type_list<Components...>) {
        const std::array belongs{registry.all_of<Components>(entity)...};
        for (std::size_t i = 0; i < belongs.size(); ++i) {
            if (std::vector<Entity>& order = acting_[i]; belongs[i]) {
                order.insert(
                    std::partition_point(order.begin(), order.end(),
                                         [&](Entity other) { return link(other).id < id; }),
                    entity);
            }
        }
    };
    enlist(Acting{});
    hook_in(entity);
}

void Floor::remove(Entity entity) {
    if (!gone(entity)) {
        unhook(entity);
        link(entity).gone = true;
        removed_.push_back(entity);
    }
}

void Floor::sweep() {
    if (removed_.empty()) {
        return;
    }
    // Each list is in order of id, so only what follows the oldest loss has to be looked at.
    const auto older = [&](Entity a, Entity b) { return link(a).id < link(b).id; };
    const Entity oldest = *std::min_element(removed_.begin(), removed_.end(), older);
    for (std::vector<Entity>& order : acting_) {
        const auto first = std::lower_bound(order.begin(), order.end(), oldest, older);
        order.erase(std::remove_if(first, order.end(), [&](Entity entity) { return gone(entity); }),
                    order.end());
    }
    for (Entity entity : removed_) {
        by_id_.erase(link(entity).id);
        player_ = entity == player_ ? no_entity : player_;
        registry.destroy(entity);
    }
    removed_.clear();
}

void Floor::move(Entity entity, Point position) {
    Link& own = link(entity);
    const bool relink = cell_of(position) != cell_of(own.position) && !gone(entity);
    if (relink) {
        unhook(entity);
    }
    get<Place>(entity).position = own.position = position;
    if (relink) {
        hook_in(entity);
    }
}

void Floor::set_open(Entity door, bool open) {
    get<Door>(door).open = open;
    review_obstacles(cell(door));
}

Entity Floor::with_id(Id id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? no_entity : found->second;
}

std::vector<Entity> Floor::all() const {
    const auto present = registry.view<Identity>();
    std::vector<Entity> entities(present.begin(), present.end());
    std::erase_if(entities, [&](Entity entity) { return gone(entity); });
    std::sort(entities.begin(), entities.end(),
              [&](Entity a, Entity b) { return link(a).id < link(b).id; });
    return entities;
}

std::vector<Entity> Floor::standing_on(Point cell) const {
    std::vector<Entity> entities;
    find_on(cell, [&](Entity entity) {
        entities.push_back(entity);
        return false;
    });
    return entities;
}

void Floor::hook_in(Entity entity) {
    if (link(entity).kind == Kind::shot) {
        return;
    }
    Link& own = link(entity);
    Entity* slot = &first_on_[cell_of(own.position)];
    while (*slot != no_entity && link(*slot).id < own.id) {
        slot = &link(*slot).next;
    }
    own.next = std::exchange(*slot, entity);
    if (shapes_obstacles(entity)) {
        review_obstacles(cell_of(own.position));
    }
}

void Floor::unhook(Entity entity) {
    if (link(entity).kind == Kind::shot) {
        return;
    }
    const Link& own = link(entity);
    Entity* slot = &first_on_[cell_of(own.position)];
    while (*slot != entity) {
        slot = &link(*slot).next;
    }
    *slot = own.next;
    if (shapes_obstacles(entity)) {
        review_obstacles(cell_of(own.position));
    }
}

bool Floor::shapes_obstacles(Entity entity) const {
    const Kind sort = link(entity).kind;
    return dungeon::is_door(sort) || dungeon::carries_away(sort) || sort == Kind::barrel;
}

void Floor::review_obstacles(Point cell) {
    bool shut = false;
    bool shunned = false;
    find_on(cell, [&](Entity entity) {
        const Door* door = find<Door>(entity);
        shut = shut || (door != nullptr && !door->open);
        shunned = shunned || (door == nullptr && shapes_obstacles(entity));
        return false;
    });
    const dungeon::Cell ground = level.cells[cell];
    to_feet_.set(cell, shut || ground.solid);
    to_eyes_.set(cell, shut || ground.wall != dungeon::no_wall);
    to_monsters_.set(cell, shut || ground.solid || shunned);
    ++revision_;
}

} // namespace curio::rules
