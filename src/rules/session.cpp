#include "rules/session.hpp"

#include "base/suggest.hpp"
#include "rules/fighters.hpp"
#include "rules/interactables.hpp"
#include "rules/inventory.hpp"
#include "rules/luck.hpp"
#include "rules/turn.hpp"

#include <fmt/core.h>

namespace curio::rules {
namespace {

dungeon::Spot starting_spot(const game::Game& game, const Start& start) {
    const game::LevelPlan* plan =
        start.level ? game.find_level(*start.level) : &game.levels.front();
    if (plan == nullptr) {
        throw Error({"--level"}, fmt::format("no level \"{}\".{}", *start.level,
                                             suggest_or_list(*start.level, game.level_names())));
    }
    if (const auto cell = start.cell) {
        const dungeon::Level level = make_level(*plan, start.seed);
        const Size size = level.cells.size();
        if (level.solid(*cell)) {
            throw Error(
                {"--at"},
                fmt::format(
                    "cell {},{} is {}. Choose a floor cell of the {}x{} map; 0,0 is its top left.",
                    cell->x, cell->y, size.contains(*cell) ? "solid" : "outside the map",
                    size.width, size.height));
        }
    }
    return {plan->name, start.cell};
}

std::unique_ptr<World> new_world(const game::Game& game, std::uint64_t seed) {
    auto world = std::make_unique<World>();
    world->seed = seed;
    world->names = names_in(game);
    return world;
}

MemberState state_of(const Play& play, const Fighter& member) {
    const game::ThingDefinition& hero = play.definition(member.name);
    MemberState state{hero.type.name,   hero.title, member.hp,       member.mana,
                      member.back_rank, {},         member.equipment};
    for (std::string_view stat : game::built_in_stats) {
        state.stats[std::string(stat)] = stat_of(play, member, std::string(stat));
    }
    for (const auto& stat : play.rules.stat_titles) {
        state.stats[stat.first] = stat_of(play, member, stat.first);
    }
    for (const Status& status : member.statuses) {
        state.statuses.push_back(status.name);
    }
    state.spells = spells_of(play, member);
    return state;
}

} // namespace

std::vector<std::string> names_in(const game::Game& game) {
    std::vector<std::string> names = keys_of(game.things);
    for (const game::ThingDefinition& hero : game.rules.heroes) {
        names.push_back("@" + hero.type.name);
    }
    return names;
}

Session::Session(const std::shared_ptr<const game::Game>& game, const Start& start,
                 std::unique_ptr<Scripts> scripts)
    : Session(game, new_world(*game, start.seed), std::move(scripts)) {
    begin_game(*play_, starting_spot(*game_, start), start.facing);
    look_around();
}

Session::Session(std::shared_ptr<const game::Game> game, std::unique_ptr<World> world,
                 std::unique_ptr<Scripts> scripts)
    : game_(std::move(game)), world_(std::move(world)), scripts_(std::move(scripts)),
      play_(std::make_unique<Play>(*world_, *game_, scripts_.get())) {
    if (world_->here != nullptr) {
        look_around();
    }
}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

bool Session::obey_and_record(const Command& command) {
    if (world_->outcome != Outcome::playing) {
        return false;
    }
    if (history_.empty() || history_.back().command != command ||
        history_.back().count == most_repeats) {
        history_.push_back({command, 0});
    }
    ++history_.back().count;
    const bool spent_turn = obey(*play_, command);
    look_around();
    return spent_turn;
}

void Session::look_around() {
    Floor& floor = play_->floor();
    floor.explored.look(floor.to_eyes(), floor.revision(), floor.cell(floor.player()),
                        game_->rules.sight);
}

void Session::apply(const Command& command) {
    play_->events.clear();
    obey_and_record(command);
}

void Session::play(const std::vector<Repeated>& commands) {
    play_->events.clear();
    for (const auto& [command, count] : commands) {
        for (int i = 0; i < count; ++i) {
            const bool ticks_follow = obey_and_record(command) && !play_->in_turns();
            for (int tick = 0; ticks_follow && tick < ticks_a_turn && !world_->choice; ++tick) {
                obey_and_record({Verb::tick});
            }
        }
    }
}

PlayerState Session::player() const {
    const Party& party = world_->party;
    PlayerState state{.pose = player_pose(*world_),
                      .position = play_->floor().position(play_->player()),
                      .keys = party.keys,
                      .gold = party.gold,
                      .banked = party.banked,
                      .experience = party.experience,
                      .level = experience_level(*play_),
                      .danger = danger_now(*play_),
                      .reward = reward_now(*play_),
                      .items = party.items,
                      .upgrades = party.upgrades};
    for (int letter = 0; letter < 26; ++letter) {
        if ((party.gate_keys >> letter & 1) != 0) {
            state.gate_keys += static_cast<char>('a' + letter);
        }
    }
    for (const Fighter& member : party.members) {
        state.hp += member.hp;
        state.members.push_back(state_of(*play_, member));
    }
    state.active = static_cast<int>(&active_member(*play_) - party.members.data());
    return state;
}

std::optional<Prompt> Session::prompt() const {
    return world_->outcome == Outcome::playing && !world_->choice ? closest_interactable(*play_)
                                                                  : std::nullopt;
}

int Session::most_hp(Id monster) const {
    const Entity entity = play_->floor().with_id(monster);
    const Monster* found = entity == no_entity ? nullptr : play_->floor().find<Monster>(entity);
    return found == nullptr ? 0 : stat_of(*play_, found->fighter, "hp");
}

const std::vector<Event>& Session::events() const {
    return play_->events;
}

} // namespace curio::rules
