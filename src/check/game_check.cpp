#include "check/game_check.hpp"

#include "base/files.hpp"
#include "base/suggest.hpp"
#include "check/whole_game.hpp"
#include "dungeon/text_map.hpp"

#include <fmt/core.h>

#include <set>

namespace curio::check {
namespace {

Finding placed(dungeon::Finding found, const game::LevelPlan& plan,
               std::optional<std::uint64_t> seed) {
    Origin origin = plan.generated ? plan.origin : dungeon::origin_of_cell(plan.origin, found.at);
    std::vector<std::string> deed_levels(found.deeds.size(), plan.name);
    return {std::move(found),       plan.name,  std::move(origin), seed,
            std::move(deed_levels), plan.corner};
}

/// A drawn level has no seed.
std::vector<Finding> check_levels(const std::vector<const game::LevelPlan*>& plans,
                                  std::optional<std::uint64_t> seed,
                                  const dungeon::ProofOptions& options) {
    std::vector<Finding> findings;
    for (const game::LevelPlan* plan : plans) {
        for (dungeon::Finding& found : prove(make_level(*plan, seed.value_or(0)), options)) {
            findings.push_back(placed(std::move(found), *plan, seed));
        }
    }
    return findings;
}

std::vector<Finding> check_whole(const game::Game& game, std::optional<std::uint64_t> seed,
                                 const CheckOptions& options) {
    using dungeon::Flaw;
    std::vector<Finding> findings;
    for (dungeon::Finding& found : prove(dungeon_of(game, seed.value_or(0)), options.proof)) {
        const game::LevelPlan& plan = game.levels[found.level];
        const bool of_the_game = found.kind == Flaw::unwinnable || found.kind == Flaw::undecided;
        // The shape of a drawn level is the same at every seed.
        const bool fixed =
            !plan.generated && (found.kind == Flaw::bypassed || found.kind == Flaw::cupboard);
        if ((!of_the_game && options.level.value_or(plan.name) != plan.name) ||
            (fixed && seed && seed != options.seeds.first)) {
            continue;
        }
        Finding& finding =
            findings.emplace_back(placed(std::move(found), plan, fixed ? std::nullopt : seed));
        for (std::size_t index = 0; index < finding.deed_levels.size(); ++index) {
            finding.deed_levels[index] = game.levels[finding.found.deeds[index].site.level].name;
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
    if (levels_are_linked(game)) {
        if (plans_to_check(game, {}).generated.empty()) {
            report(check_whole(game, std::nullopt, options), 0);
        } else {
            const auto check = [&](std::uint64_t seed) { return check_whole(game, seed, options); };
            run({options.seeds, check, report});
        }
        return;
    }
    report(check_levels(plans.drawn, std::nullopt, options.proof), 0);
    if (!plans.generated.empty()) {
        const auto check = [&](std::uint64_t seed) {
            return check_levels(plans.generated, seed, options.proof);
        };
        run({options.seeds, check, report});
    }
}

std::vector<Finding> check_what_loaded(const game::Game& game, const std::vector<Problem>& problems,
                                       CheckOptions options) {
    std::set<std::string> at_fault;
    for (const Problem& problem : problems) {
        if (!problem.warning) {
            at_fault.insert(with_ending(problem.origin.file, ""));
        }
    }
    // A map and the details beside it differ only in their endings.
    const auto whole = [&](const game::LevelPlan& plan) {
        return plan.generated ||
               (!plan.drawn.cells.empty() && !at_fault.contains(with_ending(plan.origin.file, "")));
    };
    std::vector<Finding> findings;
    if (game.levels.empty() || (options.level && game.find_level(*options.level) == nullptr)) {
        return findings;
    }
    options.seeds.last = options.seeds.first;
    if (std::ranges::all_of(game.levels, whole)) {
        check_game(game, options, [&](const std::vector<Finding>& found, std::uint64_t) {
            findings.insert(findings.end(), found.begin(), found.end());
        });
    } else if (!levels_are_linked(game)) {
        std::vector<const game::LevelPlan*> plans = plans_to_check(game, options).drawn;
        std::erase_if(plans, [&](const game::LevelPlan* plan) { return !whole(*plan); });
        findings = check_levels(plans, std::nullopt, options.proof);
    }
    return findings;
}

} // namespace curio::check
