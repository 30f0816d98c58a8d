// The plan of each level, in the order that next_level() in pocket/runtime/game.c reads it.
#include "export/pocket/draft.hpp"

#include <cmath>

namespace curio::pocket {
namespace {

using game::Feature;

/// A count in eighths has a roll of up to 7 added to it.
constexpr int most_eighths = 248;

void append(Bytes& bytes, std::initializer_list<int> values) {
    for (const int value : values) {
        bytes.push_back(static_cast<Byte>(value));
    }
}

void write_plots(Draft& draft) {
    const int columns = draft.machine.plot_columns;
    const int width = draft.machine.screen.width / columns;
    draft["PLOT_COLUMNS"] = columns;
    draft["PLOT_WIDTH"] = width;
    for (const Point plot : points(Size{columns, PLOT_ROWS})) {
        const auto number = static_cast<std::size_t>(plot.y * (columns + 1) + plot.x);
        draft.set("plot_x", number, plot.x * width + (width - 1) / 2);
        draft.set("plot_y", number, MAP_TOP + plot.y * PLOT_HEIGHT + PLOT_HEIGHT / 2);
    }
    append(draft.made.tables["plot_steps"].bytes, {-columns - 1, 1, columns + 1, -1});
}

void pack_map(Draft& draft, const Outline& level, Bytes& plans) {
    const dungeon::Level& drawn = level.plan->drawn;
    const Rect open = level.drawn;
    const Point corner{(draft.machine.screen.width - open.width) / 2,
                       MAP_TOP + (MAP_ROWS - open.height) / 2};
    const Point start = drawn.start - open.corner() + corner;
    append(plans,
           {start.x, start.y, corner.x, corner.x + open.width, corner.y, corner.y + open.height});
    Bytes cells;
    for (const Point at : points(open)) {
        const dungeon::Thing* thing = drawn.thing_at(at);
        const std::optional<Byte> number =
            thing != nullptr ? draft.number_of(thing->type.name) : std::nullopt;
        const bool shows = number && (!drawn.solid(at) || draft.entries[*number].kind == KIND_WALL);
        cells.push_back(shows ? *number : drawn.solid(at) ? Byte{WALL} : Byte{FLOOR});
    }
    for (auto run = cells.begin(); run != cells.end();) {
        const auto limit = run + std::min<std::ptrdiff_t>(cells.end() - run, 255 - RUN);
        const auto end = std::find_if(run, limit, [&](Byte cell) { return cell != *run; });
        if (end - run > 1) {
            append(plans, {RUN + static_cast<int>(end - run)});
        }
        plans.push_back(*run);
        run = end;
    }
}

void write_recipe(Draft& draft, const Outline& level, Bytes& plans) {
    // With no locks, it is a number of rooms that is never left.
    append(plans, {(level.locks - 1) * draft["LOCK_EVERY"], level.doors, level.loops});
    for (std::size_t number = TREASURE; number < draft.made.things.size(); ++number) {
        const auto count = level.stock.find(draft.entries[number].name);
        const double eighths = count == level.stock.end() ? 0 : count->second * 8;
        if (eighths > most_eighths) {
            draft.omit("things." + count->first + " (density)",
                       "a generated level holds 31 of one thing");
        }
        append(plans, {std::min(most_eighths, static_cast<int>(std::lround(eighths)))});
    }
}

/// As a percentage. A trip begins on the level after home.
int reward_on(Draft& draft, int index) {
    const game::Luck::Rise rise = draft.game.rules.luck.reward;
    const int depth = std::max(0, index - draft["HOME_LEVEL"]);
    return draft["HAS_BANKING"] != 0 ? std::min(100 + rise.per_level * depth, rise.most) : 100;
}

/// No counter can overflow, even for a hero who picks up everything.
void check_totals(Draft& draft) {
    std::map<int, double> totals;
    for (std::size_t index = 0; index < draft.levels.size(); ++index) {
        const Outline& level = draft.levels[index];
        const int reward = reward_on(draft, static_cast<int>(index));
        for (std::size_t number = KEY; number < draft.made.things.size(); ++number) {
            const Entry& entry = draft.entries[number];
            const auto stocked = level.stock.find(entry.name);
            double count = stocked == level.stock.end() ? 0 : std::ceil(stocked->second);
            if (entry.kind == KIND_TREASURE) {
                count += number == TREASURE && level.drawn.empty() ? level.locks : 0;
                const int worth = std::min(entry.definition->value, 255) * reward;
                count *= draft.checked(worth, 0, 65535, draft.root["luck"]["reward"],
                                       "a treasure's worth times the reward's percentage") /
                         100.0;
            }
            totals[entry.kind] += count;
        }
    }
    const game::Section levels = draft.root["levels"];
    draft.checked(static_cast<int>(totals[KIND_TREASURE]), 0, 65535, levels, "all their gold");
    draft.checked(static_cast<int>(totals[KIND_KEY]), 0, 250, levels, "the number of keys");
    draft.checked(static_cast<int>(totals[KIND_POTION]) + draft["FIRST_POTIONS"], 0, 255, levels,
                  "the number of potions");
}

void choose_banking(Draft& draft) {
    const game::Luck& luck = draft.game.rules.luck;
    if (!draft.has(Feature::banking) ||
        (luck.home.empty() && !luck.ask_at_exits && luck.reward.per_level == 0)) {
        return;
    }
    draft["HAS_BANKING"] = 1;
    if (const game::LevelPlan* home = draft.game.find_level(luck.home)) {
        draft["HOME_LEVEL"] = static_cast<int>(home - draft.game.levels.data()) + 1;
    }
    draft["ASKS_AT_EXITS"] = luck.ask_at_exits && luck.home.empty();
    if (luck.ask_at_exits && !luck.home.empty()) {
        draft.omit("luck.ask_at_exits", "levels only lead on, so there is no going home");
    }
}

} // namespace

void write_levels(Draft& draft) {
    std::vector<bool>& generated = draft.made.generated;
    for (const Outline& level : draft.levels) {
        generated.push_back(level.drawn.empty());
        draft["HAS_MAPS"] |= !generated.back();
        draft["HAS_GENERATOR"] |= generated.back();
    }
    draft["LEVELS"] = draft.checked(static_cast<int>(generated.size()), 1, 255,
                                    draft.root["levels"], "their number");
    choose_banking(draft);
    check_totals(draft);
    if (draft["HAS_GENERATOR"] != 0) {
        write_plots(draft);
    }
    Bytes& plans = draft.made.tables["level_plans"].bytes;
    for (std::size_t index = 0; index < draft.levels.size(); ++index) {
        const Outline& level = draft.levels[index];
        if (draft["HAS_MESSAGES"] != 0) {
            Bytes title =
                screen_codes(draft, level.plan->title, "the title of " + level.plan->name);
            title.resize(std::min<std::size_t>(title.size(), 40));
            plans.insert(plans.end(), title.begin(), title.end());
            plans.push_back(END);
        }
        if (draft["HAS_BANKING"] != 0) {
            const int reward = reward_on(draft, static_cast<int>(index));
            append(plans, {reward, reward >> 8});
        }
        if (draft["HAS_MAPS"] != 0 && draft["HAS_GENERATOR"] != 0) {
            append(plans, {!generated[index]});
        }
        generated[index] ? write_recipe(draft, level, plans) : pack_map(draft, level, plans);
    }
}

} // namespace curio::pocket
