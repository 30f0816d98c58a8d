#include "dungeon/generate/recipe.hpp"

#include "base/limits.hpp"
#include "dungeon/generate/draft.hpp"

#include <fmt/core.h>

namespace curio::dungeon {
namespace {

Meaning ground(const Legend& legend, char32_t glyph) {
    const Meaning& usual = default_legend().at(glyph);
    const auto found = legend.find(glyph);
    const bool suits = found != legend.end() && !found->second.solid &&
                       found->second.wall.has_value() == usual.wall.has_value();
    return suits ? found->second : usual;
}

std::optional<Refusal> too_many_locks(const Recipe& recipe) {
    const std::int64_t wanted = std::int64_t{recipe.locks} + recipe.gates;
    const int most = most_locks(recipe.size);
    if (wanted <= most) {
        return std::nullopt;
    }
    int side = least_generated_side;
    while (side <= limits::map_side && most_locks({side, side}) < wanted) {
        side += passes::least_span;
    }
    const std::string larger =
        side > limits::map_side ? "" : fmt::format(", or for a larger size such as {0}x{0}", side);
    return Refusal{recipe.locks >= recipe.gates ? "locks" : "gates",
                   fmt::format("{} locks and gates don't fit in {}x{}. Each needs a room behind "
                               "it, and this size holds at most {}. Ask for fewer{}.",
                               wanted, recipe.size.width, recipe.size.height, most, larger)};
}

/// How many rooms the smallest template that can hold a key is good for, if they fill half the map.
int most_rooms(const Recipe& recipe) {
    int most = 0;
    for (const RoomTemplate& room : recipe.templates) {
        const Size size = room.poses[0].cells.size();
        const int land = 2 * (size.width - 1) * (size.height - 1);
        if (room.roomy && room.fits(recipe.size)) {
            most = std::max(most, static_cast<int>(recipe.size.area()) / land);
        }
    }
    return most;
}

std::optional<Refusal> too_few_rooms(const Recipe& recipe) {
    if (recipe.style != Style::templates || recipe.templates.empty()) {
        return std::nullopt;
    }
    if (std::none_of(recipe.templates.begin(), recipe.templates.end(),
                     [](const RoomTemplate& room) { return room.roomy; })) {
        return Refusal{"templates",
                       fmt::format("no template has space for a start or a key. Draw one with at "
                                   "least {} cells of open floor, clear of its doorways.",
                                   roomy_cells)};
    }
    const int wanted = std::max(1, recipe.locks + recipe.gates) + 1;
    if (most_rooms(recipe) >= wanted) {
        return std::nullopt;
    }
    return Refusal{"templates",
                   fmt::format("the start, the exit and the locks need {} rooms, and these "
                               "templates are too large for {}x{} to hold more than {}. Draw a "
                               "smaller one, or ask for a larger size.",
                               wanted, recipe.size.width, recipe.size.height, most_rooms(recipe))};
}

} // namespace

Fixtures fixtures_of(const Legend& legend) {
    Fixtures fixtures{.wall = ground(legend, '#'),
                      .floor = ground(legend, '.'),
                      .exit = thing_like('>', legend),
                      .door = thing_like('\'', legend),
                      .locked_door = thing_like('+', legend),
                      .key = thing_like('k', legend),
                      .treasure = thing_like('$', legend)};
    for (char32_t letter = 0; letter < gate_letters; ++letter) {
        fixtures.gates[letter] = thing_like(U'A' + letter, legend);
        fixtures.gate_keys[letter] = thing_like(U'a' + letter, legend);
    }
    for (const auto& [glyph, meaning] : legend) {
        if (meaning.thing && meaning.solid) {
            fixtures.obstacles.push_back(*meaning.thing);
        }
    }
    return fixtures;
}

int most_locks(Size size) {
    return passes::most_plots(Rect::of(size)) - 1;
}

std::optional<Refusal> refusal(const Recipe& recipe) {
    const auto [least, most] = std::minmax(recipe.size.width, recipe.size.height);
    if (least < least_generated_side || most > limits::map_side) {
        return Refusal{"size", fmt::format("can't generate {}x{}. Give each side from {} to {}.",
                                           recipe.size.width, recipe.size.height,
                                           least_generated_side, limits::map_side)};
    }
    if (recipe.locks < 0 || recipe.gates < 0) {
        return Refusal{recipe.locks < 0 ? "locks" : "gates", "give a count of 0 or more."};
    }
    if (recipe.depth < 1 || recipe.depth > deepest) {
        return Refusal{"depth", fmt::format("give a depth from 1 to {}.", deepest)};
    }
    const auto crowded = too_many_locks(recipe);
    return crowded ? crowded : too_few_rooms(recipe);
}

} // namespace curio::dungeon
