#include "check/game_check.hpp"

#include "base/suggest.hpp"

#include <fmt/core.h>

namespace curio::check {
namespace {

/// A drawn level has no seed.
std::vector<Finding> check_levels(const std::vector<const game::LevelPlan*>& plans,
                                  std::optional<std::uint64_t> seed,
                                  const dungeon::ProofOptions& options) {
    std::vector<Finding> findings;
    for (const game::LevelPlan* plan : plans) {
        for (dungeon::Finding& found : prove(make_level(*plan, seed.value_or(0)), options)) {
            Origin origin = plan->origin;
            if (!seed) {
                origin.line += found.at.y;
                origin.column = found.at.x + 1;
            }
            findings.push_back({std::move(found), plan->name, std::move(origin), seed});
        }
    }
    return findings;
}

} // namespace

Plans plans_to_check(const game::Game& game, const CheckOptions& options) {
    if (options.level && game.find_level(*options.level) == nullptr) {
        throw Error({"--level"}, fmt::format("no level \"{}\".{}", *options.level,
                                             suggest_or_list(*options.level, game.level_names())));
    }
    Plans plans;
    for (const game::LevelPlan& plan : game.levels) {
        if (options.level.value_or(plan.name) == plan.name) {
            (plan.generated ? plans.generated : plans.drawn).push_back(&plan);
        }
    }
    return plans;
}

void check_game(const game::Game& game, const CheckOptions& options, const Report& report) {
    const Plans plans = plans_to_check(game, options);
    report(check_levels(plans.drawn, std::nullopt, options.proof), 0);
    if (!plans.generated.empty()) {
        const auto check = [&](std::uint64_t seed) {
            return check_levels(plans.generated, seed, options.proof);
        };
        run({options.seeds, check, report});
    }
}

} // namespace curio::check
