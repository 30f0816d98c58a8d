#include "rules/monsters.hpp"

#include "rules/fighters.hpp"
#include "rules/hurt.hpp"
#include "rules/movement.hpp"
#include "rules/shots.hpp"
#include "rules/statuses.hpp"

namespace curio::rules {
namespace {

/// In free movement, from middle to middle.
constexpr int melee_reach = 2 * body_radius + 40;
/// A sleeper wakes for a player this many cells away.
constexpr int light_sleep = 1;

/// One monster's turn.
class Hunter {
public:
    Hunter(Play& play, Entity entity, Monster& monster)
        : play_(play), floor_(play.floor()), entity_(entity), monster_(monster),
          definition_(play.definition(monster.fighter.name)) {}

    void take_turn() {
        look();
        if (monster_.mood != Mood::hunting || stunned(play_, monster_.fighter)) {
            return;
        }
        const int speed = speed_of(play_, monster_.fighter);
        if (!play_.on_grid()) {
            monster_.standing = attack() || speed == 0 ||
                                !go(share_of_turn(percent_of(cell_size, speed), play_.world.now));
            return;
        }
        // A quick monster gets several actions in a turn, and a slow one skips turns.
        while (play_.due(monster_.move_at) && !floor_.gone(entity_) &&
               play_.world.outcome == Outcome::playing) {
            const bool attacked = attack();
            monster_.standing = attacked || speed == 0 || !go(cell_size);
            if (monster_.standing && !attacked) {
                return;
            }
            monster_.move_at = std::max(monster_.move_at, play_.world.now) +
                               std::max(1, ticks_a_turn * 100 / (speed > 0 ? speed : 100));
            look();
        }
    }

private:
    void look() {
        const Point position = floor_.position(entity_);
        cell_ = cell_of(position);
        to_player_ = floor_.position(floor_.player()) - position;
        cells_away_ = floor_.cell(floor_.player()) - cell_;
        const int range = std::min(definition_.temper.sight,
                                   monster_.mood == Mood::asleep ? light_sleep : INT32_MAX);
        sees_ = square_of(cells_away_) <= range * range + range && play_.senses.sees_player(cell_);
        if (sees_) {
            rouse(play_, entity_);
        } else if (monster_.mood == Mood::hunting && play_.world.now > monster_.forget_at) {
            monster_.mood = Mood::idle;
        }
    }

    bool beside_player() const {
        if (play_.on_grid()) {
            return square_of(cells_away_) <= 1;
        }
        return within(to_player_, melee_reach) &&
               clear_line(floor_.to_eyes(), floor_.position(entity_),
                          floor_.position(floor_.player()));
    }

    /// On a grid it shoots only along a row or column, as the player does.
    bool has_shot_from(Point position) const {
        const Point player = floor_.position(floor_.player());
        const Point way = player - position;
        return (!play_.on_grid() || way.x == 0 || way.y == 0) &&
               within(way, play_.game.things.at(definition_.shot).stat("range") * cell_size) &&
               clear_line(floor_.to_eyes(), position, player);
    }

    bool can_shoot() const {
        return sees_ && !definition_.shot.empty() && has_shot_from(floor_.position(entity_));
    }

    bool afraid() const {
        return definition_.temper.flee_below > 0 &&
               std::int64_t{monster_.fighter.hp} * 100 <
                   std::int64_t{stat_of(play_, monster_.fighter, "hp")} *
                       definition_.temper.flee_below;
    }

    bool wants_away() const {
        return afraid() || (sees_ && square_of(cells_away_) < definition_.temper.keep_away *
                                                                  definition_.temper.keep_away);
    }

    /// A frightened monster fights only when it is cornered; one that keeps its distance backs off
    /// first, and shoots from there.
    bool attack() {
        const bool close = beside_player() && definition_.attack;
        if ((!close && (!sees_ || definition_.shot.empty())) || !rested(play_, monster_.fighter) ||
            (!close && !can_shoot()) ||
            (wants_away() && speed_of(play_, monster_.fighter) > 0 && way_out())) {
            return false;
        }
        face(to_player_);
        if (close) {
            melee(play_, entity_, floor_.player());
        } else {
            fire_volley(play_, entity_, monster_.fighter, definition_.shot, to_player_);
        }
        return true;
    }

