// A small game drawn in a test, played with the words of `--do`.
#pragma once

#include "game/load.hpp"
#include "rules/session.hpp"

#include <gtest/gtest.h>

namespace curio::test {

struct Mode {
    const char* name;
    const char* movement;
    const char* clock;

    friend std::ostream& operator<<(std::ostream& out, const Mode& mode) {
        return out << mode.name;
    }
};

inline constexpr Mode grid_turns{"GridTurns", "grid", "turns"};
inline constexpr Mode grid_realtime{"GridRealtime", "grid", "realtime"};
inline constexpr Mode free_realtime{"FreeRealtime", "free", "realtime"};

class InEveryMode : public testing::TestWithParam<Mode> {};

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of a type.
#define CURIO_IN_EVERY_MODE(Suite)                                                                 \
    using Suite = curio::test::InEveryMode;                                                        \
    INSTANTIATE_TEST_SUITE_P(Modes, Suite,                                                         \
                             testing::Values(curio::test::grid_turns, curio::test::grid_realtime,  \
                                             curio::test::free_realtime),                          \
                             testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)

struct Setup {
    Mode mode = grid_turns;
    /// The game's keys. The level "here" comes before any that these add.
    std::string rules;
    /// here.toml, beside the map.
    std::string details;
    /// Any other files, by name.
    std::map<std::string, std::string> files;
    std::uint64_t seed = 1;
    std::unique_ptr<rules::Scripts> (*make_scripts)(const game::Game&) = nullptr;
};

inline std::shared_ptr<const game::Game> game_of(const std::vector<std::string>& rows,
                                                 const Setup& setup) {
    const auto files = std::make_shared<MemoryFiles>(setup.files);
    for (const std::string& row : rows) {
        files->contents["here.txt"] += row + "\n";
    }
    files->contents["here.toml"] = setup.details;
    files->contents["rules.toml"] = setup.rules;
    files->contents["game.toml"] = std::string("include = ['rules.toml']\nmovement = '") +
                                   setup.mode.movement + "'\nclock = '" + setup.mode.clock +
                                   "'\n[levels.here]\nmap = 'here.txt'\n";
    return std::make_shared<game::Game>(game::load_game(files));
}

class Scene {
public:
    explicit Scene(const std::vector<std::string>& rows, const Setup& setup = {})
        : game(game_of(rows, setup)),
          session(game, {.seed = setup.seed},
                  setup.make_scripts != nullptr ? setup.make_scripts(*game) : nullptr),
          events(session.events()) {}

    std::shared_ptr<const game::Game> game;
    rules::Session session;
    /// Since the scene began.
    std::vector<rules::Event> events;

    Scene& play(const std::string& words) {
        session.play(rules::parse_commands(words, "the test", *game));
        events.insert(events.end(), session.events().begin(), session.events().end());
        return *this;
    }

    rules::PlayerState player() const { return session.player(); }
    Point where() const { return rules::player_pose(session.world()).cell; }
    std::string level() const { return rules::level_name(session.world()); }
    rules::Outcome outcome() const { return rules::outcome_of(session.world()); }
    std::string prompt() const { return session.prompt().value_or(rules::Prompt{}).text; }

    std::vector<rules::ThingState> all(const std::string& name) const {
        std::vector<rules::ThingState> things = rules::things_of(session.world());
        std::erase_if(things, [&](const rules::ThingState& thing) {
            return rules::thing_names(session.world())[thing.name] != name;
        });
        return things;
    }

    /// Throws if there is none.
    rules::ThingState the(const std::string& name) const { return all(name).at(0); }

    std::vector<std::string> options() const {
        std::vector<std::string> labels;
        if (const rules::Choice* choice = rules::choice_of(session.world())) {
            for (const rules::Choice::Option& option : choice->options) {
                labels.push_back(option.label);
            }
        }
        return labels;
    }

    int count(rules::Happening what) const {
        return static_cast<int>(
            std::count_if(events.begin(), events.end(),
                          [&](const rules::Event& event) { return event.what == what; }));
    }

    /// The text of the last such event.
    std::string text_of(rules::Happening what) const {
        const auto last =
            std::find_if(events.rbegin(), events.rend(),
                         [&](const rules::Event& event) { return event.what == what; });
        return last == events.rend() ? "" : last->text;
    }

    int damage_from(const std::string& source, const std::string& victim) const {
        int total = 0;
        for (const rules::Event& event : events) {
            total += event.what == rules::Happening::hit && event.source == source &&
                             event.thing == victim
                         ? event.amount
                         : 0;
        }
        return total;
    }
};

} // namespace curio::test
