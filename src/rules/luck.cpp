#include "rules/luck.hpp"

#include "base/phrase.hpp"
#include "game/settings.hpp"
#include "rules/fighters.hpp"
#include "rules/goal.hpp"
#include "rules/monsters.hpp"
#include "rules/spawn.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

constexpr const char* go_on = "go-on";

int percent_at(const Play& play, game::Luck::Rise rise, int depth) {
    const Ticks turns = (play.world.now - play.world.trip.began) / ticks_a_turn;
    const std::int64_t risen =
        100 + std::int64_t{rise.per_level} * depth + turns * rise.per_100_turns / 100;
    return static_cast<int>(std::min<std::int64_t>(risen, rise.most));
}

game::Section settings_of(const Play& play) {
    return {game::game_keys(), play.game.settings.get()};
}

std::vector<std::string> adventures_of(const Play& play) {
    return settings_of(play)["luck"]["adventures"].texts();
}

/// Where a trip to this level began: at the head of its adventure, or else on the level after home.
const game::LevelPlan* top_above(const Play& play, const game::LevelPlan* level) {
    const game::LevelPlan* top = nullptr;
    for (const std::string& adventure : adventures_of(play)) {
        const game::LevelPlan* first = play.game.find_level(adventure);
        top = first <= level && (top == nullptr || first > top) ? first : top;
    }
    if (top != nullptr) {
        return top;
    }
    const game::LevelPlan* home = play.game.find_level(play.rules.luck.home);
    return home != nullptr ? home + 1 : play.game.levels.data();
}

int depth_of(const Play& play, const std::string& level) {
    const game::LevelPlan* plan = play.game.find_level(level);
    return std::max(play.world.trip.depth, static_cast<int>(plan - top_above(play, plan)));
}

std::string warning_of(const Play& play, const std::string& level) {
    // The floors of a generated level are NAME-1, NAME-2 and so on, and share NAME's table.
    const game::Section levels = settings_of(play)["levels"];
    return levels[level].or_else(levels[level.substr(0, level.rfind('-'))])["warning"].text();
}

bool at_home(const Play& play) {
    return play.world.here != nullptr && play.world.here->name == play.rules.luck.home;
}

/// The exits of the player's level that lead to adventures, with the name of each.
std::vector<std::pair<Entity, std::string>> ways_left(const Play& play) {
    const std::vector<std::string> adventures = adventures_of(play);
    const Floor& floor = play.floor();
    std::vector<std::pair<Entity, std::string>> ways;
    for (Entity exit : floor.all()) {
        if (floor.kind(exit) != dungeon::Kind::exit) {
            continue;
        }
        const auto to = play.game.destination(floor.name, dungeon::Kind::exit, floor.cell(exit),
                                              play.details(exit));
        if (to && std::ranges::find(adventures, to->level) != adventures.end()) {
            ways.emplace_back(exit, to->level);
        }
    }
    return ways;
}

bool counts_adventures(const Play& play) {
    return at_home(play) && settings_of(play)["luck"]["once"].boolean();
}

void close_the_way_to(Play& play, const std::string& level) {
    for (const auto& [exit, adventure] : ways_left(play)) {
        if (adventure == level) {
            play.floor().remove(exit);
        }
    }
    play.floor().sweep();
}

} // namespace

std::optional<int> adventures_left(const Play& play) {
    return counts_adventures(play) ? std::optional(static_cast<int>(ways_left(play).size()))
                                   : std::nullopt;
}

int danger_now(const Play& play) {
    return at_home(play) ? 100 : percent_at(play, play.rules.luck.danger, play.world.trip.depth);
}

int reward_now(const Play& play) {
    return at_home(play) ? 100 : percent_at(play, play.rules.luck.reward, play.world.trip.depth);
}

int bank_loot(Play& play) {
    Party& party = play.world.party;
    party.banked = bounded(std::int64_t{party.banked} + party.gold);
    return std::exchange(party.gold, 0);
}

