// A player made of code. It is told what a Witness knows, and answers with Commands.
#pragma once

#include "playtest/witness.hpp"
#include "rules/command.hpp"

#include <memory>

namespace curio::playtest {

enum class Style : std::uint8_t { cautious, greedy, measured, random };
inline constexpr std::array<std::string_view, 4> style_names{"cautious", "greedy", "measured",
                                                             "random"};

constexpr std::string_view name_of(Style style) {
    return style_names[static_cast<std::size_t>(style)];
}

struct Orders {
    std::vector<rules::Command> commands;
    /// In free movement, how many ticks pass before the bot is asked again. On a grid in real time
    /// it is always a turn's, as with `--do`.
    int ticks = rules::ticks_a_turn;
    /// The bot has had enough, and the run counts as lost.
    bool gives_up = false;

    void add(rules::Command command) { commands.push_back(std::move(command)); }
};

class Bot {
public:
    virtual ~Bot() = default;
    /// `orders` starts empty.
    virtual void decide(Orders& orders) = 0;
};

// Each is for one run. The witness must outlive the bot, and `seed` is for the bot's own whims.

/// Cautious, greedy or measured: it explores, fights, and tries to win.
std::unique_ptr<Bot> make_adventurer(Style style, const Witness& witness, std::uint64_t seed);
/// Gives every kind of command, sensible or not.
std::unique_ptr<Bot> make_monkey(const Witness& witness, std::uint64_t seed);

} // namespace curio::playtest
