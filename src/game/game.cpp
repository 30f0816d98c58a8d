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
    dungeon::Level level = plan.drawn;
    if (const auto& floor = plan.generated) {
        level = generate(floor->floor_recipe(), floor->floor_seed(seed));
        level.facing = floor->facing.value_or(level.facing);
    }
    if (plan.stairs_back && level.thing_at(level.start) == nullptr) {
        const auto after =
            std::find_if(level.things.begin(), level.things.end(),
                         [&](const dungeon::Thing& thing) { return level.start < thing.at; });
        level.things.insert(after, {*plan.stairs_back, level.start});
    }
    return level;
}

std::optional<dungeon::Spot> Game::destination(const std::string& level, dungeon::Kind kind,
                                               Point at, const dungeon::Details& details) const {
    if (details.to) {
        return dungeon::Spot{details.to->level.empty() ? level : details.to->level,
                             details.to->cell};
    }
    const LevelPlan* here = find_level(level);
    if (kind == dungeon::Kind::stairs && here != &levels.front()) {
        return dungeon::Spot{.level = (here - 1)->name, .at_exit = true};
    }
    if ((kind == dungeon::Kind::exit || kind == dungeon::Kind::pit) && here != &levels.back()) {
        // Falling into a generated level could land behind any of its locks, so it is the start.
        const bool straight_down = kind == dungeon::Kind::pit && !(here + 1)->generated;
        return dungeon::Spot{(here + 1)->name, straight_down ? std::optional(at) : std::nullopt};
    }
    return kind == dungeon::Kind::exit ? std::nullopt : std::optional(dungeon::Spot{level});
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
