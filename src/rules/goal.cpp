#include "rules/goal.hpp"

#include "base/phrase.hpp"
#include "rules/inventory.hpp"
#include "rules/luck.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

/// The first part of the goal that is not met.
std::optional<std::string> unmet(const Play& play) {
    const game::Goal& goal = play.rules.goal;
    const Party& party = play.world.party;
    if (adventures_left(play).value_or(0) > 0) {
        return phrase("An adventure still waits for you.");
    }
    for (const std::string& item : goal.items) {
        if (!owns(play, item)) {
            return fmt::format(phrase("You need the {}."), play.game.things.at(item).title);
        }
    }
    for (const std::string& monster : goal.defeat) {
        if (!party.defeated.contains(monster)) {
            return fmt::format(phrase("You must defeat the {}."),
                               play.game.things.at(monster).title);
        }
    }
    if (party.gold + party.banked < goal.gold) {
        return fmt::format(phrase("You need {} gold."), goal.gold);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> exit_barred(const Play& play, Entity exit) {
    Floor& floor = play.floor();
    bool monsters = false;
    if (play.rules.goal.clear) {
        floor.each<Monster>([&](Entity, Monster&) { monsters = true; });
    }
    if (monsters) {
        return "Monsters still hold this level.";
    }
    const bool wins = !play.game.destination(floor.name, dungeon::Kind::exit, floor.cell(exit),
                                             play.details(exit));
    return wins ? unmet(play) : std::nullopt;
}

void check_goal(Play& play) {
    const game::Goal& goal = play.rules.goal;
    const bool has_aims = !goal.items.empty() || !goal.defeat.empty() || goal.gold > 0;
    if (!goal.exit && has_aims && !unmet(play)) {
        end_game(play, Outcome::won);
    } else if ((goal.turns > 0 && play.world.now >= Ticks{goal.turns} * ticks_a_turn) ||
               (adventures_left(play) == 0 && unmet(play))) {
        end_game(play, Outcome::lost);
    }
}

void end_game(Play& play, Outcome outcome) {
    if (play.world.outcome != Outcome::playing) {
        return;
    }
    play.world.outcome = outcome;
    play.world.choice.reset();
    if (outcome == Outcome::won) {
        bank_loot(play);
    }
    play.world.party.gold = 0;
    play.raise(outcome == Outcome::won ? Happening::won : Happening::lost, play.player(), no_entity,
               play.world.party.banked);
}

} // namespace curio::rules
