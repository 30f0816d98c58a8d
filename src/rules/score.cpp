#include "rules/score.hpp"

#include "game/settings.hpp"
#include "rules/world.hpp"

namespace curio::rules {

Score score_of(const Session& session) {
    const World& world = session.world();
    Score score{.gold = bounded(world.party.banked +
                                (world.outcome == Outcome::lost ? 0 : world.party.gold)),
                .depth = world.trip.depth,
                .turns = bounded(world.now / ticks_a_turn)};
    for (const auto& defeated : world.party.defeated) {
        score.monsters = bounded(std::int64_t{score.monsters} + defeated.second);
    }
    const game::Section worth =
        game::Section(game::game_keys(), session.game().settings.get())["score"];
    const auto points_for = [&](const char* key, std::int64_t count) {
        return count * worth[key].integer();
    };
    score.points = bounded(points_for("gold", score.gold) + points_for("monster", score.monsters) +
                           points_for("depth", score.depth) +
                           points_for("win", world.outcome == Outcome::won ? 1 : 0));
    return score;
}

} // namespace curio::rules
