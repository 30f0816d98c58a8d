// One game being played: a Game, its World, and the way to change it.
#pragma once

#include "game/game.hpp"
#include "rules/command.hpp"
#include "rules/event.hpp"
#include "rules/observe.hpp"
#include "rules/scripts.hpp"

namespace curio::rules {

struct Start {
    std::uint64_t seed = 1;
    /// Unless set, as the game says.
    std::optional<std::string> level;
    std::optional<Point> cell;
    std::optional<Facing> facing;
};

class Session {
public:
    /// Without `scripts`, the game's Lua does not run. Throws an Error if the start is no place to
    /// stand.
    explicit Session(const std::shared_ptr<const game::Game>& game, const Start& start = {},
                     std::unique_ptr<Scripts> scripts = nullptr);
    /// Carries on from a World whose names are those of names_in(*game).
    Session(std::shared_ptr<const game::Game> game, std::unique_ptr<World> world,
            std::unique_ptr<Scripts> scripts = nullptr);
    Session(Session&&) noexcept;
    Session& operator=(Session&&) noexcept;
    ~Session();

    /// Exactly this command. In real time, only Verb::tick makes time pass. Does nothing once the
    /// game has ended.
    void apply(const Command& command);
    /// As `--do` plays them: in real time, a turn's ticks follow each command that takes one.
    void play(const std::vector<Repeated>& commands);

    const game::Game& game() const { return *game_; }
    const World& world() const { return *world_; }
    PlayerState player() const;
    /// The pop-up text of the closest thing in reach, or nothing.
    std::optional<Prompt> prompt() const;

    /// The most health that the monster with this id can have, or 0 if there is no such monster.
    int most_hp(Id monster) const;

    /// Of the last call to apply() or play(), up to a limit.
    const std::vector<Event>& events() const;
    /// Every command applied so far. Given to apply(), they make the same World again.
    const std::vector<Repeated>& history() const { return history_; }

private:
    bool obey_and_record(const Command& command);
    void look_around();

    std::shared_ptr<const game::Game> game_;
    std::unique_ptr<World> world_;
    std::unique_ptr<Scripts> scripts_;
    std::unique_ptr<Play> play_;
    std::vector<Repeated> history_;
};

/// What World::names holds for a game.
std::vector<std::string> names_in(const game::Game& game);

} // namespace curio::rules
