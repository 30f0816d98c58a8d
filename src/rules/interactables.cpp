#include "rules/interactables.hpp"

#include "base/phrase.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

using dungeon::Kind;

/// From the player's middle to the thing's: a neighbour on the grid, and not a diagonal one.
constexpr int reach = cell_size + cell_size / 4;

/// Things that would be a nuisance if `use` took them from beside or behind.
bool only_ahead(Kind kind) {
    return dungeon::is_door(kind) || kind == Kind::barrel;
}

bool in_reach(const Floor& floor, const Place& player, Entity thing) {
    const Place& place = floor.get<Place>(thing);
    const Point here = player.cell();
    const Point there = place.cell();
    if (floor.level.cell(there).wall != dungeon::no_wall) {
        return here == there + step(place.facing());
    }
    if (floor.kind(thing) == Kind::stairs) {
        return here == there;
    }
    if (only_ahead(floor.kind(thing)) && there != here + step(player.facing())) {
        return false;
    }
    // Diagonally, there must be a way round the corner; so nothing is used that can't be walked to.
    const bool round_corner = here.x == there.x || here.y == there.y ||
                              !floor.to_monsters().blocks({here.x, there.y}) ||
                              !floor.to_monsters().blocks({there.x, here.y});
    return (square_of(there - here) <= 1 || within(place.position - player.position, reach)) &&
           round_corner;
}

std::optional<std::string> prompt_of(const Play& play, Entity thing) {
    const game::ThingDefinition& definition = play.definition(thing);
    const Interaction* interaction = interaction_for(play.floor().kind(thing));
    std::optional<std::string> text =
        interaction != nullptr ? interaction->prompt(play, thing) : std::nullopt;
    if (!text && definition.hooks.contains(game::Hook::use)) {
        text = fmt::format(phrase("Use the {}"), definition.title);
    }
    return text && !definition.prompt.empty() ? definition.prompt : text;
}

} // namespace

std::optional<Prompt> closest_interactable(const Play& play) {
    const Floor& floor = play.floor();
    const Place player = floor.get<Place>(floor.player());
    std::optional<Prompt> closest;
    std::tuple<std::int64_t, int, Id> best;
    for (Point cell : points(Rect{player.cell().x - 1, player.cell().y - 1, 3, 3})) {
        floor.find_on(cell, [&](Entity thing) {
            const Point way = floor.position(thing) - player.position;
            // Of two that are as close, the one more nearly ahead.
            const std::tuple rank{square_of(way), -(way.x * player.aim.x + way.y * player.aim.y),
                                  play.id_of(thing)};
            if (thing != floor.player() && (!closest || rank < best) &&
                in_reach(floor, player, thing)) {
                if (auto text = prompt_of(play, thing)) {
                    closest = {play.id_of(thing), std::move(*text)};
                    best = rank;
                }
            }
            return false;
        });
    }
    return closest;
}

void use_closest(Play& play) {
    const std::optional<Prompt> prompt = closest_interactable(play);
    if (!prompt) {
        return;
    }
    const Entity thing = play.floor().with_id(prompt->thing);
    const Interaction* interaction = interaction_for(play.floor().kind(thing));
    if (interaction != nullptr && interaction->prompt(play, thing)) {
        interaction->use(play, thing);
    }
    play.hook(game::Hook::use, thing, play.player());
}

bool choose(Play& play, int option) {
    if (!play.world.choice || option < 1 || option > std::ssize(play.world.choice->options)) {
        return play.refuse(phrase("There is no such choice."));
    }
    const Choice choice = *std::exchange(play.world.choice, std::nullopt);
    const Choice::Option& chosen = choice.options[static_cast<std::size_t>(option - 1)];
    const Entity asker = play.floor().with_id(choice.asker);
    if (choice.from_script) {
        play.call_later({chosen.action, choice.asker, player_id, option, chosen.argument});
    } else if (const Interaction* interaction =
                   asker != no_entity ? interaction_for(play.floor().kind(asker)) : nullptr) {
        interaction->answer(play, asker, chosen);
    }
    return true;
}

} // namespace curio::rules
