// What each level holds. A hand-made level that can't be carried is generated, with its things.
#include "dungeon/generate/recipe.hpp"
#include "dungeon/proof/proof.hpp"
#include "export/pocket/draft.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::pocket {
namespace {

using dungeon::Kind;
using game::Feature;

constexpr int most_monsters = MOST_BODIES - 1;

/// Of a generated level, on average: rooms, and the passages between them.
double floor_cells(const Machine& machine) {
    const int plot_width = machine.screen.width / machine.plot_columns;
    const double width = (plot_width + 1) / 2.0;
    const double height = (PLOT_HEIGHT + 1) / 2.0;
    const int rooms = machine.plot_columns * PLOT_ROWS;
    return rooms * width * height +
           (rooms - 1) * (plot_width - width + int{PLOT_HEIGHT} - height) / 2;
}

bool can_be_stocked(Draft& draft, const dungeon::ThingType& type) {
    const std::optional<Byte> kind = kind_of(draft, draft.game.things.at(type.name));
    if (kind == KIND_WALL) {
        draft.omit("things." + type.name, "generated levels have no solid scenery");
    }
    return kind && kind != KIND_WALL && dungeon::may_be_stocked(type.kind);
}

/// The key of game.toml that declares it.
std::string key_of(const game::LevelPlan& plan) {
    return "levels." + (plan.generated ? plan.generated->stream : plan.name);
}

void outline_generated(Draft& draft, Outline& level, const dungeon::Recipe& recipe) {
    level.locks = recipe.locks;
    level.doors = recipe.doors;
    level.loops = recipe.loops;
    for (const dungeon::Table& table : recipe.tables) {
        const auto weight_of = [&](const dungeon::TableEntry& entry) {
            return recipe.depth >= entry.min_depth && recipe.depth <= entry.max_depth ? entry.weight
                                                                                      : 0;
        };
        double total = 0;
        for (const dungeon::TableEntry& entry : table.entries) {
            total += weight_of(entry);
        }
        const int density = table.density + table.density_per_depth * (recipe.depth - 1);
        for (const dungeon::TableEntry& entry : table.entries) {
            if (density > 0 && weight_of(entry) > 0 && can_be_stocked(draft, entry.thing)) {
                level.stock[entry.thing.name] +=
                    density * floor_cells(draft.machine) / 1000 * weight_of(entry) / total;
            }
        }
    }
}

/// Why a hand-made level can't be carried as it is drawn, or "".
std::string fault_in(Draft& draft, const dungeon::Level& drawn, Rect open) {
    const Size room{draft.machine.screen.width - 2, MAP_ROWS - 2};
    if (open.width > room.width || open.height > room.height) {
        return fmt::format("it is {}x{} inside its walls, and the screen holds {}x{}", open.width,
                           open.height, room.width, room.height);
    }
    dungeon::Level carried = drawn;
    carried.details.clear();
    std::erase_if(carried.things, [&](const dungeon::Thing& thing) {
        return !kind_of(draft, draft.game.things.at(thing.type.name));
    });
    const auto count = [&](Kind kind) {
        return std::ranges::count(carried.things, kind,
                                  [](const dungeon::Thing& thing) { return thing.type.kind; });
    };
    if (count(Kind::monster) > most_monsters || count(Kind::spikes) > MOST_SPIKES) {
        return fmt::format("a level holds {} monsters and {} spikes", most_monsters,
                           int{MOST_SPIKES});
    }
    for (dungeon::Thing& thing : carried.things) {
        const std::optional<Byte> kind = kind_of(draft, draft.game.things.at(thing.type.name));
        // The exit waits for the goal's items, so the proof is asked to reach them as treasure.
        thing.type.kind = kind == KIND_DOOR       ? Kind::door
                          : kind == KIND_GOAL     ? Kind::treasure
                          : kind == KIND_TREASURE ? Kind::prop
                                                  : thing.type.kind;
    }
    for (const dungeon::Finding& finding : dungeon::prove(carried)) {
        const dungeon::Thing* thing = carried.thing_at(finding.at);
        if (finding.kind == dungeon::Flaw::unwinnable ||
            (finding.kind == dungeon::Flaw::unreachable && thing != nullptr &&
             thing->type.kind == Kind::treasure)) {
            return "it can't be won alone, with what the pocket game has";
        }
    }
    return "";
}

void outline_drawn(Draft& draft, Outline& level) {
    const dungeon::Level& drawn = level.plan->drawn;
    Rect open;
    for (const Point at : points(drawn.cells.size())) {
        open =
            drawn.cells[at].wall == dungeon::no_wall ? enclosing(open, Rect::of(at, {1, 1})) : open;
    }
    const std::string fault =
        draft.has(Feature::maps) ? fault_in(draft, drawn, open) : "hand-made levels are left out";
    if (fault.empty()) {
        level.drawn = open;
    } else {
        draft.omit(key_of(*level.plan) + ".map", fault + ", so it is generated, with its things");
        const dungeon::Recipe usual;
        level.doors = usual.doors;
        level.loops = usual.loops;
    }
    for (const dungeon::Thing& thing : drawn.things) {
        if (fault.empty() ? kind_of(draft, draft.game.things.at(thing.type.name)).has_value()
                          : can_be_stocked(draft, thing.type)) {
            ++level.stock[thing.type.name];
        }
        level.locks += dungeon::is_lock(thing.type.kind) ? 1 : 0;
    }
}

/// An item of the goal is never left to chance: it lies once on the last level that may hold it.
void place_goal(Draft& draft, const std::string& item) {
    const auto holds = [&](const Outline& level) { return level.stock.contains(item); };
    const auto is_generated = [](const Outline& level) { return level.drawn.empty(); };
    auto& levels = draft.levels;
    auto last = std::find_if(levels.rbegin(), levels.rend(), holds);
    const bool certain = std::ranges::count(draft.hero().items, item) > 0 ||
                         std::ranges::any_of(levels, [&](const Outline& level) {
                             return holds(level) && !level.plan->generated;
                         });
    last =
        last != levels.rend() ? last : std::find_if(levels.rbegin(), levels.rend(), is_generated);
    for (Outline& level : levels) {
        if (level.plan->generated) {
            level.stock.erase(item);
        }
    }
    if (!certain && last != levels.rend()) {
        last->stock[item] = 1;
    } else if (!certain) {
        draft.omit(fmt::format("goal.items ({})", item), "it lies in no level");
    }
}

/// Thins out the chosen things, but not the goal, until a level can hold the most there may be.
template <typename Chosen>
void limit(Draft& draft, Outline& level, int most, std::string_view what, Chosen chosen) {
    const auto& goal = draft.game.rules.goal.items;
    for (;;) {
        double total = 0;
        double* largest = nullptr;
        for (auto& [name, count] : level.stock) {
            if (chosen(draft.game.things.at(name).type.kind)) {
                total += std::ceil(count);
                const bool spare = std::ranges::count(goal, name) == 0 || count > 1;
                largest = spare && (largest == nullptr || count > *largest) ? &count : largest;
            }
        }
        if (total <= most || largest == nullptr || *largest == 0) {
            return;
        }
        *largest = std::max(0.0, std::min(std::ceil(*largest) - 1, double(most)));
        draft.omit(fmt::format("{} ({})", key_of(*level.plan), what),
                   fmt::format("a generated level holds {} {}, so there are fewer", most, what));
    }
}

} // namespace

