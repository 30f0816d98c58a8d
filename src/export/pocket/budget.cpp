#include "export/pocket/budget.hpp"

#include "export/pocket/workshop.hpp"

#include <fmt/format.h>

namespace curio::pocket {
namespace {

using game::Feature;

/// A .prg file begins with the address that it loads at.
constexpr int address_bytes = 2;

std::optional<Feature> needed_by(Feature feature) {
    if (feature == Feature::barrels) {
        return Feature::spells;
    }
    return feature == Feature::first_person ? std::optional(Feature::pictures) : std::nullopt;
}

/// With each feature after those that it needs.
std::vector<Feature> in_order(const std::vector<Feature>& priority) {
    std::vector<Feature> order;
    const auto add = [&](Feature feature) {
        if (std::ranges::count(priority, feature) > 0 && std::ranges::count(order, feature) == 0) {
            order.push_back(feature);
        }
    };
    for (const Feature feature : priority) {
        if (feature == Feature::first_person) {
            add(Feature::color);
        }
        add(needed_by(feature).value_or(feature));
        add(feature);
    }
    return order;
}

/// Why the feature can't join these, or "".
std::string obstacle_to(Feature feature, const Features& features, const Machine& machine) {
    if (const std::string_view lack = machine.lacks(feature); !lack.empty()) {
        return std::string(lack);
    }
    const std::optional<Feature> needed =
        feature == Feature::first_person && !features.contains(Feature::color) ? Feature::color
                                                                               : needed_by(feature);
    return needed && !features.contains(*needed) ? fmt::format("it needs {}", name_of(*needed))
                                                 : "";
}

/// The budget's line for a table.
std::string group_of(const std::string& table) {
    const std::pair<const char*, const char*> groups[] = {
        {"thing_title", "texts"}, {"thing_", "things"}, {"level_", "levels"},
        {"plot_", "levels"},      {"key_", "keys"},     {"charset", "characters"},
        {"page_", "pages"}};
    for (const auto& [prefix, group] : groups) {
        if (table.starts_with(prefix)) {
            return group;
        }
    }
    return "texts";
}

/// One build, to see how large it is.
struct Trial {
    Features features;
    Tables tables;
    Built built;

    int bytes() const {
        return static_cast<int>(built.program.size()) - address_bytes + built.stack;
    }

    /// Of all that has no line of its own.
    int code_bytes() const {
        int code = bytes();
        for (const Cost& cost : fixed_costs()) {
            code -= cost.bytes;
        }
        return code;
    }

    std::vector<Cost> fixed_costs() const {
        std::vector<Cost> costs;
        for (const auto& [file, size] : built.hooks) {
            costs.push_back({"hook", file, size});
        }
        std::map<std::string, int> groups;
        for (const auto& [name, table] : tables.tables) {
            groups[group_of(name)] += static_cast<int>(table.bytes.size());
        }
        for (const auto& [group, size] : groups) {
            costs.push_back({"table", group, size});
        }
        costs.push_back({"memory", "stack", built.stack});
        return costs;
    }
};

[[noreturn]] void refuse(const Trial& trial, const Machine& machine, int over) {
    std::vector<Cost> costs = trial.fixed_costs();
    std::ranges::stable_sort(costs, std::greater{}, &Cost::bytes);
    const std::map<std::string, std::string> advice{
        {"things", "have fewer kinds of monster and item"},
        {"levels", "have fewer levels, or fewer kinds of thing to stock them with"}};
    std::string cuts;
    for (const Cost& cost : costs) {
        if (cost.kind == "hook" || advice.contains(cost.name)) {
            cuts += fmt::format("\n  {:5} bytes  {}: {}", cost.bytes, cost.name,
                                cost.kind == "hook" ? "shorten it" : advice.at(cost.name));
        }
    }
    throw Error({"curio export"},
                fmt::format("even without its optional features, this game is {} bytes too big for "
                            "the {}. Cut that much from these, or choose a larger machine:{}",
                            over, machine.title, cuts));
}

} // namespace

Features possible_features(const game::Game& game, const Machine& machine) {
    Features features;
    for (const Feature feature : in_order(game.pocket->priority)) {
        if (obstacle_to(feature, features, machine).empty()) {
            features.insert(feature);
            if (!make_tables(game, machine, features).overfull.empty()) {
                features.erase(feature);
            }
        }
    }
    return features;
}

Fitted fit(const game::Game& game, const Machine& machine, std::optional<std::uint16_t> seed) {
    // Every number that is too large is reported at once, and before anything is built.
    possible_features(game, machine);
    Trial best{{}, make_tables(game, machine, {})};
    require_room(best.tables, machine);
    Workshop workshop(game, machine);
    best.built = workshop.build(make_project(game, machine, best.tables, {seed}));
    const int room = machine.memory() - machine.map_bytes;

    Fitted fitted;
    fitted.costs.push_back({"runtime", "core", best.code_bytes()});
    for (const Feature feature : in_order(game.pocket->priority)) {
        Trial trial{best.features};
        trial.features.insert(feature);
        std::string reason = obstacle_to(feature, best.features, machine);
        if (reason.empty()) {
            trial.tables = make_tables(game, machine, trial.features);
            reason = trial.tables.overfull;
        }
        if (!reason.empty()) {
            fitted.left_out.push_back({feature, reason});
            continue;
        }
        trial.built = workshop.build(make_project(game, machine, trial.tables, {seed}));
        if (trial.bytes() > std::max(room, best.bytes())) {
            fitted.left_out.push_back({feature, "there is no room", trial.bytes() - best.bytes()});
            continue;
        }
        if (trial.built.program != best.built.program) {
            fitted.costs.push_back(
                {"feature", std::string(name_of(feature)), trial.code_bytes() - best.code_bytes()});
        }
        best = std::move(trial);
    }
    fitted.free_bytes = room - best.bytes();
    if (fitted.free_bytes < 0) {
        refuse(best, machine, -fitted.free_bytes);
    }
    for (std::size_t index = 0; index < game::feature_names.size(); ++index) {
        if (const auto feature = static_cast<Feature>(index);
            std::ranges::count(game.pocket->priority, feature) == 0) {
            fitted.left_out.push_back({feature, "`pocket.leave_out` names it"});
        }
    }
    std::ranges::copy(best.fixed_costs(), std::back_inserter(fitted.costs));
    if (machine.map_bytes > 0) {
        fitted.costs.push_back({"memory", "map", machine.map_bytes});
    }
    // Linked once more within its real bounds, so that the linker too would refuse an overrun.
    fitted.project = make_project(game, machine, best.tables, {seed, best.built.stack});
    fitted.program = workshop.build(fitted.project).program;
    fitted.features = std::move(best.features);
    fitted.tables = std::move(best.tables);
    return fitted;
}

} // namespace curio::pocket
