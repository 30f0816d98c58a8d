// What a player can ask for. A Command is the only way to change a World.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
};

inline constexpr std::array<std::string_view, 13> verb_names{
    "north", "east",      "south",      "west", "forward", "right", "back",
    "left",  "turn-left", "turn-right", "use",  "fire",    "wait"};

struct Command {
    Verb verb = Verb::wait;

    friend bool operator==(const Command&, const Command&) = default;
};

struct Repeated {
    Command command;
    int count = 1;
};

/// Words with optional counts: "east*3 use". Throws an Error that names `origin` and the word.
std::vector<Repeated> parse_commands(std::string_view text, const std::string& origin);

} // namespace curio::rules