void outline_levels(Draft& draft) {
    for (const game::LevelPlan& plan : draft.game.levels) {
        Outline& level = draft.levels.emplace_back(Outline{&plan});
        if (plan.generated) {
            outline_generated(draft, level, plan.generated->floor_recipe());
        } else {
            outline_drawn(draft, level);
        }
    }
    for (const std::string& item : draft.game.rules.goal.items) {
        place_goal(draft, item);
    }
    const int rooms = draft.machine.plot_columns * PLOT_ROWS;
    draft["LOCK_EVERY"] = (rooms - 1) / 3;
    const int most_locks = (rooms - 2) / draft["LOCK_EVERY"] + 1;
    for (Outline& level : draft.levels) {
        if (!level.drawn.empty()) {
            continue;
        }
        if (level.locks > most_locks && level.plan->generated) {
            draft.omit(key_of(*level.plan) + ".generate.locks",
                       fmt::format("a level has at most {} locks", most_locks));
        }
        level.locks = std::min(level.locks, most_locks);
        limit(draft, level, most_monsters, "monsters", [](Kind k) { return k == Kind::monster; });
        limit(draft, level, MOST_SPIKES, "spikes", [](Kind k) { return k == Kind::spikes; });
        // Well within the smallest rooms' floor, so that a free cell is soon found.
        limit(draft, level, 5 * (rooms - 1), "things", [](Kind) { return true; });
    }
}

} // namespace curio::pocket
