#include "rules/turn.hpp"

#include "base/phrase.hpp"
#include "rules/fighters.hpp"
#include "rules/goal.hpp"
#include "rules/hurt.hpp"
#include "rules/interactables.hpp"
#include "rules/inventory.hpp"
#include "rules/luck.hpp"
#include "rules/monsters.hpp"
#include "rules/movement.hpp"
#include "rules/shots.hpp"
#include "rules/spikes.hpp"
#include "rules/statuses.hpp"
#include "rules/travel.hpp"

namespace curio::rules {
namespace {

/// Teleporters that scripts chain together stop after this many.
constexpr int most_journeys = 16;

bool playing(const Play& play) {
    return play.world.outcome == Outcome::playing;
}

/// A safe point: scripts run, the dead are cleared away, and the player may change levels.
void settle(Play& play) {
    for (int journeys = 0;; ++journeys) {
        play.run_scripts();
        play.floor().sweep();
        if (!play.journey || !playing(play) || journeys == most_journeys) {
            break;
        }
        wake_the_fallen(play);
        arrive(play, *std::exchange(play.journey, std::nullopt));
    }
    play.journey.reset();
}

/// Tells whether the player is still on a level, mostly without comparing names.
class Stay {
public:
    explicit Stay(const Floor& floor) : edition_(floor.edition), name_(floor.name) {}
    bool lasts(const Floor& floor) const {
        return floor.edition == edition_ || floor.name == name_;
    }

private:
    std::uint64_t edition_;
    std::string name_;
};

void ring_timers(Play& play) {
    std::vector<Timer>& timers = play.world.timers;
    for (Timer& timer : timers) {
        if (play.due(timer.due)) {
            play.call_later({.function = timer.function, .argument = std::move(timer.argument)});
        }
    }
    std::erase_if(timers, [&](const Timer& timer) { return play.due(timer.due); });
}

void end_turn(Play& play) {
    wear_monster_statuses(play);
    send_wanderers(play);
    if (play.has_turn_hooks()) {
        for (Entity entity : play.floor().all()) {
            play.hook(game::Hook::turn, entity);
        }
    } else {
        play.hook(game::Hook::turn, play.player());
    }
}

/// One turn, or in real time one tick.
void pass_time(Play& play) {
    const bool turn_ends = (play.world.now + play.step_ticks()) % ticks_a_turn == 0;
    const Stay stay(play.floor());
    using System = void (*)(Play&);
    const System systems[] = {play.on_grid() ? nullptr : stride,
                              turn_ends ? wear_party_statuses : nullptr,
                              fly_shots,
                              move_monsters,
                              work_spikes,
                              turn_ends ? end_turn : nullptr,
                              ring_timers};
    for (System system : systems) {
        if (system != nullptr && playing(play) && stay.lasts(play.floor())) {
            system(play);
            settle(play);
        }
    }
    play.world.now += play.step_ticks();
}

void fire(Play& play) {
    const Point aim = play.floor().get<Place>(play.player()).aim;
    bool armed = false;
    for (Fighter& member : play.world.party.members) {
        const std::string shot = shot_of(play, member);
        armed = armed || !shot.empty();
        if (!shot.empty() && rested(play, member)) {
            fire_volley(play, play.player(), member, shot, aim);
        }
    }
    if (!armed) {
        play.refuse(phrase("You have nothing to fire."));
    }
}

bool pick_member(Play& play, const Command& command) {
    Party& party = play.world.party;
    if (command.number < 1 || command.number > std::ssize(party.members)) {
        return play.refuse(phrase("There is no such member."));
    }
    if (command.verb == Verb::member) {
        party.active = command.number - 1;
    } else {
        bool& back_rank = party.members[static_cast<std::size_t>(command.number - 1)].back_rank;
        back_rank = !back_rank;
    }
    return true;
}

/// Returns false if it could not be done, which costs no turn.
bool act(Play& play, const Command& command) {
    Floor& floor = play.floor();
    Point& aim = floor.get<Place>(floor.player()).aim;
    const int verb = static_cast<int>(command.verb);
    switch (command.verb) {
    case Verb::north:
    case Verb::east:
    case Verb::south:
    case Verb::west:
        aim = aim_of(static_cast<Facing>(verb));
        walk(play, facing_of(aim));
        break;
    case Verb::forward:
    case Verb::right:
    case Verb::back:
    case Verb::left:
        walk(play, turned(facing_of(aim), verb - static_cast<int>(Verb::forward)));
        break;
    case Verb::turn_left:
    case Verb::turn_right:
        aim = aim_of(turned(facing_of(aim), command.verb == Verb::turn_left ? -1 : 1));
        play.raise(Happening::turned, floor.player());
        break;
    case Verb::aim:
        if (command.way != Point{}) {
            aim =
                play.on_grid() ? aim_of(facing_of(command.way)) : scaled_to(command.way, cell_size);
        }
        break;
    case Verb::move:
        floor.get<Player>(floor.player()) = {scaled_to(command.way, cell_size),
                                             command.way == Point{} ? 0 : until_told_otherwise};
        break;
    case Verb::use:
        use_closest(play);
        break;
    case Verb::fire:
        fire(play);
        break;
    case Verb::cast:
        return cast(play, command.name);
    case Verb::apply:
        return apply_item(play, command.name);
    case Verb::unequip:
        return unequip(play, command.name);
    case Verb::drop:
        return drop(play, command.name);
    case Verb::choose:
        return choose(play, command.number);
    case Verb::member:
    case Verb::rank:
        return pick_member(play, command);
    case Verb::custom:
        play.call_later({play.rules.commands.at(command.name).script, player_id});
        break;
    case Verb::wait:
    case Verb::tick:
        break;
    }
    return true;
}

} // namespace

void begin_game(Play& play, const dungeon::Spot& start, std::optional<Facing> facing) {
    Party& party = play.world.party;
    for (std::size_t hero = 0; hero < play.rules.heroes.size(); ++hero) {
        Fighter member =
            make_fighter(play, static_cast<Name>(play.game.things.size() + hero), true);
        for (const std::string& item : play.rules.heroes[hero].items) {
            const std::string& slot = play.game.things.at(item).slot;
            if (slot.empty() || !member.equipment.try_emplace(slot, item).second) {
                ++party.items[item];
            }
        }
        member.hp = stat_of(play, member, "hp");
        member.mana = std::max(0, stat_of(play, member, "mana"));
        party.members.push_back(std::move(member));
    }
    arrive(play, start);
    if (facing) {
        play.floor().get<Place>(play.player()).aim = aim_of(*facing);
    }
    play.hook(game::Hook::start, play.player());
    settle(play);
}

bool obey(Play& play, const Command& command) {
    World& world = play.world;
    const bool steers =
        command.verb == Verb::aim || command.verb == Verb::move || command.verb == Verb::member;
    if (!playing(play) || (world.choice && command.verb == Verb::tick)) {
        return false;
    }
    if (world.choice && command.verb != Verb::choose && !steers) {
        if (world.choice->insists) {
            return play.refuse(phrase("Choose first."));
        }
        world.choice.reset();
    }
    const Stay stay(play.floor());
    const bool spends_turn = act(play, command) && takes_turn(command, play.game);
    settle(play);
    if (command.verb == Verb::tick ? !play.in_turns() : spends_turn && play.in_turns()) {
        // Nothing on a new level acts before the player has seen it, or while the player is asked.
        if (stay.lasts(play.floor()) && !world.choice) {
            pass_time(play);
        } else {
            world.now += play.step_ticks();
        }
    }
    check_goal(play);
    return spends_turn;
}

} // namespace curio::rules
