// All that a bot may know: the game's rules, as a manual would give them, and what a player can see
// and hear. No bot is handed anything else, so none can read a map, a script or the dice.
#pragma once

#include "game/definitions.hpp"
#include "rules/event.hpp"
#include "rules/explored.hpp"
#include "rules/observe.hpp"

namespace curio::rules {
class Session;
}

namespace curio::playtest {

/// Solid ground, such as a pond, can be seen past.
enum class Ground : std::uint8_t { unknown, open, solid, wall };

struct Sighting {
    rules::Id id = rules::nobody;
    const game::ThingDefinition* is = nullptr;
    dungeon::Kind kind = dungeon::Kind::prop;
    Point cell;
    Point position;
    Point aim;
    int hp = 0;
    /// As ThingState::open.
    bool open = false;
    /// A monster is hunting; spikes are about to rise; a shot is a monster's.
    bool menacing = false;
};

struct News {
    rules::Happening what = rules::Happening::stepped;
    rules::Id thing = rules::nobody;
    rules::Id source = rules::nobody;
    int amount = 0;
};

class Witness {
public:
    /// The session must outlive this.
    explicit Witness(const rules::Session& session);

    /// Call after each command. It keeps what the player would have noticed.
    void listen();
    /// Call before a bot decides. What was heard until now becomes news().
    void look();

    const game::Rules& rules() const { return rules_; }
    const std::map<std::string, game::ThingDefinition>& things() const { return things_; }
    bool on_grid() const { return on_grid_; }
    bool in_turns() const { return in_turns_; }

    rules::Ticks now() const { return now_; }
    const rules::PlayerState& self() const { return self_; }
    /// Nothing of what a script's option would do shows but its label.
    const std::optional<rules::Choice>& question() const { return question_; }
    /// What `use` would take, or nobody.
    rules::Id in_reach() const;

    const std::string& level() const;
    bool at_home() const { return at_home_; }
    /// Tells one making of a level from another. See rules::level_edition().
    std::uint64_t edition() const;
    Size extent() const;
    /// A secret wall is a wall until it is opened.
    Ground ground(Point cell) const;
    bool sees(Point cell) const { return explored_->sees(cell); }
    /// Whether a shot could fly from one position to another, which is in sight.
    bool clear_line(Point from, Point to) const;
    /// Oldest first.
    const std::vector<Sighting>& in_sight() const { return in_sight_; }
    const std::vector<News>& news() const { return news_; }

private:
    void look_at_self();
    void look_at_things();

    const rules::Session& session_;
    const rules::World& world_;
    const game::Rules& rules_;
    const std::map<std::string, game::ThingDefinition>& things_;
    bool on_grid_;
    bool in_turns_;
    std::vector<const game::ThingDefinition*> definitions_;

    const rules::Explored* explored_ = nullptr;
    bool at_home_ = false;
    rules::Ticks now_ = 0;
    rules::PlayerState self_;
    std::size_t spells_learnt_ = 0;
    std::uint64_t odds_edition_ = 0;
    rules::Ticks odds_time_ = 0;
    std::optional<rules::Choice> question_;
    std::vector<Sighting> in_sight_;
    std::vector<News> heard_;
    std::vector<News> news_;
};

} // namespace curio::playtest
