#include "dungeon/generate/generate.hpp"

#include "base/problems.hpp"
#include "dungeon/generate/passes.hpp"

namespace curio::dungeon {
namespace {

using namespace passes;

/// Templates that have not made enough rooms in this many drafts give way to plain rooms.
constexpr int template_attempts = 64;
/// Only a fault of ours could fail so many drafts, and that must not become a hang.
constexpr int most_attempts = 128;

/// Runs the passes on a draft, and keeps a picture after each if asked to.
class Run {
public:
    Run(Draft& draft, std::vector<Step>* steps) : draft_(draft), steps_(steps) {}

    bool all_passes() {
        const bool templates = draft_.style == Style::templates;
        picture_ = sketch_of;
        if (!(templates ? pass("templates", join_templates) : pass("plots", survey_plots)) ||
            !pass("route", plan_route) || !pass("locks", plan_locks) ||
            !pass("loops", templates ? dig_loops : plan_loops)) {
            return false;
        }
        picture_ = level_of;
        return pass("carve", carve) && pass("doors", hang_doors) && pass("ends", place_ends) &&
               pass("keys", hide_keys) && pass("vaults", fill_vaults) &&
               pass("stock", stock_chambers);
    }

private:
    static void carve(Draft& draft) {
        switch (draft.style) {
        case Style::rooms:
            carve_rooms(draft);
            break;
        case Style::maze:
            carve_maze(draft);
            break;
        case Style::caves:
            carve_caves(draft);
            break;
        case Style::templates:
            break;
        }
        pace_out(draft);
    }

    bool pass(std::string_view name, bool (*work)(Draft&)) { return work(draft_) && note(name); }

    bool pass(std::string_view name, void (*work)(Draft&)) {
        work(draft_);
        return note(name);
    }

    bool note(std::string_view name) {
        if (steps_ != nullptr) {
            steps_->push_back({name, picture_(draft_)});
        }
        return true;
    }

    Draft& draft_;
    std::vector<Step>* steps_;
    Level (*picture_)(const Draft&) = nullptr;
};

Level make(const Recipe& recipe, std::uint64_t seed, std::vector<Step>* steps) {
    if (const auto refused = refusal(recipe)) {
        throw Error({refused->field}, refused->reason);
    }
    Random seeds(Random(seed, "generate").next() + static_cast<std::uint64_t>(recipe.depth));
    seeds = Random(seeds.next());
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        const bool plain = recipe.style == Style::templates && attempt >= template_attempts;
        Draft draft{recipe, plain ? Style::rooms : recipe.style, Random(seeds.next()), attempt};
        if (Run(draft, steps).all_passes()) {
            // The level can have this memory.
            draft.steps = {};
            return level_of(draft);
        }
        if (steps != nullptr) {
            steps->clear();
        }
    }
    throw std::logic_error("the generator failed on a recipe that it took. Please report this.");
}

/// With half the usual attempts, so that templates which pass have a wide margin.
bool templates_pass_trial(const Recipe& recipe, Random seeds) {
    for (int attempt = 0; attempt < template_attempts / 2; ++attempt) {
        Draft draft{recipe, Style::templates, Random(seeds.next()), attempt};
        if (Run(draft, nullptr).all_passes()) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Refusal> refusal_after_trial(const Recipe& recipe) {
    auto refused = refusal(recipe);
    const bool own = recipe.style == Style::templates && !recipe.templates.empty();
    for (std::uint64_t seed = 1; seed <= 4 && own && !refused; ++seed) {
        if (!templates_pass_trial(recipe, Random(seed, "trial"))) {
            refused = {"templates", "these rooms can't be joined into a level of this size with "
                                    "space for its locks and keys. Give them more doorways or more "
                                    "open floor, add a smaller room, or ask for a larger size."};
        }
    }
    return refused;
}

Level generate(const Recipe& recipe, std::uint64_t seed) {
    return make(recipe, seed, nullptr);
}

std::vector<Step> generate_steps(const Recipe& recipe, std::uint64_t seed) {
    std::vector<Step> steps;
    make(recipe, seed, &steps);
    return steps;
}

} // namespace curio::dungeon
