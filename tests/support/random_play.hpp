// Seeded random play, with every verb, in a game that uses every feature.
#pragma once

#include "base/random.hpp"
#include "base/suggest.hpp"
#include "game/load.hpp"
#include "rules/saving/recording.hpp"
#include "script/scripts.hpp"

namespace curio::test {

inline const std::string sample_saves = CURIO_SOURCE_DIR "/tests/samples/version-1/saves/";

/// Grid in turns, grid in real time, and free in real time, as overrides.
inline const std::vector<std::vector<std::string>> every_mode{
    {}, {"clock=realtime"}, {"clock=realtime", "movement=free"}};

inline std::shared_ptr<const game::Game> every_feature(const std::vector<std::string>& overrides) {
    return std::make_shared<game::Game>(game::open_game(sample_saves + "game", {overrides}));
}

inline rules::Playthrough begun(const std::shared_ptr<const game::Game>& game, std::uint64_t seed) {
    return rules::start_playing(game, {seed}, {}, script::make_scripts(*game));
}

/// Each draw is a statement, since compilers differ on the order of a call's arguments.
inline rules::Command random_command(const game::Game& game, Random& dice) {
    using rules::Verb;
    // Walking, using and choosing get the party somewhere, so they come up most.
    constexpr std::array common{Verb::north, Verb::east, Verb::east, Verb::south,
                                Verb::west,  Verb::use,  Verb::fire, Verb::choose};
    rules::Command command{dice.percent(55) ? dice.pick(common)
                                            : Verb(dice.below(int(Verb::custom) + 1))};
    std::vector<std::string> names;
    if (command.verb == Verb::cast) {
        names = keys_of(game.rules.spells);
    } else if (command.verb == Verb::custom) {
        names = keys_of(game.rules.commands);
        command.verb = names.empty() ? Verb::wait : Verb::custom;
    } else if (command.verb >= Verb::apply && command.verb <= Verb::drop) {
        names = {"sword", "mail", "potion"};
    } else if (command.verb >= Verb::choose && command.verb <= Verb::rank) {
        command.number = dice.percent(60) ? 1 : dice.between(2, 3);
    } else if (command.verb == Verb::aim || command.verb == Verb::move) {
        command.verb = game.movement == game::Movement::free ? command.verb : Verb::aim;
        command.way.x = dice.between(-3, 3);
        command.way.y = dice.between(-3, 3);
    }
    command.name = names.empty() ? "" : dice.pick(names);
    return command;
}

/// For Session::apply(). In real time, an uneven number of ticks follows each of the `count`.
inline std::vector<rules::Command> random_commands(const game::Game& game, std::uint64_t seed,
                                                   int count) {
    Random dice(seed, "commands");
    std::vector<rules::Command> commands;
    for (int i = 0; i < count; ++i) {
        commands.push_back(random_command(game, dice));
        const int ticks = game.clock == game::Clock::realtime ? dice.below(24) : 0;
        commands.insert(commands.end(), std::size_t(ticks), {rules::Verb::tick});
    }
    return commands;
}

inline void play_at_random(rules::Session& session, std::uint64_t seed, int count) {
    for (const rules::Command& command : random_commands(session.game(), seed, count)) {
        session.apply(command);
    }
}

} // namespace curio::test
