// What every rule works with: the World, the Game that defines it, and the means to tell of what
// happens. Nothing here outlasts a command, so none of it is saved.
#pragma once

#include "game/game.hpp"
#include "rules/event.hpp"
#include "rules/scripts.hpp"
#include "rules/senses.hpp"
#include "rules/world.hpp"

#include <deque>

namespace curio::rules {

class Play {
public:
    /// All three must outlive this. `scripts` may be null.
    Play(World& world, const game::Game& game, Scripts* scripts);

    World& world;
    const game::Game& game;
    const game::Rules& rules;
    Senses senses;
    std::vector<Event> events;

    /// Where the player is to go, once it is safe to change levels.
    std::optional<dungeon::Spot> journey;

    Floor& floor() const { return *world.here; }
    Entity player() const { return world.here->player(); }
    bool on_grid() const { return game.movement == game::Movement::grid; }
    bool in_turns() const { return game.clock == game::Clock::turns; }
    /// How much time one step of the systems covers.
    int step_ticks() const { return in_turns() ? ticks_a_turn : 1; }
    /// Whether a moment falls in this step, or before it.
    bool due(Ticks moment) const { return moment < world.now + step_ticks(); }

    const game::ThingDefinition& definition(Name name) const {
        return *definitions_[static_cast<std::size_t>(name)];
    }
    const game::ThingDefinition& definition(Entity entity) const {
        return definition(floor().get<Identity>(entity).name);
    }
    /// Requires one of the game's things.
    Name name_for(const std::string& thing) const;
    /// As an Event names it. Empty for no_entity.
    std::string name_of(Entity entity) const;
    Id id_of(Entity entity) const {
        return entity == no_entity ? nobody : floor().get<Identity>(entity).id;
    }
    /// The Details that its level gave it.
    const dungeon::Details& details(Entity entity) const;

    void raise(Happening what, Entity thing, Entity source = no_entity, int amount = 0,
               std::string text = "");
    /// For what happens to an item that the player has.
    void raise_for_item(Happening what, const std::string& item, int amount = 0);
    /// Tells the player why not. Returns false, for the caller to pass on.
    bool refuse(std::string why);

    /// Scripts run later, at run_scripts(), so that no rule has the World changed under its feet.
    /// A hook calls the thing's own function, then the game's.
    void hook(game::Hook hook, Entity self, Entity other = no_entity, int amount = 0);
    /// Whether any thing has a `turn` hook of its own.
    bool has_turn_hooks() const { return has_turn_hooks_; }
    void call_later(Call call);
    void run_scripts();

private:
    std::vector<const game::ThingDefinition*> definitions_;
    Scripts* scripts_;
    bool has_turn_hooks_ = false;
    std::deque<Call> calls_;
};

} // namespace curio::rules
