#include "playtest/bots/attacks.hpp"
#include "playtest/bots/fighting.hpp"
#include "playtest/bots/kit.hpp"

namespace curio::playtest {
namespace {

using dungeon::Kind;
using rules::cell_size;
using rules::ticks_a_turn;

/// After this long without hurting its foe, it stops circling and closes in.
constexpr rules::Ticks patience = 10 * ticks_a_turn;
constexpr int liked_distance = 7 * cell_size / 2;
/// Its aim strays by up to this many hundredths of the distance, which is ten degrees.
constexpr int unsteadiness = 18;
/// A game that is tuned against flawless play would be too hard for people. So it takes this long
/// to turn on a new foe, and in this share of its turns it overlooks the shots in the air.
constexpr rules::Ticks time_to_aim = 25;
constexpr int lapse_percent = 35;
constexpr std::array<Point, 9> ways{{{0, 0},
                                     {0, -256},
                                     {181, -181},
                                     {256, 0},
                                     {181, 181},
                                     {0, 256},
                                     {-181, 181},
                                     {-256, 0},
                                     {-181, -181}}};

/// Within 4% of the true length.
int length_of(Point way) {
    const int longer = std::max(std::abs(way.x), std::abs(way.y));
    const int shorter = std::min(std::abs(way.x), std::abs(way.y));
    return (longer * 123 + shorter * 51) / 128;
}

/// How far a thing of this speed goes along `way`, which is a cell long.
Point travel(Point way, int speed, int ticks) {
    const int part = std::min(speed, 2000) * ticks;
    return {way.x * part / (100 * ticks_a_turn), way.y * part / (100 * ticks_a_turn)};
}

int own_speed(const Mind& mind) {
    return stat_of(mind.self.active_member(), "speed");
}

/// How bad the shots in sight are for one who runs this way.
int peril_from_shots(const Mind& mind, Point way, int speed) {
    int peril = 0;
    for (const Sighting& shot : mind.witness.in_sight()) {
        if (shot.kind != Kind::shot || !shot.menacing) {
            continue;
        }
        const int shot_speed = shot.is->stat("speed");
        for (int ticks = 3; ticks <= 2 * ticks_a_turn; ticks += 3) {
            const Point own =
                mind.self.position + travel(way, speed, std::min(ticks, ticks_a_turn));
            if (rules::within(shot.position + travel(shot.aim, shot_speed, ticks) - own, 140)) {
                peril += 2000 - 30 * ticks;
                break;
            }
        }
    }
    return peril;
}

int peril_at(const Mind& mind, Point position) {
    int peril = 0;
    const Point cell = rules::cell_of(position);
    for (const Sighting& seen : mind.witness.in_sight()) {
        const int distance = length_of(seen.position - position);
        if (seen.kind == Kind::monster && seen.is->attack) {
            const int reach = 2 * cell_size + travel({cell_size, 0}, seen.is->stat("speed"), 15).x;
            peril += 3 * std::max(0, reach - distance);
        } else if (seen.kind == Kind::barrel && distance < (seen.is->blast + 1) * cell_size) {
            peril += 150;
        }
    }
    // Corners are where one gets caught.
    for (Point near : points(Rect{cell.x - 1, cell.y - 1, 3, 3})) {
        peril += mind.chart->open(near) ? 0 : 25;
    }
    return peril;
}

/// The least bad of standing still and eight ways to run for a turn.
Point best_footwork(Mind& mind, const Sighting* foe) {
    const int speed = own_speed(mind);
    const bool heedful = !mind.dice.percent(lapse_percent);
    Point best;
    int least = INT32_MAX;
    for (Point way : ways) {
        const Point end = mind.self.position + travel(way, speed, ticks_a_turn);
        const auto safe_after = [&](int ticks) {
            const Point cell = rules::cell_of(mind.self.position + travel(way, speed, ticks));
            return cell == mind.here() || mind.safe(cell);
        };
        if (!safe_after(5) || !safe_after(10) || !safe_after(ticks_a_turn)) {
            continue;
        }
        int peril = (heedful ? peril_from_shots(mind, way, speed) : 0) + peril_at(mind, end) +
                    mind.dice.below(60);
        peril += mind.safe(rules::cell_of(end)) ? 0 : 2500;
        if (foe != nullptr) {
            peril += std::abs(length_of(foe->position - end) - liked_distance) / 4;
            peril += mind.witness.clear_line(end, foe->position) ? 0 : 250;
        }
        if (peril < least) {
            best = way;
            least = peril;
        }
    }
    return best;
}

} // namespace

bool Fighting::freely(Mind& mind) {
    Strike strike = best_strike(mind);
    const rules::Ticks now = mind.witness.now();
    Known* foe = strike.foe != nullptr ? mind.chart->find(strike.foe->id) : nullptr;
    if (foe != nullptr && strike.is_blow() && now >= backs_off_until_ &&
        mind.seen_on(mind.here(), Kind::spikes) == nullptr) {
        foe->wasted += mind.elapsed;
        // A charge that never lands is caught on something, such as a barrel's side.
        if (foe->wasted >= patience) {
            foe->wasted = 0;
            backs_off_until_ = now + 3 * ticks_a_turn;
        }
        mind.run(strike.way);
        return true;
    }
    bool engaged = strike.foe != nullptr;
    if (engaged && std::exchange(foe_, strike.foe->id) != strike.foe->id &&
        now >= aimed_at_ + ticks_a_turn) {
        aimed_at_ = now + time_to_aim;
    }
    if (engaged && !strike.is_blow() && now >= aimed_at_) {
        const int stray = mind.dice.between(-unsteadiness, unsteadiness);
        mind.aim(strike.way + Point{-strike.way.y * stray / 100, strike.way.x * stray / 100});
        mind.orders->add(std::move(strike.command));
        if (foe != nullptr) {
            foe->wasted += mind.elapsed;
            engaged = foe->wasted < patience;
        }
    }
    if (now >= footwork_until_) {
        if (!engaged && (now < dodged_at_ + 3 * ticks_a_turn ||
                         peril_from_shots(mind, {}, own_speed(mind)) == 0)) {
            return false;
        }
        dodged_at_ = engaged ? dodged_at_ : now;
        footwork_ = best_footwork(mind, strike.foe);
        footwork_until_ = now + ticks_a_turn;
    }
    mind.run(footwork_);
    return true;
}

} // namespace curio::playtest
