// `./dev bench rules`: one tick of a crowded real-time game, beside a 60 Hz frame and beside ten
// times the crowd.
#include "comparison.hpp"
#include "game/load.hpp"
#include "rules/monsters.hpp"
#include "rules/session.hpp"
#include "rules/shots.hpp"
#include "rules/spawn.hpp"
#include "rules/turn.hpp"

#include <fmt/core.h>

#include <cmath>

namespace curio::bench {
namespace {

using namespace rules;

constexpr int cells_a_monster = 16;
/// The crowd is put back after this long, before it has bunched up round the player.
constexpr int ticks_a_round = 120;

/// A hall with pillars. Nobody dies, and every monster can find the player from anywhere.
game::Game hall(int side, const std::string& movement) {
    const auto files = std::make_shared<MemoryFiles>();
    for (Point p : points(Size{side, side})) {
        const bool start = p == Point{side / 2, side / 2};
        files->contents["hall.txt"] += start ? '@' : p.x % 7 == 1 && p.y % 7 == 1 ? '#' : '.';
        files->contents["hall.txt"] += p.x + 1 == side ? "\n" : "";
    }
    files->contents["game.toml"] = fmt::format(R"(
        movement = "{}"
        clock = "realtime"
        levels.hall.map = "hall.txt"
        rules.chase_range = 4096
        player.hp = 1000000
        things.monster = {{ hp = 1000000, memory = 1000000, attack.damage = 0 }}
        things.shot = {{ speed = 400, range = 16 }})",
                                               movement);
    return game::load_game(files);
}

class Crowd {
public:
    Crowd(int monsters, const std::string& movement)
        : side_(static_cast<int>(std::sqrt(monsters * cells_a_monster))), monsters_(monsters),
          game_(hall(side_, movement)), world_{}, play_(world_, game_, nullptr) {
        world_.names = names_in(game_);
        begin_game(play_, {"hall"}, {});
        while (std::ssize(homes_) < monsters) {
            if (const Point at = open_place(); play_.floor().body_on(cell_of(at)) == no_entity) {
                homes_.emplace_back(spawn(play_, play_.floor(), "monster", at), at);
                rouse(play_, homes_.back().first);
            }
        }
    }

    /// Includes firing a new shot for each that landed, and the player's walking.
    void tick() {
        Floor& floor = play_.floor();
        if (world_.now % ticks_a_round == 0) {
            for (const auto& [monster, home] : homes_) {
                floor.move(monster, home);
            }
        }
        if (world_.now % ticks_a_turn == 0) {
            obey(play_, {static_cast<Verb>(world_.now / ticks_a_turn / 2 % 4)});
        }
        for (auto flying = std::ssize(floor.registry.storage<Shot>()); flying < 2 * monsters_;
             ++flying) {
            const int x = random_.between(-99, 99);
            const Entity shot =
                fire_shot(play_, floor.player(), "shot", {x, random_.between(-99, 99)});
            floor.move(shot, open_place());
        }
        play_.events.clear();
        obey(play_, {Verb::tick});
    }

private:
    Point open_place() {
        while (true) {
            const int x = random_.below(side_);
            if (const Point cell{x, random_.below(side_)}; !play_.floor().level.solid(cell)) {
                return centre_of(cell);
            }
        }
    }

    int side_;
    int monsters_;
    game::Game game_;
    World world_;
    Play play_;
    Random random_{1};
    std::vector<std::pair<Entity, Point>> homes_;
};

} // namespace
} // namespace curio::bench

int main(int argc, char** argv) {
    using namespace curio::bench;
    const std::string movements[] = {"free", "grid"};
    for (const std::string& movement : movements) {
        for (int monsters : {1000, 10000}) {
            // A whole turn at a time, since on a grid all the monsters step on the same tick.
            add(fmt::format("{}/{}", movement, monsters),
                [crowd = std::make_shared<Crowd>(monsters, movement)] {
                    for (int tick = 0; tick < ticks_a_turn; ++tick) {
                        crowd->tick();
                    }
                });
        }
    }
    Timings timings = run(argc, argv);
    for (const std::string& movement : movements) {
        const double tick = timings[movement + "/1000"] / ticks_a_turn;
        const double tenfold = timings[movement + "/10000"] / ticks_a_turn;
        fmt::print("{} movement in real time, the mean tick\n", movement);
        print_time("1,000 awake monsters and 2,000 shots", tick);
        print_time("10,000 and 20,000, at the same density", tenfold);
        print_at_most("the first, beside an eighth of a 60 Hz frame", tick * 60 * 8, 1);
        print_at_most("the second, beside the first", tenfold / tick, 12);
    }
}