    bool free(Point cell) const {
        return !floor_.to_monsters().blocks(cell) && floor_.body_on(cell, entity_) == no_entity;
    }

    std::optional<Facing> way_out() const {
        const dungeon::DistanceMap& scent = play_.senses.scent();
        std::optional<Facing> best;
        std::int64_t farthest = 0;
        for (Facing way : facings) {
            const Point next = cell_ + step(way);
            const std::int64_t apart = square_of(cells_away_ - step(way));
            if (free(next) && scent.at(next) > scent.at(cell_) && apart > farthest) {
                best = way;
                farthest = apart;
            }
        }
        return best;
    }

    /// A neighbour that is nearer: an empty one, then one with a clear shot, then the most direct.
    /// It goes round standing monsters, unless it would forget the player on the way.
    std::optional<Facing> way_in() const {
        const dungeon::DistanceMap* map = &play_.senses.scent();
        int steps = map->at(cell_).value_or(INT32_MAX);
        const dungeon::DistanceMap& round = play_.senses.way_round();
        if (const auto first =
                steps <= Senses::longest_way_round ? round.step_from(cell_) : std::nullopt) {
            const int steps_round = round.at(cell_ + step(*first)).value_or(0) + 1;
            if (steps_round - steps <= definition_.temper.memory) {
                map = &round;
                steps = steps_round;
            }
        }
        std::optional<Facing> best;
        std::tuple<bool, bool, std::int64_t> best_rank;
        for (Facing way : facings) {
            const Point next = cell_ + step(way);
            if (map->at(next).value_or(INT32_MAX) >= steps) {
                continue;
            }
            const bool lines_up =
                !definition_.shot.empty() && sees_ && has_shot_from(centre_of(next));
            const std::tuple rank{!free(next), !lines_up, square_of(cells_away_ - step(way))};
            if (!best || rank < best_rank) {
                best = way;
                best_rank = rank;
            }
        }
        return best;
    }

    /// Returns whether it moved.
    bool go(int distance) {
        const bool retreats = wants_away();
        if (!retreats && (beside_player() || (definition_.temper.keep_away > 0 && can_shoot()))) {
            face(to_player_);
            return false;
        }
        const std::optional<Facing> way = retreats ? way_out() : way_in();
        if (play_.on_grid()) {
            if (way) {
                face(aim_of(*way));
            }
            return way && !step_body(play_, entity_, *way).any();
        }
        if (!retreats && std::abs(cells_away_.x) + std::abs(cells_away_.y) <= 1) {
            face(to_player_);
        } else if (way) {
            face(centre_of(cell_ + step(*way)) - floor_.position(entity_));
        } else {
            return false;
        }
        const Point aim = floor_.get<Place>(entity_).aim;
        const Point way_on{aim.x * distance / cell_size, aim.y * distance / cell_size};
        return slide_body(play_, entity_, way_on).body == no_entity;
    }

    void face(Point way) {
        if (way != Point{}) {
            floor_.get<Place>(entity_).aim = scaled_to(way, cell_size);
        }
    }

    Play& play_;
    Floor& floor_;
    Entity entity_;
    Monster& monster_;
    const game::ThingDefinition& definition_;
    Point cell_;
    Point to_player_;
    Point cells_away_;
    bool sees_ = false;
};

} // namespace

void move_monsters(Play& play) {
    play.senses.attend(play.floor());
    play.floor().each<Monster>([&](Entity entity, Monster& monster) {
        if (play.world.outcome == Outcome::playing && !play.journey) {
            Hunter(play, entity, monster).take_turn();
        }
    });
}

void rouse(Play& play, Entity monster) {
    Monster* roused = play.floor().find<Monster>(monster);
    if (roused == nullptr) {
        return;
    }
    if (std::exchange(roused->mood, Mood::hunting) != Mood::hunting) {
        play.raise(Happening::noticed, monster);
    }
    roused->forget_at =
        play.world.now + Ticks{play.definition(roused->fighter.name).temper.memory} * ticks_a_turn;
}

} // namespace curio::rules
