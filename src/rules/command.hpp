// What a player can ask for. A Command is the only way to change a World, and each has a word.
#pragma once

#include "base/geometry.hpp"
#include "game/verb_names.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace curio::game {
struct Game;
}

namespace curio::rules {

enum class Verb : std::uint8_t {
    north,
    east,
    south,
    west,
    forward,
    right,
    back,
    left,
    turn_left,
    turn_right,
    use,
    fire,
    wait,
    /// These take a name: "cast:fireball".
    cast,
    apply,
    unequip,
    drop,
    /// These take a number from 1: "choose:2".
    choose,
    member,
    rank,
    /// These take a direction, for free movement: "aim:3,-1". "move:0,0" stops.
    aim,
    move,
    /// In real time, one sixtieth of a second passes.
    tick,
    /// One of the game's own [commands], by its name.
    custom,
};

using game::verb_names;

struct Command {
    Verb verb = Verb::wait;
    std::string name;
    int number = 0;
    Point way;

    friend bool operator==(const Command&, const Command&) = default;
};

inline constexpr int most_repeats = 1000000;

struct Repeated {
    Command command;
    int count = 1;
};

/// Words with optional counts: "east*3 use". Throws an Error that names `origin` and the word.
std::vector<Repeated> parse_commands(std::string_view text, const std::string& origin,
                                     const game::Game& game);

/// The word that parse_commands() reads as this command.
std::string word_of(const Command& command);

/// Whether it uses up the player's turn, if it can be done at all.
bool takes_turn(const Command& command, const game::Game& game);

} // namespace curio::rules