int begin_visit(Play& play, const std::string& level) {
    World& world = play.world;
    world.trip.began = at_home(play) ? world.now : world.trip.began;
    if (level != play.rules.luck.home) {
        if (counts_adventures(play)) {
            close_the_way_to(play, level);
        }
        world.trip.depth = depth_of(play, level);
        world.here = nullptr;
        return 0;
    }
    world.trip = {world.trip.number + (world.here != nullptr ? 1 : 0), world.now};
    world.here = nullptr;
    std::erase_if(world.floors, [&](const auto& floor) { return floor.first != level; });
    play.senses.forget();
    return bank_loot(play);
}

void ask_whether_to_go_on(Play& play, Entity exit, const std::string& next_level) {
    const game::Luck& luck = play.rules.luck;
    if (next_level == luck.home && !adventures_of(play).empty()) {
        answer_whether_to_go_on(play, exit, {.action = go_on});
        return;
    }
    const int depth = depth_of(play, next_level);
    const int gold = play.world.party.gold;
    const std::string warning = warning_of(play, next_level);
    play.world.choice = {
        warning.empty() ? fmt::format(phrase("You carry {} gold."), gold)
                        : fmt::format(phrase("{} You carry {} gold."), warning, gold),
        {{fmt::format(phrase("Go on: danger {}%, reward {}%"), percent_at(play, luck.danger, depth),
                      percent_at(play, luck.reward, depth)),
          go_on},
         {fmt::format(phrase("Leave, and bank {} gold"), gold), "leave"}},
        play.id_of(exit)};
    play.world.choice->insists = true;
}

void answer_whether_to_go_on(Play& play, Entity exit, const Choice::Option& option) {
    if (option.action == go_on) {
        play.journey = play.game.destination(play.floor().name, dungeon::Kind::exit,
                                             play.floor().cell(exit), play.details(exit));
    } else if (!play.rules.luck.home.empty()) {
        play.journey = {play.rules.luck.home};
    } else {
        end_game(play, Outcome::won);
    }
}

void party_falls(Play& play) {
    if (!play.rules.luck.wake_at_home) {
        end_game(play, Outcome::lost);
        return;
    }
    play.world.party.gold = 0;
    play.world.choice.reset();
    play.journey = {play.rules.luck.home};
}

void wake_the_fallen(Play& play) {
    std::vector<Fighter>& members = play.world.party.members;
    if (std::none_of(members.begin(), members.end(), std::mem_fn(&Fighter::alive))) {
        play.world.party.gold = 0;
        play.journey = {play.rules.luck.home};
    }
    const bool homeward =
        !play.rules.luck.home.empty() && play.journey->level == play.rules.luck.home;
    for (Fighter& member : members) {
        if (homeward && !member.alive()) {
            member.hp = stat_of(play, member, "hp");
        }
    }
}

void send_wanderers(Play& play) {
    const game::Luck& luck = play.rules.luck;
    const Ticks turn = (play.world.now - play.world.trip.began) / ticks_a_turn + 1;
    if (luck.wanderers.empty() || at_home(play) || turn % luck.wander_every != 0) {
        return;
    }
    // It turns up out of sight, on a cell from which it can walk to the player.
    Floor& floor = play.floor();
    play.senses.attend(floor);
    const Point player = floor.cell(floor.player());
    constexpr int nearest = 5;
    constexpr int farthest = 20;
    std::vector<Point> lairs;
    for (Point cell : points(
             Rect{player.x - farthest, player.y - farthest, 2 * farthest + 1, 2 * farthest + 1})) {
        const int steps = play.senses.scent().at(cell).value_or(0);
        if (steps >= nearest && steps <= farthest && floor.standing_on(cell).empty() &&
            !clear_line(floor.to_eyes(), centre_of(player), centre_of(cell))) {
            lairs.push_back(cell);
        }
    }
    play.world.random("wanderers").shuffle(lairs);
    for (const std::string& monster : roll_loot(play, luck.wanderers)) {
        if (!lairs.empty()) {
            rouse(play, spawn(play, floor, monster, centre_of(lairs.back())));
            lairs.pop_back();
        }
    }
}

} // namespace curio::rules
