// The proof against the game itself: small games are played every way, by commands.
#include "check/whole_game.hpp"
#include "game/load.hpp"
#include "rules/session.hpp"
#include "rules/world.hpp"
#include "support/brute_dungeon.hpp"
#include "support/careless_games.hpp"

#include <gtest/gtest.h>

namespace curio::test {
namespace {

using namespace dungeon;
using rules::Verb;

/// All that decides where the player can go, and the commands that led to it.
struct Moment {
    std::string state;
    std::vector<Verb> commands;
    /// Whether there is anything near to use.
    bool usable = false;

    friend bool operator<(const Moment& a, const Moment& b) { return a.state < b.state; }
};

class Explorer {
public:
    explicit Explorer(std::shared_ptr<const game::Game> game) : game_(std::move(game)) {}

    EveryGame<Moment> explore(std::size_t most) {
        const auto steps_from = [&](const Moment& moment) {
            std::vector<EveryGame<Moment>::Step> steps;
            for (int way = 0; way < (moment.usable ? 8 : 4); ++way) {
                std::vector<Verb> commands = moment.commands;
                commands.insert(commands.end(), static_cast<std::size_t>(std::max(0, way - 4)),
                                Verb::turn_left);
                commands.push_back(way < 4 ? static_cast<Verb>(way) : Verb::use);
                steps.push_back({play(std::move(commands))});
            }
            return steps;
        };
        return {*play({}), steps_from, most};
    }

    /// Whether the thing was ever picked up, opened or worked.
    bool touched(Site site) const { return touched_.contains(where(site)); }
    bool entered(std::size_t level) const { return entered_.contains(game_->levels[level].name); }

private:
    /// Nothing if they win.
    std::optional<Moment> play(std::vector<Verb> commands) {
        rules::Session session(game_);
        for (Verb verb : commands) {
            session.apply({verb});
        }
        const rules::World& world = session.world();
        if (outcome_of(world) == rules::Outcome::won) {
            return std::nullopt;
        }
        entered_.insert(level_name(world));
        const Point cell = world.here->cell(world.here->player());
        std::string state =
            level_name(world) + static_cast<char>(cell.x) + static_cast<char>(cell.y);
        for (std::size_t level = 0; level < game_->levels.size(); ++level) {
            const auto floor = world.floors.find(game_->levels[level].name);
            for (const Thing& thing : game_->levels[level].drawn.things) {
                state += floor != world.floors.end() &&
                                 matters(*floor->second, {level, thing.at}, thing.type.kind)
                             ? '1'
                             : '0';
            }
        }
        const auto is_near = [&](const Thing& thing) {
            return (is_fixture(thing.type.kind) || thing.type.kind == Kind::stairs) &&
                   std::abs(thing.at.x - cell.x) + std::abs(thing.at.y - cell.y) <= 1;
        };
        const bool usable =
            std::any_of(world.here->level.things.begin(), world.here->level.things.end(), is_near);
        return Moment{state, std::move(commands), usable};
    }

    /// Whether a thing has changed in a way that can change where the player goes.
    bool matters(rules::Floor& floor, Site site, Kind kind) {
        bool changed = can_be_carried(kind);
        for (rules::Entity thing : floor.standing_on(site.at)) {
            if (thing == floor.player()) {
                continue;
            }
            const auto* door = floor.find<rules::Door>(thing);
            const auto* fixture = floor.find<rules::Fixture>(thing);
            changed = door != nullptr ? door->open != floor.level.details_at(site.at).open
                                      : fixture != nullptr && fixture->on;
        }
        if (changed) {
            touched_.insert(where(site));
        }
        return changed && !is_switch(kind) && kind != Kind::treasure;
    }

    std::shared_ptr<const game::Game> game_;
    std::set<Where> touched_;
    std::set<std::string> entered_;
};

std::shared_ptr<game::Game> harmless_game() {
    const auto files = std::make_shared<MemoryFiles>();
    files->contents = {{"game.toml", "version = 1\nlevels.hall.map = \"hall.txt\"\n"},
                       {"hall.txt", "@>"}};
    auto game = std::make_shared<game::Game>(game::load_game(files));
    game->things["idol"].type = *furniture_legend().at('i').thing;
    game->things.at("pit").attack.reset();
    return game;
}

void fill_with(game::Game& game, const Dungeon& made) {
    game.levels.resize(made.levels.size(), game.levels.front());
    game.rules.goal.items.clear();
    for (std::size_t level = 0; level < made.levels.size(); ++level) {
        game.levels[level].name = made.names[level];
        game.levels[level].drawn = made.levels[level];
        for (const Thing& thing : made.levels[level].things) {
            if (thing.type.kind == Kind::item) {
                game.rules.goal.items = made.goal_items;
            }
        }
    }
}

TEST(ProofAndTheRules, AgreeOnCarelessGames) {
    const std::shared_ptr<game::Game> game = harmless_game();
    Random random(1);
    std::map<std::string, int> tally;
    for (int made = 0; made < 200 && !HasFailure(); ++made) {
        fill_with(*game, careless_game(random, 2));
        Explorer explorer(game);
        const EveryGame<Moment> games = explorer.explore(120);
        if (!games.complete()) {
            continue;
        }
        const Dungeon whole = check::dungeon_of(*game, 1);
        SCOPED_TRACE(text_of(whole));
        std::string verdict = "safe";
        std::set<Where> unreachable;
        for (const Finding& finding : prove(whole)) {
            if (finding.kind == Flaw::unreachable) {
                unreachable.insert(where({finding.level, finding.at}));
            } else if (finding.kind != Flaw::bypassed && finding.kind != Flaw::cupboard) {
                verdict = name_of(finding.kind);
            }
        }
        EXPECT_EQ(verdict, !games.winnable()           ? "unwinnable"
                           : games.shortest_loss() < 0 ? "safe"
                                                       : "strands");
        ++tally[verdict];
        for (std::size_t level = 0; level < whole.levels.size(); ++level) {
            for (const Thing& thing : whole.levels[level].things) {
                const Site site{level, thing.at};
                if (explorer.entered(level) && (is_switch(thing.type.kind) ||
                                                prize_of(whole.levels[level], thing) != nullptr)) {
                    EXPECT_NE(explorer.touched(site), unreachable.contains(where(site)))
                        << thing.type.name;
                }
            }
        }
    }
    for (const char* verdict : {"safe", "unwinnable", "strands"}) {
        EXPECT_GT(tally[verdict], 3) << verdict;
    }
}

} // namespace
} // namespace curio::test
