#include "game/game.hpp"

#include "dungeon/generate/generate.hpp"

namespace curio::game {

dungeon::Recipe Generated::floor_recipe() const {
    dungeon::Recipe floor = *recipe;
    floor.depth = depth;
    return floor;
}

std::uint64_t Generated::floor_seed(std::uint64_t game_seed) const {
    return Random(game_seed, stream).next();
}

dungeon::Level make_level(const LevelPlan& plan, std::uint64_t seed) {
    if (!plan.generated) {
        return plan.drawn;
    }
    const Generated& floor = *plan.generated;
    dungeon::Level level = generate(floor.floor_recipe(), floor.floor_seed(seed));
    level.facing = floor.facing.value_or(level.facing);
    return level;
}

const LevelPlan* Game::find_level(std::string_view name) const {
    const auto found = std::find_if(levels.begin(), levels.end(),
                                    [&](const LevelPlan& plan) { return plan.name == name; });
    return found == levels.end() ? nullptr : &*found;
}

std::vector<std::string> Game::level_names() const {
    std::vector<std::string> names;
    names.reserve(levels.size());
    for (const LevelPlan& plan : levels) {
        names.push_back(plan.name);
    }
    return names;
}

} // namespace curio::game
