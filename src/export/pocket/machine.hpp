// The four Commodore machines: their memory, screens, colours and characters.
#pragma once

#include "art/color.hpp"
#include "base/geometry.hpp"
#include "game/pocket.hpp"

#include <span>

namespace curio::pocket {

using Byte = std::uint8_t;
using Bytes = std::vector<Byte>;
/// Eight rows of dots, with the leftmost in the top bit.
using Bitmap = std::array<Byte, 8>;

struct Machine {
    /// For --target, and for cc65.
    std::string_view name;
    std::string_view title;
    Size screen;
    /// Where BASIC loads a program, and just past the last byte that it can use.
    int start = 0;
    int end = 0;
    /// What the map takes from the top of that. pocket/6502/machine.inc has the addresses.
    int map_bytes = 0;
    /// How many different things the map's cells can hold.
    int cell_values = 0;
    /// A generated level's plots, across.
    int plot_columns = 0;
    bool joystick = true;
    /// By the value in colour memory. With no colour memory, the screen's one colour.
    std::vector<art::Color> palette;

    int memory() const { return end - start; }
    /// Why the machine can't have the feature however much room there is, or "".
    std::string_view lacks(game::Feature feature) const;
    /// The closest colour that shows on black.
    Byte ink_like(art::Color color) const;
};

std::span<const Machine> machines();
/// Null if there is none.
const Machine* machine_named(std::string_view name);

/// One of the characters that all four have in ROM.
struct Character {
    Byte code = 0;
    char32_t character = 0;
    Bitmap dots{};
};

std::span<const Character> characters();
/// Small letters and accented ones are plain capitals. Null if there is nothing like it.
const Character* character_like(char32_t character);

/// A file of pocket/, such as "runtime/game.c".
std::string_view runtime_file(std::string_view name);

} // namespace curio::pocket
