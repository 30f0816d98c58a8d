#include "playtest/witness.hpp"

#include "rules/senses.hpp"
#include "rules/session.hpp"
#include "rules/world.hpp"

#include <bit>

namespace curio::playtest {
namespace {

using namespace rules;
using dungeon::Kind;

/// Danger and reward creep up with time, and are read again this often.
constexpr Ticks odds_last = 50 * ticks_a_turn;

bool looks_like_wall(const Floor& floor, Point cell) {
    if (!floor.to_eyes().blocks(cell)) {
        return false;
    }
    const auto secret = [&](Entity thing) { return floor.kind(thing) == Kind::secret_wall; };
    return floor.level.cell(cell).wall != dungeon::no_wall ||
           floor.find_on(cell, secret) != no_entity;
}

/// What hangs on a wall shows only from in front.
bool shows(const Floor& floor, Kind kind, const Place& place) {
    return !looks_like_wall(floor, place.cell()) ||
           (dungeon::is_fixture(kind) && floor.explored.sees(place.cell() + step(place.facing())));
}

void read_state(const Floor& floor, Entity thing, Sighting& seen) {
    if (seen.kind == Kind::monster) {
        const Monster& monster = floor.get<Monster>(thing);
        seen.hp = monster.fighter.hp;
        seen.menacing = monster.mood == Mood::hunting;
    } else if (seen.kind == Kind::spikes) {
        seen.menacing = floor.get<Spikes>(thing).stage == Spikes::Stage::armed;
    } else if (seen.kind == Kind::shot) {
        seen.menacing = !floor.get<Shot>(thing).players;
    } else if (dungeon::is_door(seen.kind)) {
        seen.open = floor.get<Door>(thing).open;
    } else if (const Fixture* fixture = floor.find<Fixture>(thing)) {
        seen.open = fixture->on;
    }
}

bool same_stats(const Fighter& member, const MemberState& shown) {
    return member.equipment == shown.equipment &&
           std::equal(member.statuses.begin(), member.statuses.end(), shown.statuses.begin(),
                      shown.statuses.end(), [](const Status& status, const std::string& name) {
                          return status.name == name;
                      });
}

} // namespace

Witness::Witness(const Session& session)
    : session_(session), world_(session.world()), rules_(session.game().rules),
      things_(session.game().things), on_grid_(session.game().movement == game::Movement::grid),
      in_turns_(session.game().clock == game::Clock::turns) {
    for (const auto& thing : things_) {
        definitions_.push_back(&thing.second);
    }
}

void Witness::listen() {
    explored_ = &world_.here->explored;
    for (const Event& event : session_.events()) {
        if (event.what != Happening::stepped &&
            (event.thing_id == player_id || event.source_id == player_id ||
             sees(cell_of(event.position)))) {
            heard_.push_back({event.what, event.thing_id, event.source_id, event.amount});
        }
    }
}

void Witness::look() {
    explored_ = &world_.here->explored;
    now_ = world_.now;
    std::swap(news_, heard_);
    heard_.clear();
    question_ = world_.choice;
    if (question_ && question_->from_script) {
        for (Choice::Option& option : question_->options) {
            option = {option.label};
        }
    }
    look_at_self();
    look_at_things();
}

/// Session::player() works out every stat, so it is asked only when one may have changed.
void Witness::look_at_self() {
    const Party& party = world_.party;
    if (edition() != odds_edition_ || now_ >= odds_time_ + odds_last || question_ ||
        party.experience != self_.experience || party.spells.size() != spells_learnt_ ||
        party.active != self_.active || party.items != self_.items ||
        party.upgrades != self_.upgrades ||
        std::popcount(party.gate_keys) != std::ssize(self_.gate_keys) ||
        !std::equal(party.members.begin(), party.members.end(), self_.members.begin(),
                    self_.members.end(), same_stats)) {
        self_ = session_.player();
        spells_learnt_ = party.spells.size();
        odds_edition_ = edition();
        odds_time_ = now_;
        at_home_ = level() == rules_.luck.home;
    }
    const Place& place = world_.here->get<Place>(world_.here->player());
    self_.pose = {place.cell(), place.facing()};
    self_.position = place.position;
    self_.keys = party.keys;
    self_.gold = party.gold;
    self_.banked = party.banked;
    self_.hp = 0;
    for (std::size_t i = 0; i < party.members.size(); ++i) {
        self_.members[i].hp = party.members[i].hp;
        self_.members[i].mana = party.members[i].mana;
        self_.hp += party.members[i].hp;
    }
}

void Witness::look_at_things() {
    const Floor& floor = *world_.here;
    in_sight_.clear();
    floor.registry.view<Place>().each([&](Entity thing, const Place& place) {
        if (!sees(place.cell()) || thing == floor.player()) {
            return;
        }
        const Identity& identity = floor.get<Identity>(thing);
        if (shows(floor, identity.kind, place)) {
            in_sight_.push_back({identity.id, definitions_[static_cast<std::size_t>(identity.name)],
                                 identity.kind, place.cell(), place.position, place.aim});
            read_state(floor, thing, in_sight_.back());
        }
    });
    // The registry gives the newest first, unless some have gone.
    std::reverse(in_sight_.begin(), in_sight_.end());
    std::sort(in_sight_.begin(), in_sight_.end(),
              [](const Sighting& a, const Sighting& b) { return a.id < b.id; });
}

Id Witness::in_reach() const {
    return session_.prompt().value_or(Prompt{}).thing;
}

const std::string& Witness::level() const {
    return world_.here->name;
}

std::uint64_t Witness::edition() const {
    return world_.here->edition;
}

Size Witness::extent() const {
    return world_.here->level.cells.size();
}

Ground Witness::ground(Point cell) const {
    const Floor& floor = *world_.here;
    if (!floor.explored.has_seen(cell)) {
        return Ground::unknown;
    }
    if (looks_like_wall(floor, cell)) {
        return Ground::wall;
    }
    return floor.level.solid(cell) ? Ground::solid : Ground::open;
}

bool Witness::clear_line(Point from, Point to) const {
    return sees(cell_of(to)) && rules::clear_line(world_.here->to_eyes(), from, to);
}

} // namespace curio::playtest
