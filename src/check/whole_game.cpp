#include "check/whole_game.hpp"

#include "dungeon/generate/recipe.hpp"

namespace curio::check {
namespace {

using namespace dungeon;

/// Keys and gate keys, or the locks that take them.
struct Keyring {
    int keys = 0;
    std::uint32_t letters = 0;

    void add(const ThingType& type, Kind plain, Kind lettered) {
        keys += type.kind == plain ? 1 : 0;
        letters |= type.kind == lettered ? 1U << type.letter : 0;
    }
};

bool leads_off(const game::LevelPlan& plan) {
    const auto drops = [](const Thing& thing) {
        return thing.type.kind == Kind::pit || thing.type.kind == Kind::stairs;
    };
    const auto names_level = [](const Spot& spot) { return !spot.level.empty(); };
    const auto reaches_out = [&](const auto& entry) {
        return names_level(entry.second.to.value_or(Spot{})) ||
               std::ranges::any_of(entry.second.wires, names_level);
    };
    return plan.stairs_back || std::ranges::any_of(plan.drawn.things, drops) ||
           std::ranges::any_of(plan.drawn.details, reaches_out);
}

/// Whether a key from an earlier level can make a difference to a drawn one. It makes none to a
/// generated level, where no key can be wasted.
bool carried_keys_matter(const game::Game& game) {
    Keyring earlier;
    for (const game::LevelPlan& plan : game.levels) {
        Keyring found;
        Keyring locks;
        for (const Thing& thing : plan.drawn.things) {
            const ThingType* prize = prize_of(plan.drawn, thing);
            found.add(prize != nullptr ? *prize : thing.type, Kind::key, Kind::gate_key);
            locks.add(thing.type, Kind::locked_door, Kind::gate);
        }
        // A spare key never harms a level of only locks, but may open a way to a pit or a plate.
        const bool wants_keys = locks.keys > (has_furniture(plan.drawn) ? 0 : found.keys);
        if ((earlier.letters & locks.letters) != 0 || (earlier.keys > 0 && wants_keys)) {
            return true;
        }
        if (plan.generated) {
            const Recipe& recipe = *plan.generated->recipe;
            found = {recipe.locks, recipe.gates > 0 ? (1U << gate_letters) - 1 : 0};
        }
        earlier = {earlier.keys + found.keys, earlier.letters | found.letters};
    }
    return false;
}

} // namespace

bool levels_are_linked(const game::Game& game) {
    const game::Rules& rules = game.rules;
    return !rules.goal.exit || !rules.goal.items.empty() || !rules.luck.home.empty() ||
           std::ranges::any_of(game.levels, leads_off) || carried_keys_matter(game);
}

Dungeon dungeon_of(const game::Game& game, std::uint64_t seed) {
    Dungeon dungeon{.names = game.level_names(),
                    .goal_items = game.rules.goal.items,
                    .needs_exit = game.rules.goal.exit,
                    .may_leave_at_exits = game.rules.luck.ask_at_exits};
    for (const game::LevelPlan& plan : game.levels) {
        if (plan.name == game.rules.luck.home) {
            dungeon.home = dungeon.levels.size();
        }
        dungeon.levels.push_back(make_level(plan, seed));
    }
    dungeon.destination = [&game](std::size_t level, const Thing& thing) {
        const game::LevelPlan& plan = game.levels[level];
        return game.destination(plan.name, thing.type.kind, thing.at,
                                plan.drawn.details_at(thing.at));
    };
    return dungeon;
}

} // namespace curio::check
