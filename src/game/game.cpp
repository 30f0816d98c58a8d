#include "game/game.hpp"

namespace curio::game {

dungeon::Level make_level(const LevelPlan& plan, [[maybe_unused]] std::uint64_t seed) {
    return plan.drawn;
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
