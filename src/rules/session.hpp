// One game being played: a Game, its World, and the way to change it.
#pragma once

#include "game/game.hpp"
#include "rules/command.hpp"
#include "rules/event.hpp"

namespace curio::rules {

class World;

struct Start {
    std::uint64_t seed = 1;
    /// Unless set, as the game says.
    std::optional<std::string> level;
    std::optional<Point> cell;
    std::optional<Facing> facing;
};

class Session {
public:
    /// Throws an Error if the start is no place to stand.
    explicit Session(std::shared_ptr<const game::Game> game, const Start& start = {});
    Session(Session&&) noexcept;
    Session& operator=(Session&&) noexcept;
    ~Session();

    /// Does nothing once the game has ended.
    void apply(const Command& command);
    void apply(const std::vector<Repeated>& commands);

    const game::Game& game() const { return *game_; }
    const World& world() const { return *world_; }
    /// Of the last command.
    const std::vector<Event>& events() const;

private:
    std::shared_ptr<const game::Game> game_;
    std::unique_ptr<World> world_;
};

} // namespace curio::rules
