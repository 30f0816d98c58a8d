#include "rules/play.hpp"

namespace curio::rules {
namespace {

/// Scripts that set one another off without end are cut short here.
constexpr int most_calls_at_once = 10000;
constexpr std::size_t most_calls_waiting = std::size_t{1} << 20;
constexpr std::size_t most_events = 100000;

int farthest_sight(const game::Game& game) {
    int farthest = 0;
    for (const auto& thing : game.things) {
        farthest = std::max(farthest, thing.second.type.kind == dungeon::Kind::monster
                                          ? thing.second.temper.sight
                                          : 0);
    }
    return farthest;
}

} // namespace

Play::Play(World& its_world, const game::Game& its_game, Scripts* scripts)
    : world(its_world), game(its_game), rules(its_game.rules),
      senses(farthest_sight(its_game), its_game.rules.chase_range), scripts_(scripts) {
    for (const auto& thing : game.things) {
        definitions_.push_back(&thing.second);
        has_turn_hooks_ = has_turn_hooks_ || thing.second.hooks.contains(game::Hook::turn);
    }
    for (const game::ThingDefinition& hero : rules.heroes) {
        definitions_.push_back(&hero);
    }
}

Name Play::name_for(const std::string& thing) const {
    const auto first = world.names.begin();
    return static_cast<Name>(std::lower_bound(first, first + std::ssize(game.things), thing) -
                             first);
}

std::string Play::name_of(Entity entity) const {
    if (entity == no_entity || entity == player()) {
        return entity == no_entity ? "" : player_name;
    }
    return world.name_of(floor().get<Identity>(entity).name);
}

const dungeon::Details& Play::details(Entity entity) const {
    static const dungeon::Details none;
    const auto* own = floor().find<dungeon::Details>(entity);
    return own != nullptr ? *own : none;
}

void Play::raise(Happening what, Entity thing, Entity source, int amount, std::string text) {
    if (events.size() < most_events || what == Happening::won || what == Happening::lost) {
        events.push_back({what, floor().position(thing == no_entity ? player() : thing),
                          name_of(thing), name_of(source), amount, std::move(text), id_of(thing),
                          id_of(source)});
    }
}

void Play::raise_for_item(Happening what, const std::string& item, int amount) {
    if (events.size() < most_events) {
        events.push_back(
            {what, floor().position(player()), item, player_name, amount, "", nobody, player_id});
    }
}

bool Play::refuse(std::string why) {
    raise(Happening::refused, player(), no_entity, 0, std::move(why));
    return false;
}

void Play::hook(game::Hook hook, Entity self, Entity other, int amount) {
    if (scripts_ == nullptr) {
        return;
    }
    // The game's `turn` and `enter` hooks are the player's; its others hear of every thing.
    const bool game_hears =
        self == player() ||
        (hook != game::Hook::turn && hook != game::Hook::enter && hook != game::Hook::start);
    for (const game::Hooks* hooks : {self == player() ? nullptr : &definition(self).hooks,
                                     game_hears ? &rules.hooks : nullptr}) {
        if (hooks != nullptr && hooks->contains(hook)) {
            call_later({hooks->at(hook), id_of(self), id_of(other), amount});
        }
    }
}

void Play::call_later(Call call) {
    if (scripts_ != nullptr && !call.function.empty() && calls_.size() < most_calls_waiting) {
        calls_.push_back(std::move(call));
    }
}

void Play::run_scripts() {
    const std::size_t allowed = calls_.size() + most_calls_at_once;
    for (std::size_t done = 0; !calls_.empty(); ++done) {
        const Call call = std::move(calls_.front());
        calls_.pop_front();
        if (done == allowed) {
            raise(Happening::script_failed, no_entity, no_entity, 0,
                  "`" + call.function +
                      "` and other hooks keep setting one another off, so the rest were skipped.");
            calls_.clear();
            return;
        }
        scripts_->call(*this, call);
    }
}

} // namespace curio::rules
